package board3d

import (
	"fmt"
	"strings"
)

// ParseMove reads a move as a person types it: a square as for [Shape.ParseCell], or
// "row column" on a flat board, or "level row column" on a cube, in brackets or not.
//
// With gravity the coordinate along which marks fall may be left out. So a lone number on a
// flat board is a column, and "row column" on a cube is a peg.
//
// Only the terminal takes coordinates, so an error in them is plain English, not a fault.
func (b *Board) ParseMove(text string) (Cell, error) {
	s := b.shape
	axes := []axis{{"level", s.Levels()}, {"row", s.Height()}, {"column", s.Width()}}
	if !s.spec.Cube {
		axes = axes[1:]
	}
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
		text = text[1 : len(text)-1]
	}
	fields := s.splitSquares(text)
	switch {
	case s.spec.Gravity && len(fields) == len(axes)-1 && !letteredRun.MatchString(fields[0]):
		column, err := parseCoordinates(fields, axes[1:])
		if err != nil {
			return NoCell, err
		}
		return b.Drop(column)
	case len(fields) == 1:
		return s.ParseCell(fields[0])
	case len(fields) == len(axes):
		cell, err := parseCoordinates(fields, axes)
		return Cell(cell), err
	}
	return NoCell, s.howToType()
}

type axis struct {
	name   string
	length int
}

// parseCoordinates returns the index from 0 of a place, given its coordinates from 1.
func parseCoordinates(fields []string, axes []axis) (int, error) {
	index := 0
	for i, axis := range axes {
		number, ok := parseNumber(fields[i])
		if !ok {
			return -1, fmt.Errorf("%.20q is not a %s number (1 to %d)", fields[i], axis.name, axis.length)
		}
		if number < 1 || number > axis.length {
			return -1, fmt.Errorf("%s %.20s is off the board (1 to %d)", axis.name, fields[i], axis.length)
		}
		index = index*axis.length + number - 1
	}
	return index, nil
}

func (s *Shape) howToType() error {
	switch {
	case s.spec.Cube:
		return fmt.Errorf("type a square from 1 to %d, or its level row column", s.Cells())
	case s.spec.Gravity:
		return fmt.Errorf("type a column from 1 to %d", s.Columns())
	}
	return fmt.Errorf("type a square from 1 to %d, or its row column", s.Cells())
}
