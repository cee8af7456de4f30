package puzzle

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/engine"
)

var (
	errUndecided  = errors.New("that move is too deep to judge")
	errNoSolution = errors.New("no solution was found in time")
)

var (
	judgeLimits = engine.Limits{Nodes: 3_000_000}
	replyLimits = engine.Limits{Nodes: 30_000}
)

// Attempt is a puzzle that is partly solved. It is a value: [Attempt.Judge] returns the next one.
type Attempt struct {
	Puzzle Puzzle
	Board  board3d.Board
	// Left is how many moves X may still use. In a puzzle of threats, and in a defence,
	// it is how many X still needs.
	Left int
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
	NotAThreat            // the puzzle asks for threats, and the move makes none
	ThreatsRunOut         // no run of threats wins after O's block
	OutOfTime             // there is no win in the moves that are left
)

// Answer is the coach's response to one of X's moves.
type Answer struct {
	Move    board3d.Cell
	Failure Failure
	// Replies follow Move. They are O's longest resistance to a right move, or the
	// refutation of a wrong one.
	Replies []board3d.Cell
	// Attempt is the puzzle after Move and Replies.
	Attempt
	// Slower says that a right move has passed up a faster win.
	Slower bool
}

func (a *Answer) addReply(cell board3d.Cell) {
	a.Board = a.Board.After(cell)
	a.Replies = append(a.Replies, cell)
}

// Judge says whether X's move on cell is right, and replies to it.
func (a Attempt) Judge(ctx context.Context, cell board3d.Cell) (Answer, error) {
	if err := a.Board.Play(cell); err != nil {
		return Answer{}, err
	}
	a.Left--
	answer := Answer{Move: cell, Attempt: a}
	winsForO := a.Board.Threats(board3d.O)
	var err error
	switch {
	case a.Puzzle.Defend && !a.Board.Over():
		err = answer.testDefence(ctx)
	case a.Solved():
	case a.Board.Over():
		answer.Failure = GameDrawn
	case len(winsForO) > 0:
		answer.addReply(winsForO[0])
		answer.Failure = OpponentWins
	case a.Puzzle.ByThreats:
		err = answer.blockThreat(ctx)
	default:
		err = answer.resist(ctx)
	}
	answer.Slower = answer.Failure == NoFailure && answer.Left > a.Left
	return answer, cmp.Or(ctx.Err(), err)
}

// blockThreat replies in a puzzle of threats, where any threat that keeps a win is right.
func (a *Answer) blockThreat(ctx context.Context) error {
	threats := a.Board.Threats(board3d.X)
	if len(threats) == 0 {
		a.addReply(naturalReply(ctx, a.Board))
		a.Failure = NotAThreat
		return nil
	}
	a.addReply(threats[0])
	var win []board3d.Cell
	if !a.Board.Over() {
		var finished bool
		win, finished = engine.ThreatWin(ctx, a.Board, board3d.MaxCells, judgeLimits)
		if win == nil && !finished {
			return errUndecided
		}
	}
	a.Left = (len(win) + 1) / 2
	if win == nil {
		a.Failure = ThreatsRunOut
	}
	return nil
}

func naturalReply(ctx context.Context, board board3d.Board) board3d.Cell {
	return engine.Choose(ctx, board, replyLimits, rand.New(rand.NewPCG(1, 1))).Move
}

// resist plays the reply that puts X's win off longest. Among equals it plays the natural one.
func (a *Answer) resist(ctx context.Context) error {
	best, longest := board3d.NoCell, 0
	for _, reply := range slices.Concat([]board3d.Cell{naturalReply(ctx, a.Board)}, a.Board.Legal()) {
		moves, err := movesToWin(ctx, a.Board.After(reply), max(1, longest), a.Left)
		if err != nil {
			return err
		}
		if moves > longest {
			best, longest = reply, moves
		}
		if longest > a.Left {
			a.Failure = OutOfTime
			break
		}
	}
	a.addReply(best)
	return nil
}

// movesToWin returns the first count from least to most within which the side to move
// wins, or most+1 if there is none.
func movesToWin(ctx context.Context, board board3d.Board, least, most int) (int, error) {
	for moves := least; moves <= most && !board.Over(); moves++ {
		wins, finished := engine.WinsWithin(ctx, board, moves, judgeLimits)
		if !finished {
			return 0, errUndecided
		}
		if wins {
			return moves, nil
		}
	}
	return most + 1, nil
}

// testDefence plays O's win to its end, if X's move has not stopped it.
func (a *Answer) testDefence(ctx context.Context) error {
	wins, finished := engine.WinsWithin(ctx, a.Board, a.Puzzle.Moves, judgeLimits)
	if !finished {
		return errUndecided
	}
	if wins {
		a.Failure = OpponentWins
		a.Left = 1
		for _, cell := range new(coach.Knowledge).Line(ctx, a.Board) {
			a.addReply(cell)
		}
	}
	return nil
}

// Solution returns a right move.
func (a Attempt) Solution(ctx context.Context) (board3d.Cell, error) {
	if !a.Puzzle.Defend {
		if win, _ := engine.ThreatWin(ctx, a.Board, a.Left, judgeLimits); win != nil {
			return win[0], nil
		}
	}
	for _, cell := range a.Board.Legal() {
		if answer, err := a.Judge(ctx, cell); err == nil && answer.Failure == NoFailure {
			return cell, nil
		}
	}
	return board3d.NoCell, cmp.Or(ctx.Err(), errNoSolution)
}
