// Package gravity searches the boards on which marks fall and the first line wins. It is
// sound for that rule alone. No mark is taken to be harmless, and nobody may pass.
//
// A win scores one more than the cells that it leaves empty, so that a faster one
// scores higher, and asking for a score sets how deep to look.
package gravity

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/root"
	"tictactoe3d/player/search/internal/transposition"
)

// Engine is a [root.Engine].
type Engine struct {
	pos    *position
	budget *budget.Budget

	proofs    transposition.Table[transposition.Bounds]
	estimates transposition.Table[transposition.Entry]
	noThreats transposition.Table[int16] // there is no win by threats within this many moves
}

// New returns the engine for the position on b.
func New(b *board3d.Board, limit *budget.Budget) *Engine {
	return &Engine{pos: newPosition(b), budget: limit}
}

// Position returns the position that the engine searches.
func (e *Engine) Position() root.Position { return e.pos }

// wins returns the columns in which s would win if it were to move.
func (e *Engine) wins(s side) columns { return e.pos.threatNow[s&1] }

// safeMoves returns the moves after which the enemy cannot win at once.
func (e *Engine) safeMoves() columns {
	enemy := e.pos.mover.other()
	moves, blocks := e.pos.legal, e.wins(enemy)
	switch {
	case blocks.rest() != 0: // there are two to block
		return 0
	case blocks != 0:
		moves = blocks
	}
	return moves &^ e.pos.threatNext[enemy&1]
}

// Range looks two plies ahead.
func (e *Engine) Range() root.Range {
	r, _ := e.survey()
	return r
}

// survey also returns the moves to search, if the score is not exact.
func (e *Engine) survey() (r root.Range, moves columns) {
	p, own, enemy := e.pos, e.pos.mover&1, e.pos.mover.other()&1
	switch {
	case p.lost:
		return root.Range{Low: -p.free - 1, High: -p.free - 1}, moves
	case p.free == 0:
		return r, moves
	case e.wins(own) != 0:
		return root.Range{Low: p.free, High: p.free}, moves
	}
	moves = e.safeMoves()
	if moves == 0 {
		return root.Range{Low: 1 - p.free, High: 1 - p.free}, moves
	}
	if p.openLines[own] > 0 {
		r.High = max(p.free-2, 0)
	}
	if p.openLines[enemy] > 0 {
		r.Low = min(3-p.free, 0)
	}
	return r, moves
}

// Reaches reports whether the side to move can force a score of at least target.
func (e *Engine) Reaches(target int) bool {
	r, safe := e.survey()
	if !e.budget.Enter() || target <= r.Low || target > r.High {
		return target <= r.Low
	}
	p, key := e.pos, e.pos.hash()
	if target > max(p.free-4, 0) {
		return e.winsInTwo(safe)
	}
	known := e.proofs.Get(key)
	if target <= known.Low() || target > known.High() {
		return target <= known.Low()
	}
	moves, reached := p.pushMoves(safe, board3d.NoCell), false
	for i := 0; i < len(moves) && !reached && !e.budget.Spent; i++ {
		p.Play(moves[i].cell)
		reached = !e.Reaches(1 - target)
		p.Undo()
	}
	p.popMoves(moves)
	if !e.budget.Spent {
		e.proofs.Put(key, known.With(target, reached))
	}
	return reached
}

// winsInTwo reports whether one of moves leaves the enemy no safe reply. That is
// cheaper to try than the moves are to order, or the answer to store.
func (e *Engine) winsInTwo(moves columns) bool {
	for ; moves != 0 && e.budget.Enter(); moves = moves.rest() {
		e.pos.Play(e.pos.landing(moves.first()))
		lost := e.Range().High < 0
		e.pos.Undo()
		if lost {
			return true
		}
	}
	return false
}

// Narrow gives each open question its turn, so that a hard one cannot starve an
// easy one: the next longer win, the next longer loss, and the verdict.
func (e *Engine) Narrow(r *root.Range, enough int, nodes int64) {
	open := func() bool { return r.Low < min(r.High, enough) && !e.budget.Spent }
	e.budget.UpTo(nodes, func() {
		for open() && r.High > 0 {
			e.ask(r, r.High)
		}
	})
	e.budget.UpTo(nodes, func() {
		for open() && r.Low < 0 {
			e.ask(r, r.Low+1)
		}
	})
	e.budget.UpTo(nodes, func() {
		for open() && !r.Decided() {
			e.ask(r, r.NextTarget(enough))
		}
	})
	e.budget.UpTo(2*nodes, func() { // the selective search finds long wins sooner
		for depth := 1; depth < e.pos.free && open() && !r.Decided(); depth++ {
			if estimate := e.Estimate(depth, -root.Infinity, root.Infinity); !e.budget.Spent {
				r.Learn(estimate, -root.Infinity, root.Infinity)
			}
		}
	})
}

// ask keeps r's ends on scores that a game can have.
func (e *Engine) ask(r *root.Range, target int) {
	possible := func(score int) bool { return score == 0 || (score > 0) == ((e.pos.free-score)%2 == 0) }
	at, below := target, target-1
	if !possible(at) {
		at++
	}
	if !possible(below) {
		below--
	}
	switch reached := e.Reaches(at); {
	case e.budget.Spent:
	case reached:
		r.Low = at
	default:
		r.High = below
	}
}
