package puzzle

import (
	"context"
	"errors"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
)

// errPuzzleEnded stops a puzzle's game once X has solved it or gone wrong.
var errPuzzleEnded = errors.New("the puzzle has ended")

// defender is the [player.Player] who has O in a puzzle.
type defender struct {
	attempt Attempt // before X's last move
	answer  Answer  // to the last move that was judged
}

func (d *defender) Mark() board3d.Square { return board3d.O }

// Move judges X's last move, and replies if the puzzle goes on.
func (d *defender) Move(ctx context.Context, board board3d.Board) (board3d.Cell, error) {
	answer, err := d.attempt.Judge(ctx, board.Last())
	if err != nil {
		return board3d.NoCell, err
	}
	d.answer = answer
	if answer.Solved() || answer.Failure != NoFailure {
		return board3d.NoCell, errPuzzleEnded
	}
	d.attempt = answer.Attempt
	return answer.Replies[0], nil
}

// Play is the puzzle as a game, in which solver has X. It calls replied after each right
// move and its reply, which takes at least pause. It returns the answer to the move that
// solves the puzzle, or to the first wrong one.
func (a Attempt) Play(
	ctx context.Context, solver player.Player, pause time.Duration, replied func(Answer),
) (Answer, error) {
	opponent := &defender{attempt: a}
	g := game.New(a.Board, solver, player.Paced(opponent, pause))
	err := g.Play(ctx, func(board board3d.Board) {
		if board.Turn() == board3d.X {
			replied(opponent.answer)
		}
	})
	if errors.Is(err, errPuzzleEnded) {
		return opponent.answer, nil
	}
	if err != nil {
		return Answer{}, err
	}
	// X's move has ended the game, so the defender was not asked about it.
	board := g.Board()
	return opponent.attempt.Judge(ctx, board.Last())
}

// Refute plays out the replies to a wrong move, each after a pause. It calls moved with
// the position after each. It fails only if ctx ends.
func (a Attempt) Refute(ctx context.Context, wrong Answer, pause time.Duration, moved func(board3d.Board)) error {
	var movesOfO, movesOfX []board3d.Cell
	for i, cell := range wrong.Replies {
		if i%2 == 0 {
			movesOfO = append(movesOfO, cell)
		} else {
			movesOfX = append(movesOfX, cell)
		}
	}
	o := player.Paced(player.NewScripted(board3d.O, movesOfO...), pause)
	x := player.Paced(player.NewScripted(board3d.X, movesOfX...), pause)
	err := game.New(a.Board.After(wrong.Move), o, x).Play(ctx, moved)
	if errors.Is(err, player.ErrScriptEnded) {
		return nil
	}
	return err
}
