package bitcube

import "tictactoe3d/board3d"

// Move is a cell with its rank in the move ordering; the highest is tried first.
type Move struct {
	Cell board3d.Cell
	Rank int
}

// Promise is what the mover gains on c, less what that uncovers for the enemy.
func (p *Position) Promise(c board3d.Cell) int {
	promise := p.Gain(p.Mover, c)
	if above := p.above[c]; above != board3d.NoCell {
		promise -= p.Gain(p.Mover.Other(), above)
	}
	return promise
}

// PushMoves lists cells by their promise, with first, if it is among them, above
// all. The caller must pop them.
func (p *Position) PushMoves(cells Set, first board3d.Cell) []Move {
	start := len(p.moves)
	for c := range cells.Cells() {
		m := Move{c, 1 << 30}
		if c != first {
			m.Rank = p.Promise(c)
		}
		i := len(p.moves)
		for p.moves = append(p.moves, m); i > start && p.moves[i-1].Rank < m.Rank; i-- {
			p.moves[i] = p.moves[i-1]
		}
		p.moves[i] = m
	}
	return p.moves[start:]
}

// PopMoves frees the list that was pushed last.
func (p *Position) PopMoves(moves []Move) { p.moves = p.moves[:len(p.moves)-len(moves)] }
