package coach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
)

// errUndecided says that a move could be neither proved nor refuted.
var errUndecided = errors.New("that move is too deep to judge")

var (
	judgeLimits = search.Limits{Nodes: 3_000_000}
	replyLimits = search.Limits{Nodes: 30_000}
)

// Attempt is a puzzle part-way solved. It is a value: Play returns the next one.
type Attempt struct {
	Puzzle Puzzle
	Board  board3d.Board
	Left   int // the moves that X still has, or by threats still needs
}

// Start returns the puzzle with nothing yet played.
func (p Puzzle) Start() Attempt { return Attempt{Puzzle: p, Board: p.Game.Board(), Left: p.Moves} }

// Solved reports whether X has completed a line.
func (a Attempt) Solved() bool { return a.Board.Winner() == board3d.X }

// Answer is the CPU's response to a move.
type Answer struct {
	// Attempt is the position after the move and O's reply: its longest
	// resistance to a right move, and its refutation of a wrong one.
	Attempt
	Wrong string // why the move fails; empty if it is right
}

// Play judges X's move on c and replies to it.
func (a Attempt) Play(ctx context.Context, c board3d.Cell) (Answer, error) {
	if err := a.Board.Play(c); err != nil {
		return Answer{}, err
	}
	a.Left--
	answer := Answer{Attempt: a}
	var err error
	switch wins := a.Board.Threats(board3d.O); {
	case a.Solved():
	case a.Board.Over():
		answer.Wrong = "That ends the game in a draw."
	case len(wins) > 0:
		answer.Board, answer.Wrong = a.Board.After(wins[0]), "O completes a line first."
	case a.Puzzle.ByThreats:
		err = answer.answerThreat(ctx)
	default:
		err = answer.resist(ctx)
	}
	return answer, cmp.Or(ctx.Err(), err)
}

func (a *Answer) answerThreat(ctx context.Context) error {
	threats := a.Board.Threats(board3d.X)
	if len(threats) == 0 {
		a.Board = a.Board.After(a.defence(ctx))
		a.Wrong = "That is not a threat, so O is free to play elsewhere."
		return nil
	}
	var line []board3d.Cell
	finished := true
	if a.Board = a.Board.After(threats[0]); !a.Board.Over() {
		line, finished = search.ThreatWin(ctx, a.Board, board3d.MaxCells, judgeLimits)
	}
	if a.Left = (len(line) + 1) / 2; line == nil && !finished {
		return errUndecided
	} else if line == nil {
		a.Wrong = "O blocks, and no run of threats wins from here."
	}
	return nil
}

func (a *Answer) defence(ctx context.Context) board3d.Cell {
	return search.Choose(ctx, a.Board, replyLimits, rand.New(rand.NewPCG(1, 1))).Move
}

// resist plays the reply that puts the win off longest, the most natural of equals.
func (a *Answer) resist(ctx context.Context) error {
	before, longest := a.Board, 0
	for _, reply := range slices.Concat([]board3d.Cell{a.defence(ctx)}, before.Free()) {
		after, moves := before.After(reply), max(1, longest)
		for ; moves <= a.Left && !after.Over(); moves++ {
			wins, finished := search.WinsWithin(ctx, after, moves, judgeLimits)
			if !finished {
				return errUndecided
			} else if wins {
				break
			}
		}
		if moves > a.Left || after.Over() {
			a.Board = after
			a.Wrong = fmt.Sprintf("After O's reply (%s) there is no win in time.", after.Shape().CellName(reply))
			return nil
		}
		if moves > longest {
			a.Board, longest = after, moves
		}
	}
	return nil
}

// Solution returns a right move.
func (a Attempt) Solution(ctx context.Context) (board3d.Cell, error) {
	if line, _ := search.ThreatWin(ctx, a.Board, a.Left, judgeLimits); line != nil {
		return line[0], nil
	}
	for _, c := range a.Board.Free() {
		if answer, err := a.Play(ctx, c); err == nil && answer.Wrong == "" {
			return c, nil
		}
	}
	return board3d.NoCell, cmp.Or(ctx.Err(), errNoForcedWin)
}
