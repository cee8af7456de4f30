package search

import "tictactoe3d/board3d"

// threats returns a cell on which s would complete a line, and how many such
// cells there are, counting no further than two.
func (p *position) threats(s side) (cell board3d.Cell, count int) {
	cell = board3d.NoCell
	for c := range p.gaps(s, 1) {
		if count == 0 {
			cell, count = c, 1
		} else if c != cell {
			return cell, 2
		}
	}
	return cell, count
}

func (p *position) canWinNow(s side) bool { return p.open[s][1].size > 0 }

func (p *position) hasLine(s side) bool { return p.open[s][0].size > 0 }

// completes reports whether s would fill a line by playing on c.
func (p *position) completes(s side, c board3d.Cell) bool {
	for gap := range p.gaps(s, 1) {
		if gap == c {
			return true
		}
	}
	return false
}

// forks reports whether s would have two threats after playing on c, given
// that it has none now.
func (p *position) forks(s side, c board3d.Cell) bool {
	threat, pair := board3d.NoCell, uint8(p.shape.Win()-2)
	for _, line := range p.through[c] {
		if count := p.counts[line]; count[s] != pair || count[s.other()] != 0 {
			continue
		}
		for _, rest := range p.lines[line] {
			if rest == c || p.owner[rest] != nobody {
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
func (p *position) fork(s side) board3d.Cell {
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

// hopeless reports that the side to move cannot win in the given number of
// moves, by the Erdős–Selfridge bound: weigh each line that it could still fill
// in time by 2^-missing. If the sum is under ½, a defender who always takes the
// heaviest cell keeps it there, and a full line would weigh 1.
func (p *position) hopeless(moves int) bool {
	length, sum := p.shape.Win(), 0
	for missing := 1; missing <= min(length, moves); missing++ {
		sum += p.open[p.mover][missing].size << (length - missing)
	}
	return sum < 1<<(length-1)
}
