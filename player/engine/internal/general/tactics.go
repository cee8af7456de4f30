package general

import (
	"iter"
	"math/bits"

	"tictactoe3d/board3d"
)

// openLines counts the lines that s has filled or may yet fill.
func (p *Position) openLines(s Side) (count int) {
	for missing := range p.open[s] {
		count += p.open[s][missing].size
	}
	return count
}

// gaps yields the free cells of the open lines on which s lacks exactly missing marks, a cell once for each line.
func (p *Position) gaps(s Side, missing int) iter.Seq[board3d.Cell] {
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

// Threats returns a legal cell on which s would complete a line, and how many such
// cells there are, counting no further than two.
func (p *Position) Threats(s Side) (cell board3d.Cell, count int) {
	cell = board3d.NoCell
	for c := range p.gaps(s, 1) {
		switch {
		case c == cell || !p.isLegal(c):
		case count == 0:
			cell, count = c, 1
		default:
			return cell, 2
		}
	}
	return cell, count
}

// hasThreat reports whether s could complete a line, if it were to move.
func (p *Position) hasThreat(s Side) bool {
	if !p.rules.Gravity {
		return p.open[s][1].size > 0
	}
	_, count := p.Threats(s)
	return count > 0
}

// hasLine reports whether s has won.
func (p *Position) hasLine(s Side) bool { return p.open[s][0].size > 0 }

// forks reports whether s would have two threats after playing on c, given
// that it has none now and that marks do not fall.
func (p *Position) forks(s Side, c board3d.Cell) bool {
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

// fork returns a cell that gives s two threats at once, or NoCell.
func (p *Position) fork(s Side) board3d.Cell {
	if p.open[s][2].size < 2 {
		return board3d.NoCell
	}
	var seen [board3d.MaxCells]bool
	for c := range p.gaps(s, 2) {
		if seen[c] && p.forks(s, c) {
			return c
		}
		seen[c] = true
	}
	return board3d.NoCell
}
