package gravity

import "tictactoe3d/board3d"

// move is a cell with its rank in the move ordering; the highest is tried first.
type move struct {
	cell board3d.Cell
	rank int
}

// Promise is what the mover gains on c, less what that uncovers for the enemy.
func (p *position) Promise(c board3d.Cell) int {
	promise := p.gain(p.mover, c)
	if above := c - board3d.Cell(p.columnCount); above >= 0 {
		promise -= p.gain(p.mover.other(), above)
	}
	return promise
}

// gain returns the worth that a mark of s would add on the empty cell c.
func (p *position) gain(s side, c board3d.Cell) int {
	gain, effects := 0, &p.effects[s&1]
	for _, line := range p.through[c] {
		gain += int(effects[p.lines[line]%fills].gain)
	}
	return gain
}

// pushMoves lists the moves in some columns by their promise, with first, if it is among
// them, above all. The caller must pop them.
func (p *position) pushMoves(set columns, first board3d.Cell) []move {
	start := len(p.moves)
	for ; set != 0; set = set.rest() {
		m := move{cell: p.landing(set.first()), rank: 1 << 30}
		if m.cell != first {
			m.rank = p.Promise(m.cell)
		}
		i := len(p.moves)
		p.moves = append(p.moves, m)
		for ; i > start && p.moves[i-1].rank < m.rank; i-- {
			p.moves[i] = p.moves[i-1]
		}
		p.moves[i] = m
	}
	return p.moves[start:]
}

// popMoves frees the list that was pushed last.
func (p *position) popMoves(moves []move) { p.moves = p.moves[:len(p.moves)-len(moves)] }
