package search

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/continuous"
	"tictactoe3d/player/search/internal/nullwindow"
	"tictactoe3d/player/search/internal/pattern"
)

// continuousShare is how many positions the search of continuous threats gets
// for each one that the null-window prover gets for a question.
const continuousShare = 24

// continuousProver returns nil on the boards that have better provers.
func (e *engines) continuousProver() *continuous.Prover {
	if e.continuous == nil && !Exact(e.pos.Shape) && e.pos.Shape != board3d.Qubic() {
		e.continuous = continuous.New(e.pos, e.budget, e.threats)
	}
	return e.continuous
}

// prove works on r, with both provers in turn, until it is settled or the budget is spent.
func (e *engines) prove(r *nullwindow.Result) {
	for nodes := int64(1024); !r.Settled() && !e.budget.Spent; nodes *= 2 {
		e.prover.Step(r, nodes)
		e.stepContinuous(r, nodes)
	}
}

// stepContinuous looks for a win or a loss by continuous threats, or a shorter one than r has.
func (e *engines) stepContinuous(r *nullwindow.Result, nodes int64) {
	e.budget.UpTo(continuousShare*nodes, func() { e.tryContinuousWin(r) })
	if pr := e.continuousProver(); pr != nil && !r.Win.Proved() && !r.Loss.Settled() {
		e.budget.UpTo(continuousShare*nodes/2, func() {
			if proof := pr.Shorten(e.pos.Mover.Other(), r.Loss.Within); proof.Moves > 0 {
				r.Loss.Within, r.Holding = proof.Moves, proof.Move
			}
		})
	}
}

func (e *engines) tryContinuousWin(r *nullwindow.Result) {
	if pr := e.continuousProver(); pr != nil && !r.Loss.Proved() && !r.Win.Settled() {
		if proof := pr.Shorten(e.pos.Mover, r.Win.Within); proof.Moves > 0 {
			r.Win.Within, r.Winning = proof.Moves, proof.Move
		}
	}
}

// chooseUnrefuted returns the heuristic search's best move that is not proved to
// lose. A short first round saves spending the long one on a move that does.
func (e *engines) chooseUnrefuted(moves []board3d.Cell) board3d.Cell {
	rank := e.ranker()
	for _, share := range []struct{ rank, refute int64 }{{15, 15}, {85, 100}} {
		e.budget.Share(share.rank, func() { moves = rank(moves) })
		e.budget.Share(share.refute, func() { moves = e.dropRefuted(moves) })
	}
	return moves[0]
}

// ranker returns the heuristic search that suits the board.
func (e *engines) ranker() func([]board3d.Cell) []board3d.Cell {
	if pattern.Suits(e.pos.Shape) {
		return pattern.New(e.board, e.budget).Rank
	}
	return func(moves []board3d.Cell) []board3d.Cell { return e.heuristic.Rank(moves, maxDepth) }
}

// dropRefuted drops the leading moves that lose to continuous threats. If all
// do, it keeps the one with the longest proof.
func (e *engines) dropRefuted(moves []board3d.Cell) []board3d.Cell {
	if len(moves) == 1 {
		return moves
	}
	var lengths []int
	for i, c := range moves {
		var proof continuous.Proof
		e.pos.Play(c)
		e.budget.Share(60, func() { proof = e.continuousProver().Prove(e.pos.Mover, continuous.Unlimited) })
		e.pos.Undo()
		if proof.Moves == 0 {
			return moves[i:]
		}
		lengths = append(lengths, proof.Moves)
	}
	longest := slices.Index(lengths, slices.Max(lengths))
	return moves[longest : longest+1]
}
