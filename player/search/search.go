// Package search finds the truth about a position where it can, and a good
// move where it cannot. It picks the engines that suit the board's shape, and
// shares the limits among them.
//
// Every function takes a board on which the game is not over, and returns
// promptly, with what it has, once its context ends.
package search

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/alphabeta"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/continuous"
	"tictactoe3d/player/search/internal/nullwindow"
	"tictactoe3d/player/search/internal/position"
	"tictactoe3d/player/search/internal/solver"
	"tictactoe3d/player/search/internal/threats"
)

// Verdict is what a position is proved to be for the side to move.
type Verdict uint8

// The verdicts. Failing to find a win gives Unknown, never Draw.
const (
	Unknown Verdict = iota
	Loss
	Draw
	Win
)

// String returns "unknown", "loss", "draw" or "win".
func (v Verdict) String() string {
	return [...]string{Unknown: "unknown", Loss: "loss", Draw: "draw", Win: "win"}[v]
}

// Opposite returns the verdict as the other side sees it.
func (v Verdict) Opposite() Verdict {
	return [...]Verdict{Unknown: Unknown, Loss: Win, Draw: Draw, Win: Loss}[v]
}

// Value is a verdict with its distance.
type Value struct {
	Verdict Verdict
	// Plies counts both sides' moves to the end, the winner hurrying and the
	// loser delaying. It is 0 for a draw or an unknown value.
	Plies int
	// Shortest is false where Plies is only an upper bound, or nothing is known.
	Shortest bool
}

// Moves returns the distance in the winner's own moves.
func (v Value) Moves() int { return (v.Plies + 1) / 2 }

// Before returns the value of the move that led to a position worth v.
func (v Value) Before() Value {
	if v.Verdict = v.Verdict.Opposite(); v.Verdict == Win || v.Verdict == Loss {
		v.Plies++
	}
	return v
}

// Better reports whether a player would rather have v than w: a faster win,
// else a draw, else an unknown value, else a slower loss.
func (v Value) Better(w Value) bool { return v.rank() > w.rank() }

func (v Value) rank() int {
	const far = 2 * board3d.MaxCells
	return [...]int{Win: far - v.Plies, Draw: 1, Unknown: 0, Loss: v.Plies - far}[v.Verdict]
}

// Limits bound a search; a zero field sets no bound. A search bounded by Nodes
// alone gives the same answer on every machine.
type Limits struct {
	Time  time.Duration
	Nodes int64
}

// MoveValue is a move and what it leads to, counted from before the move.
type MoveValue struct {
	Move board3d.Cell
	Value
}

// Report is a search's answer: a best move, always legal, and the position's value.
type Report struct {
	MoveValue
	Nodes int64       // positions entered
	All   []MoveValue // every free square in order; filled by SolveAll only
}

// Solve proves what it can about b.
func Solve(ctx context.Context, b board3d.Board, limits Limits) Report {
	e := newEngines(ctx, &b, limits, nil)
	defer e.openSolver(limits)()
	return e.report(e.solve())
}

// Choose returns a move to play. Unlike Solve it varies among equal moves, and
// on large boards spends its budget on the move rather than on the verdict.
func Choose(ctx context.Context, b board3d.Board, limits Limits, random *rand.Rand) Report {
	e := newEngines(ctx, &b, limits, random)
	defer e.openSolver(limits)()
	e.pos.ShuffleTies(random)
	if Exact(b.Shape()) {
		return e.report(e.chooseExactly(&b))
	}
	return e.report(e.choose())
}

// Promising returns up to count of moves, which must be legal, those that look best
// first. It is an estimate, and proves nothing.
func Promising(ctx context.Context, b board3d.Board, moves []board3d.Cell, count int, limits Limits) (best []board3d.Cell) {
	e := newEngines(ctx, &b, limits, nil)
	rank, left := e.ranker(), slices.DeleteFunc(e.pos.AllMoves(), func(c board3d.Cell) bool { return !slices.Contains(moves, c) })
	for ; count > 0 && len(left) > 0; count-- {
		next := left[0]
		e.budget.Share(100/int64(count), func() { next = rank(left)[0] })
		best, left = append(best, next), slices.DeleteFunc(left, func(c board3d.Cell) bool { return c == next })
	}
	return best
}

// Exact reports whether every position on shape is solved outright, with its
// shortest distance, in a small part of a second.
func Exact(shape *board3d.Shape) bool {
	return shape.Cells() <= 16 || (shape.Side() == 3 && shape.Levels() == 3)
}

// WinsWithin reports whether the side to move can force a win in at most moves
// of its own. The answer means nothing unless finished is true.
func WinsWithin(ctx context.Context, b board3d.Board, moves int, limits Limits) (wins, finished bool) {
	e := newEngines(ctx, &b, limits, nil)
	wins = e.prover.Wins(moves)
	return wins, !e.budget.Spent
}

// ThreatWin returns a shortest win for the side to move in which each of its
// moves threatens to complete a line: both sides' cells in turn, up to the one
// that does. It looks no further than moves of its own. If the budget runs out,
// finished is false, and the line is the best so far or nil.
func ThreatWin(ctx context.Context, b board3d.Board, moves int, limits Limits) (line []board3d.Cell, finished bool) {
	e := newEngines(ctx, &b, limits, nil)
	line = e.threats.Shortest(min(moves, e.pos.MovesLeft(e.pos.Mover)))
	return line, !e.budget.Spent
}

// engines serve one call. They share a position, a budget and a threat search.
type engines struct {
	pos       *position.Position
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
	if b.Over() {
		panic("search: the game is over")
	}
	e := &engines{board: b, pos: position.New(b), budget: budget.New(ctx, limits.Nodes, limits.Time), random: random}
	e.threats = threats.New(e.pos, e.budget)
	e.heuristic = alphabeta.Search{Pos: e.pos, Budget: e.budget, Threats: e.threats}
	e.prover = nullwindow.Prover{Pos: e.pos, Budget: e.budget, Random: random}
	if !Exact(b.Shape()) { // small boards do not need the short cut
		e.prover.Threats = e.threats
	}
	return e
}

func (e *engines) report(best MoveValue) Report {
	return Report{MoveValue: best, Nodes: e.budget.Nodes}
}

func valueOf(r *nullwindow.Result) Value {
	switch {
	case r.Win.Proved():
		return Value{Win, 2*r.Win.Within - 1, r.Win.Settled()}
	case r.Loss.Proved():
		return Value{Loss, 2 * r.Loss.Within, r.Loss.Settled()}
	case r.Settled():
		return Value{Verdict: Draw, Shortest: true}
	}
	return Value{}
}
