package board3d

import (
	"fmt"
	"strings"
)

// String names the shape for people: "4×4×4", "3×3×3 without its centre".
func (s *Shape) String() string {
	name := strings.ReplaceAll(s.Size(), "x", "×")
	if s.spec.NoCentre {
		name += " without its centre"
	}
	if s.spec.Gravity {
		name += " with gravity"
	}
	return name
}

// Goal says what wins: "three in a row", "the most lines of four".
func (s *Shape) Goal() string {
	if s.spec.MostLines {
		return "the most lines of " + numberWord(s.Win())
	}
	return numberWord(s.Win()) + " in a row"
}

func numberWord(n int) string {
	if words := strings.Fields("no one two three four five six seven eight nine"); n < len(words) {
		return words[n]
	}
	return fmt.Sprint(n)
}

// LevelName labels a level of a cube: "Top" on 3×3×3, "Level 1" on larger ones.
func (s *Shape) LevelName(level int) string {
	if s.levels == 3 {
		return [...]string{"Top", "Middle", "Bottom"}[level]
	}
	return fmt.Sprintf("Level %d", level+1)
}

func (s *Shape) levelPhrase(level int) string {
	name := strings.ToLower(s.LevelName(level))
	if s.levels == 3 {
		return "the " + name + " level"
	}
	return name
}

// CellName says where c lies: "top level, row 1, column 2".
func (s *Shape) CellName(c Cell) string {
	p := s.Point(c)
	name := fmt.Sprintf("row %d, column %d", p.Row+1, p.Column+1)
	if s.spec.Cube {
		name = strings.TrimPrefix(s.levelPhrase(p.Level), "the ") + ", " + name
	}
	return name
}

// LineName says how line runs: "corner to corner through the centre".
func (s *Shape) LineName(line Line) string {
	from, next := s.Point(line[0]), s.Point(line[1])
	sameRow, sameColumn := from.Row == next.Row, from.Column == next.Column
	if from.Level == next.Level {
		name := "along a diagonal"
		if sameRow {
			name = fmt.Sprintf("across row %d", from.Row+1)
		} else if sameColumn {
			name = fmt.Sprintf("down column %d", from.Column+1)
		}
		if s.spec.Cube {
			name += " of " + s.levelPhrase(from.Level)
		}
		return name
	}
	levels, spansCube := numberWord(len(line))+" levels", len(line) == s.levels
	if spansCube {
		levels = "all " + levels
	}
	switch {
	case sameRow && sameColumn:
		return "straight down through " + levels
	case sameRow:
		return fmt.Sprintf("slanting along row %d through %s", from.Row+1, levels)
	case sameColumn:
		return fmt.Sprintf("slanting along column %d through %s", from.Column+1, levels)
	case spansCube:
		return "corner to corner through the centre"
	}
	return "diagonally through " + levels
}
