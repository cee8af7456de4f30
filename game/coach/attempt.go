package coach

import (
	"cmp"
	"context"
	"errors"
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
	Left   int // the moves that X still has, or by threats or in defence still needs
}

// Start returns the puzzle with nothing yet played.
func (p Puzzle) Start() Attempt {
	if p.Defend {
		return Attempt{Puzzle: p, Board: p.Game.Board(), Left: 1}
	}
	return Attempt{Puzzle: p, Board: p.Game.Board(), Left: p.Moves}
}

// Solved reports whether X has completed a line, or found the defence.
func (a Attempt) Solved() bool {
	return a.Board.Winner() == board3d.X || (a.Puzzle.Defend && a.Left == 0)
}

// Failure is why a move does not solve a puzzle.
type Failure uint8

// The failures.
const (
	NoFailure     Failure = iota
	GameDrawn             // the move ends the game in a draw
	OpponentWins          // O completes a line first
	NotAThreat            // in a puzzle of threats
	ThreatsRunOut         // no run of threats wins after O's block
	OutOfTime             // there is no win in the moves that are left
)

// Answer is the CPU's response to a move.
type Answer struct {
	// Attempt is the position after the move and O's reply: its longest
	// resistance to a right move, and its refutation of a wrong one.
	Attempt
	Wrong   string // why the move fails, in English; empty if it is right
	Failure Failure
	// Replies are the moves after X's that lead to Board.
	Replies []board3d.Cell
	// Slower says that a right move has passed up a faster win.
	Slower bool
}

func (a *Answer) reply(c board3d.Cell) { a.Board, a.Replies = a.Board.After(c), append(a.Replies, c) }

// Play judges X's move on c and replies to it.
func (a Attempt) Play(ctx context.Context, c board3d.Cell) (Answer, error) {
	if err := a.Board.Play(c); err != nil {
		return Answer{}, err
	}
	a.Left--
	answer := Answer{Attempt: a}
	var err error
	switch wins := a.Board.Threats(board3d.O); {
	case a.Puzzle.Defend && !a.Board.Over():
		err = answer.attack(ctx)
	case a.Solved():
	case a.Board.Over():
		answer.Failure = GameDrawn
	case len(wins) > 0:
		answer.reply(wins[0])
		answer.Failure = OpponentWins
	case a.Puzzle.ByThreats:
		err = answer.answerThreat(ctx)
	default:
		err = answer.resist(ctx)
	}
	answer.Wrong, answer.Slower = answer.sentence(), answer.Failure == NoFailure && answer.Left > a.Left
	return answer, cmp.Or(ctx.Err(), err)
}

func (a *Answer) answerThreat(ctx context.Context) error {
	threats := a.Board.Threats(board3d.X)
	if len(threats) == 0 {
		a.reply(a.defence(ctx))
		a.Failure = NotAThreat
		return nil
	}
	var line []board3d.Cell
	finished := true
	if a.reply(threats[0]); !a.Board.Over() {
		line, finished = search.ThreatWin(ctx, a.Board, board3d.MaxCells, judgeLimits)
	}
	if a.Left = (len(line) + 1) / 2; line == nil && !finished {
		return errUndecided
	} else if line == nil {
		a.Failure = ThreatsRunOut
	}
	return nil
}

func (a *Answer) defence(ctx context.Context) board3d.Cell {
	return search.Choose(ctx, a.Board, replyLimits, rand.New(rand.NewPCG(1, 1))).Move
}

// resist plays the reply that puts the win off longest, the most natural of equals.
func (a *Answer) resist(ctx context.Context) error {
	before, longest := a.Board, 0
	for _, reply := range slices.Concat([]board3d.Cell{a.defence(ctx)}, before.Legal()) {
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
			a.Board, a.Replies, a.Failure = after, []board3d.Cell{reply}, OutOfTime
			return nil
		}
		if moves > longest {
			a.Board, a.Replies, longest = after, []board3d.Cell{reply}, moves
		}
	}
	return nil
}

// attack plays O's win to its end, if the defence has failed.
func (a *Answer) attack(ctx context.Context) error {
	if wins, finished := search.WinsWithin(ctx, a.Board, a.Puzzle.Moves, judgeLimits); !finished {
		return errUndecided
	} else if wins {
		a.Failure, a.Left = OpponentWins, 1
		for _, c := range new(Knowledge).Line(ctx, a.Board) {
			a.reply(c)
		}
	}
	return nil
}

// Solution returns a right move.
func (a Attempt) Solution(ctx context.Context) (board3d.Cell, error) {
	if line, _ := search.ThreatWin(ctx, a.Board, a.Left, judgeLimits); line != nil && !a.Puzzle.Defend {
		return line[0], nil
	}
	for _, c := range a.Board.Legal() {
		if answer, err := a.Play(ctx, c); err == nil && answer.Wrong == "" {
			return c, nil
		}
	}
	return board3d.NoCell, cmp.Or(ctx.Err(), errNoForcedWin)
}
