// Package review goes through a game. It finds each side's chance after every move, the mistakes
// with their reasons, the good moves that were hard to find, and where the loser can try again.
package review

import (
	"context"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/engine"
)

// Step is a position in a reviewed game.
type Step struct {
	Board board3d.Board
	Value engine.Value // for the side to move
	// Chance is the points that the side to move can expect, from 0 to 1. It is an estimate unless the step is proved.
	Chance float64
}

// Proved reports whether the result of best play is known.
func (s *Step) Proved() bool { return s.Value.Verdict != engine.Unknown }

// ChanceOf returns the points that mark can expect.
func (s *Step) ChanceOf(mark board3d.Square) float64 {
	if mark == s.Board.Turn() {
		return s.Chance
	}
	return 1 - s.Chance
}

// Leader returns who wins with best play, or Blank for a draw or if it is not known.
func (s *Step) Leader() board3d.Square {
	switch s.Value.Verdict {
	case engine.Win:
		return s.Board.Turn()
	case engine.Loss:
		return s.Board.Turn().Other()
	}
	return board3d.Blank
}

// Report is a reviewed game. Both lists begin with the empty board, so a move's number is its
// index. Moves that were only set up are neither blamed nor praised.
type Report struct {
	Steps   []Step
	Remarks []Remark
	// Decisive is the loser's move to look at first, or 0 if no loser has made one.
	Decisive int
	// Retry is the loser's last move in a position that is not known to be lost, or 0 if there was none.
	Retry int
	// Praise holds the finest move of each side that made a fine one.
	Praise map[board3d.Square]Praise
}

// Limits cut a review short by the clock. With the zero value it counts only positions,
// so a game always gets the same review.
type Limits struct {
	Estimates time.Duration // for the first estimates of all the chances
	Proofs    time.Duration // from the start until all but the shortest searches stop
}

// Prompt returns the limits with which a game of 30 moves has its first chances
// within 300 ms, and its report within two seconds.
func Prompt() Limits {
	return Limits{Estimates: 200 * time.Millisecond, Proofs: 1200 * time.Millisecond}
}

// reviewer holds one review while it is being made.
type reviewer struct {
	*coach.Knowledge
	record    game.Record
	boards    []board3d.Board
	estimates []float64      // of the chance of the side to move on each board
	defences  []board3d.Cell // for each board, something better than the losing move played there, or NoCell
	late      func() bool    // reports that the time for proofs has run out
}

// Game reviews a game, and adds what it proves to knowledge. While it works it gives sketch
// ever better steps, on the caller's goroutine. It fails only if ctx ends.
func Game(
	ctx context.Context, knowledge *coach.Knowledge, record game.Record, limits Limits, sketch func([]Step),
) (Report, error) {
	inTime := ctx
	if limits.Proofs > 0 {
		var cancel context.CancelFunc
		inTime, cancel = context.WithTimeout(ctx, limits.Proofs)
		defer cancel()
	}
	r := reviewer{Knowledge: knowledge, record: record, boards: record.Positions()}
	r.late = func() bool { return inTime.Err() != nil }
	r.estimates = make([]float64, len(r.boards))
	r.defences = make([]board3d.Cell, len(r.boards))

	last := len(record.Moves)
	if engine.Exact(record.Setup.Shape) {
		r.prove(ctx, last, shallow)
	} else {
		r.estimate(ctx, limits.Estimates)
		sketch(r.steps(ctx))
		r.prove(ctx, last, shallow)
		sketch(r.steps(ctx))
		reached := r.prove(inTime, last, deep)
		// The long searches may have shown that the game was lost earlier, where no defence is known yet.
		r.prove(ctx, reached, shallow)
	}
	if ctx.Err() != nil {
		return Report{}, ctx.Err()
	}

	report := Report{Steps: r.steps(ctx), Remarks: make([]Remark, len(r.boards))}
	for move := record.Given + 1; move < len(r.boards); move++ {
		report.Remarks[move] = r.remark(&r.boards[move-1], &report.Steps[move], r.alternative(move-1))
	}
	r.addWeakMoves(ctx, &report)
	r.addPraise(ctx, &report)
	report.findDecisive(record)
	return report, ctx.Err()
}

// steps returns what is known so far of each position.
func (r *reviewer) steps(ctx context.Context) []Step {
	steps := make([]Step, len(r.boards))
	for i := len(steps) - 1; i >= 0; i-- {
		step := Step{Board: r.boards[i], Value: r.Value(r.boards[i]), Chance: r.estimates[i]}
		if step.Proved() {
			step.Chance = engine.Chance(ctx, step.Board, step.Value, 0)
		}
		steps[i] = step
	}
	return steps
}
