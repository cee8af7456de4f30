package gravity

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/root"
	"tictactoe3d/player/search/internal/transposition"
)

// Moves after the first few are searched less deep, unless they threaten or prove good.
const (
	fullMoves      = 3
	leastReducible = 3
)

// Estimate is a principal variation search. A forced move costs no depth. Every
// safe move is searched, if not equally deep, so a win or a loss is a proof.
func (e *Engine) Estimate(depth, alpha, beta int) int {
	p := e.pos
	r, safe := e.survey()
	if !e.budget.Enter() || r.Exact() {
		return proved(r.Low)
	}
	if safe.size() == 1 {
		p.Play(p.landing(safe.first()))
		score := -e.Estimate(depth, -beta, -alpha)
		p.Undo()
		return score
	}
	if depth <= 0 {
		return e.evaluate()
	}
	key := p.hash()
	known := e.estimates.Get(key)
	if score, settles := known.Answers(depth, alpha, beta); settles {
		return score
	}
	moves, best, bestMove := p.pushMoves(safe, known.Move()), -root.Infinity, board3d.NoCell
	for i := 0; i < len(moves) && best < beta && !e.budget.Spent; i++ {
		p.Play(moves[i].cell)
		if score := e.estimateMove(i, depth, max(alpha, best), beta); score > best {
			best, bestMove = score, moves[i].cell
		}
		p.Undo()
	}
	p.popMoves(moves)
	if !e.budget.Spent {
		e.estimates.Put(key, transposition.NewEntry(best, depth, alpha, beta, bestMove))
	}
	return best
}

// estimateMove scores the move just made, which had that place in the order, for its player.
func (e *Engine) estimateMove(place, depth, alpha, beta int) int {
	if place >= fullMoves && depth >= leastReducible && e.wins(e.pos.mover.other()) == 0 {
		if score := -e.Estimate(depth-3, -alpha-1, -alpha); score <= alpha {
			return score
		}
	}
	if place > 0 && beta > alpha+1 {
		if score := -e.Estimate(depth-1, -alpha-1, -alpha); score <= alpha {
			return score
		}
	}
	return -e.Estimate(depth-1, -beta, -alpha)
}

// proved returns the estimate that stands for an exact score.
func proved(score int) int {
	switch {
	case score > 0:
		return score + root.Sure
	case score < 0:
		return score - root.Sure
	}
	return 0
}
