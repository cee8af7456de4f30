// Package mostlines searches cubes that are played until they are full. It is sound
// for that rule, with gravity or without. A score is the final lead in lines.
package mostlines

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/bitcube"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/root"
	"tictactoe3d/player/search/internal/transposition"
)

// weights double with each mark, which makes a position's worth its expected
// lead if coins were tossed for the empty cells.
var weights = bitcube.Weights{1, 2, 4, 8, 16, 32}

const (
	beam = 8 // the moves that Estimate tries in each position
	// With fewer empty cells than this, a search is cheaper than a look in the table.
	leastRemembered = 4
)

// Engine is a [root.Engine].
type Engine struct {
	pos    *bitcube.Position
	budget *budget.Budget

	proofs    transposition.Table[transposition.Bounds]
	estimates transposition.Table[transposition.Entry]
}

// New returns the engine for the position on b.
func New(b *board3d.Board, limit *budget.Budget) *Engine {
	return &Engine{pos: bitcube.New(b, weights), budget: limit}
}

// Position returns the position that the engine searches.
func (e *Engine) Position() root.Position { return e.pos }

// Range lies between the enemy filling all its open lines, and the mover all of its own.
func (e *Engine) Range() root.Range {
	p, own, enemy := e.pos, e.pos.Mover&1, e.pos.Mover.Other()&1
	return root.Range{Low: p.Full[own] - p.Open[enemy], High: p.Open[own] - p.Full[enemy]}
}

// Reaches reports whether the side to move can force a final lead of at least target.
func (e *Engine) Reaches(target int) bool {
	if r := e.Range(); !e.budget.Enter() || target <= r.Low || target > r.High {
		return target <= r.Low
	}
	if e.pos.Free < leastRemembered {
		return e.anyMoveReaches(target)
	}
	key := e.pos.Key()
	known := e.proofs.Get(key)
	if target <= known.Low() || target > known.High() {
		return target <= known.Low()
	}
	reached := e.anyMoveReaches(target)
	if !e.budget.Spent {
		e.proofs.Put(key, known.With(target, reached))
	}
	return reached
}

func (e *Engine) anyMoveReaches(target int) (reached bool) {
	p := e.pos
	moves := p.PushMoves(p.Legal, board3d.NoCell)
	for i := 0; i < len(moves) && !reached && !e.budget.Spent; i++ {
		p.Play(moves[i].Cell)
		reached = !e.Reaches(1 - target)
		p.Undo()
	}
	p.PopMoves(moves)
	return reached
}

// Narrow settles the verdict first, and then the lead, a line at a time.
func (e *Engine) Narrow(r *root.Range, enough int, nodes int64) {
	e.budget.UpTo(4*nodes, func() {
		for r.Low < min(r.High, enough) {
			target := r.NextTarget(enough)
			switch reached := e.Reaches(target); {
			case e.budget.Spent:
				return
			case reached:
				r.Low = target
			default:
				r.High = target - 1
			}
		}
	})
}

// Estimate searches only the most promising moves, so it proves nothing.
func (e *Engine) Estimate(depth, alpha, beta int) int {
	p := e.pos
	if !e.budget.Enter() || depth <= 0 || p.Free == 0 {
		return p.Worth
	}
	key := p.Key()
	known := e.estimates.Get(key)
	if score, settles := known.Answers(depth, alpha, beta); settles {
		return score
	}
	moves, best, bestMove := p.PushMoves(p.Legal, known.Move()), -root.Infinity, board3d.NoCell
	for i := 0; i < min(len(moves), beam) && best < beta && !e.budget.Spent; i++ {
		p.Play(moves[i].Cell)
		if score := -e.Estimate(depth-1, -beta, -max(alpha, best)); score > best {
			best, bestMove = score, moves[i].Cell
		}
		p.Undo()
	}
	p.PopMoves(moves)
	if !e.budget.Spent {
		e.estimates.Put(key, transposition.NewEntry(best, depth, alpha, beta, bestMove))
	}
	return best
}
