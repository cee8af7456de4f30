// Package search finds the truth about a position where it can, and a good
// move where it cannot.
//
// Three searches share one position and one budget. The threat search finds
// wins in which every move forces the reply. The prover is an exact null-window
// alpha-beta that asks "can this side win within n moves?". The guesser is a
// selective alpha-beta whose scores choose a move and are never called proof.
// On 4×4×4, trial games then choose among the moves that it finds safe.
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
// else a draw, else a chance, else a slower loss.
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
	e := newEngine(ctx, &b, limits)
	return e.report(e.solve())
}

// Choose returns a move to play. Unlike Solve it varies among equal moves, and
// on large boards spends its budget on the move rather than on the verdict.
func Choose(ctx context.Context, b board3d.Board, limits Limits, random *rand.Rand) Report {
	e := newEngine(ctx, &b, limits)
	e.pos.shuffleTies(random)
	if Exact(b.Shape()) {
		return e.report(e.chooseExactly(random))
	}
	return e.report(e.choose())
}

// Exact reports whether every position on shape is solved outright, with its
// shortest distance, in a small part of a second.
func Exact(shape *board3d.Shape) bool {
	return shape.Cells() <= 16 || (shape.Side() == 3 && shape.Levels() == 3)
}

// engine is one search of one position. It belongs to one goroutine.
type engine struct {
	board   *board3d.Board
	pos     *position
	budget  budget
	threats threatSearch
	proofs  table[bounds]
	guesses table[guess]
	stack   []rankedMove // the move lists of the positions being searched
}

func newEngine(ctx context.Context, b *board3d.Board, limits Limits) *engine {
	if b.Over() {
		panic("search: the game is over")
	}
	e := &engine{board: b, pos: newPosition(b), budget: newBudget(ctx, limits)}
	e.threats = newThreatSearch(e.pos, &e.budget)
	return e
}

func (e *engine) report(best MoveValue) Report {
	return Report{MoveValue: best, Nodes: e.budget.nodes}
}
