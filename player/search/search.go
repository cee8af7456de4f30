// Package search finds the truth about a position where it can, and a good
// move where it cannot. It picks the engines that are sound for the board's
// shape and rules, and shares the limits among them.
//
// Every function takes a board on which the game is not over, and returns
// promptly, with what it has, once its context ends.
package search

import (
	"context"
	"math/rand/v2"
	"time"

	"tictactoe3d/board3d"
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
	// Lead is, under most lines, the final lead in lines of the side to move. There
	// Plies is always exact, and unless Shortest the winner's margin may be wider.
	Lead int
}

// Moves returns the distance in the winner's own moves.
func (v Value) Moves() int { return (v.Plies + 1) / 2 }

// Before returns the value of the move that led to a position worth v.
func (v Value) Before() Value {
	if v.Verdict = v.Verdict.Opposite(); v.Verdict == Win || v.Verdict == Loss {
		v.Plies, v.Lead = v.Plies+1, -v.Lead
	}
	return v
}

// Better reports whether a player would rather have v than w: a faster or wider win,
// else a draw, else an unknown value, else a slower or narrower loss.
func (v Value) Better(w Value) bool { return v.rank() > w.rank() }

func (v Value) rank() int {
	const far = 2 * board3d.MaxCells
	return [...]int{Win: far - v.Plies, Draw: 1, Unknown: 0, Loss: v.Plies - far}[v.Verdict] + v.Lead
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
	All   []MoveValue // every legal square in order; filled by SolveAll only
}

// Solve proves what it can about b.
func Solve(ctx context.Context, b board3d.Board, limits Limits) Report {
	return searcherFor(ctx, &b, limits, nil).solveBest()
}

// SolveAll is Solve, and also values every legal square. If progress is not nil
// it is given the values so far, which it may keep, each time they have grown.
func SolveAll(ctx context.Context, b board3d.Board, limits Limits, progress func([]MoveValue)) Report {
	return searcherFor(ctx, &b, limits, nil).solveAll(progress)
}

// Choose returns a move to play. Unlike Solve it varies among equal moves, and
// on large boards spends its budget on the move rather than on the verdict.
func Choose(ctx context.Context, b board3d.Board, limits Limits, random *rand.Rand) Report {
	return searcherFor(ctx, &b, limits, random).chooseMove()
}

// Promising returns up to count of moves, which must be legal, those that look best
// first. It is an estimate, and proves nothing.
func Promising(ctx context.Context, b board3d.Board, moves []board3d.Cell, count int, limits Limits) (best []board3d.Cell) {
	return searcherFor(ctx, &b, limits, nil).promising(moves, count)
}

// Exact reports whether every position on shape is solved outright, with its
// shortest distance, in a small part of a second.
func Exact(shape *board3d.Shape) bool {
	return shape.Cells() <= 16 || (shape.Levels() == 3 && !shape.Rules().MostLines)
}

// WinsWithin reports whether the side to move can force a win in at most moves
// of its own. The answer means nothing unless finished is true.
func WinsWithin(ctx context.Context, b board3d.Board, moves int, limits Limits) (wins, finished bool) {
	return searcherFor(ctx, &b, limits, nil).winsWithin(moves)
}

// ThreatWin returns a shortest win for the side to move in which each of its
// moves threatens to complete a line: both sides' cells in turn, up to the one
// that does. It looks no further than moves of its own. If the budget runs out,
// finished is false, and the line is the best so far or nil. Under most
// lines there is no such win.
func ThreatWin(ctx context.Context, b board3d.Board, moves int, limits Limits) (line []board3d.Cell, finished bool) {
	return searcherFor(ctx, &b, limits, nil).threatWin(moves)
}

// searcher answers one call, with engines that are sound for the board's rules.
type searcher interface {
	solveBest() Report
	solveAll(progress func([]MoveValue)) Report
	chooseMove() Report
	promising(moves []board3d.Cell, count int) []board3d.Cell
	winsWithin(moves int) (wins, finished bool)
	threatWin(moves int) (line []board3d.Cell, finished bool)
}

func searcherFor(ctx context.Context, b *board3d.Board, limits Limits, random *rand.Rand) searcher {
	switch {
	case b.Over():
		panic("search: the game is over")
	case b.Shape().Rules().Plain():
		return newEngines(ctx, b, limits, random)
	}
	return newVariant(ctx, b, limits, random)
}
