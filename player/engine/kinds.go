package engine

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/general"
	"tictactoe3d/player/engine/internal/gomoku"
	"tictactoe3d/player/engine/internal/gravity"
	"tictactoe3d/player/engine/internal/qubic"
	"tictactoe3d/player/engine/internal/root"
	"tictactoe3d/player/engine/internal/search"
)

// kind is the engine for one kind of board, and the plan that suits it.
type kind struct {
	newSearcher func(*board3d.Board, *search.Thread) search.Searcher
	plan        root.Plan
}

const everyMove = board3d.MaxCells

var (
	mostLinesPlan = root.Plan{Verdict: 8, Margin: 8, Proof: 10, Width: everyMove}
	gravityPlan   = root.Plan{
		Ranking:   1,
		Shortcuts: 1,
		Soonest:   1,
		Verdict:   24,
		Margin:    96,
		Proof:     5,
		Width:     everyMove,
	}
	largeGravityPlan = root.Plan{Shortcuts: 1, Soonest: 4, Verdict: 4, Proof: 10, Width: everyMove}
	smallPlan        = root.Plan{Soonest: 4, Verdict: 4, Width: everyMove}
	qubicPlan        = root.Plan{Shortcuts: 256, Soonest: 2, Verdict: 1, Proof: 30, Check: 20, Width: 30}
	gomokuPlan       = root.Plan{Ranking: 200, Shortcuts: 128, Soonest: 2, Verdict: 1, Proof: 5, Check: 2, Width: 30}
	smallGomokuPlan  = root.Plan{Shortcuts: 128, Soonest: 2, Verdict: 1, Proof: 15, Check: 12, Width: 30}
	otherPlan        = root.Plan{Shortcuts: 32, Soonest: 4, Verdict: 4, Proof: 20, Check: 15, Width: 30}
)

// kindOf chooses the fastest engine that is sound for a shape's size and rules.
func kindOf(shape *board3d.Shape) kind {
	switch rules := shape.Rules(); {
	case rules.MostLines:
		return kindWith(general.New, mostLinesPlan)
	case gravity.Suits(shape):
		return kindWith(gravity.New, gravityPlan)
	case rules.Gravity:
		return kindWith(general.New, largeGravityPlan)
	case Exact(shape):
		return kindWith(general.New, smallPlan)
	case shape == board3d.Qubic():
		return kindWith(qubic.New, qubicPlan)
	case gomoku.Suits(shape) && shape.Cells() <= 64: // a draw is likely, and estimates do not help to prove one
		return kindWith(gomoku.New, smallGomokuPlan)
	case gomoku.Suits(shape):
		return kindWith(gomoku.New, gomokuPlan)
	}
	return kindWith(general.New, otherPlan)
}

func kindWith[S search.Searcher](newSearcher func(*board3d.Board, *search.Thread) S, plan root.Plan) kind {
	return kind{func(b *board3d.Board, thread *search.Thread) search.Searcher { return newSearcher(b, thread) }, plan}
}

// Exact reports whether every position on shape is solved outright, with its
// shortest distance, in a small part of a second.
func Exact(shape *board3d.Shape) bool {
	return shape.Cells() <= 16 || (shape.Levels() == 3 && !shape.Rules().MostLines)
}
