package position

import (
	"iter"
	"math/bits"

	"tictactoe3d/board3d"
)

// OpenLines counts the lines, free of the enemy, on which s lacks exactly missing marks.
func (p *Position) OpenLines(s Side, missing int) int { return p.open[s][missing].size }

// Gaps yields the free cells of those lines, a cell once for each line.
func (p *Position) Gaps(s Side, missing int) iter.Seq[board3d.Cell] {
	return func(yield func(board3d.Cell) bool) {
		set := &p.open[s][missing]
		for i, left := 0, set.size; left > 0; i++ {
			for word := set.words[i]; word != 0; word &= word - 1 {
				left--
				for _, c := range p.lines[i<<6+bits.TrailingZeros64(word)] {
					if p.owner[c] == empty && !yield(c) {
						return
					}
				}
			}
		}
	}
}

// Threats returns a cell on which s would complete a line, and how many such
// cells there are, counting no further than two.
func (p *Position) Threats(s Side) (cell board3d.Cell, count int) {
	cell = board3d.NoCell
	for c := range p.Gaps(s, 1) {
		if count == 0 {
			cell, count = c, 1
		} else if c != cell {
			return cell, 2
		}
	}
	return cell, count
}

// CanWinNow reports whether s has a threat.
func (p *Position) CanWinNow(s Side) bool { return p.open[s][1].size > 0 }

// HasLine reports whether s has won.
func (p *Position) HasLine(s Side) bool { return p.open[s][0].size > 0 }

// Forks reports whether s would have two threats after playing on c, given
// that it has none now.
func (p *Position) Forks(s Side, c board3d.Cell) bool {
	threat, pair := board3d.NoCell, uint8(p.Shape.Win()-2)
	for _, line := range p.through[c] {
		if count := p.counts[line]; count[s] != pair || count[s.Other()] != 0 {
			continue
		}
		for _, rest := range p.lines[line] {
			if rest == c || p.owner[rest] != empty {
				continue
			}
			if threat != board3d.NoCell && threat != rest {
				return true
			}
			threat = rest
		}
	}
	return false
}

// Fork returns a cell that gives s two threats at once, or NoCell.
func (p *Position) Fork(s Side) board3d.Cell {
	if p.open[s][2].size < 2 {
		return board3d.NoCell
	}
	var seen [board3d.MaxCells]bool
	for c := range p.Gaps(s, 2) {
		if seen[c] && p.Forks(s, c) {
			return c
		}
		seen[c] = true
	}
	return board3d.NoCell
}
