package search

import (
	"context"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/alphabeta"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/continuous"
	"tictactoe3d/player/search/internal/nullwindow"
	"tictactoe3d/player/search/internal/position"
	"tictactoe3d/player/search/internal/solver"
	"tictactoe3d/player/search/internal/threats"
)

// engines are the searcher for the plain rules. They take it that any free cell may
// be played, and that an extra mark never hurts. They share a position, a budget
// and a threat search.
type engines struct {
	pos       *position.Position
	limits    Limits
	budget    *budget.Budget
	random    *rand.Rand // nil unless the move may vary
	threats   threats.Search
	prover    nullwindow.Prover
	heuristic alphabeta.Search
	solver    *solver.Solver // nil except on 4×4×4

	board      *board3d.Board     // as it was at the call
	continuous *continuous.Prover // made by continuousProver
}

func newEngines(ctx context.Context, b *board3d.Board, limits Limits, random *rand.Rand) *engines {
	e := &engines{board: b, limits: limits, pos: position.New(b), budget: budget.New(ctx, limits.Nodes, limits.Time), random: random}
	e.threats = threats.New(e.pos, e.budget)
	e.heuristic = alphabeta.Search{Pos: e.pos, Budget: e.budget, Threats: e.threats}
	e.prover = nullwindow.Prover{Pos: e.pos, Budget: e.budget, Random: random}
	if !Exact(b.Shape()) { // small boards do not need the short cut
		e.prover.Threats = e.threats
	}
	return e
}

func (e *engines) solveBest() Report {
	defer e.openSolver()()
	return e.report(e.solve())
}

func (e *engines) chooseMove() Report {
	defer e.openSolver()()
	e.pos.ShuffleTies(e.random)
	if Exact(e.pos.Shape) {
		return e.report(e.chooseExactly(e.board))
	}
	return e.report(e.choose())
}

func (e *engines) promising(moves []board3d.Cell, count int) (best []board3d.Cell) {
	rank, left := e.ranker(), slices.DeleteFunc(e.pos.AllMoves(), func(c board3d.Cell) bool { return !slices.Contains(moves, c) })
	for ; count > 0 && len(left) > 0; count-- {
		next := left[0]
		e.budget.Share(100/int64(count), func() { next = rank(left)[0] })
		best, left = append(best, next), slices.DeleteFunc(left, func(c board3d.Cell) bool { return c == next })
	}
	return best
}

func (e *engines) winsWithin(moves int) (wins, finished bool) {
	wins = e.prover.Wins(moves)
	return wins, !e.budget.Spent
}

func (e *engines) threatWin(moves int) (line []board3d.Cell, finished bool) {
	line = e.threats.Shortest(min(moves, e.pos.MovesLeft(e.pos.Mover)))
	return line, !e.budget.Spent
}

func (e *engines) report(best MoveValue) Report {
	return Report{MoveValue: best, Nodes: e.budget.Nodes}
}

func valueOf(r *nullwindow.Result) Value {
	switch {
	case r.Win.Proved():
		return Value{Verdict: Win, Plies: 2*r.Win.Within - 1, Shortest: r.Win.Settled()}
	case r.Loss.Proved():
		return Value{Verdict: Loss, Plies: 2 * r.Loss.Within, Shortest: r.Loss.Settled()}
	case r.Settled():
		return Value{Verdict: Draw, Shortest: true}
	}
	return Value{}
}
