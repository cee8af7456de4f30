package course

import (
	"context"
	"errors"
	"slices"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
	"tictactoe3d/player/engine"
)

// opponent is the [player.Player] who has O. Its script is the step's answers.
type opponent struct {
	step   *Step
	pause  time.Duration
	played []board3d.Cell
}

func (o *opponent) Mark() board3d.Square { return board3d.O }

// Move replies after a pause. If the student has solved the step or gone wrong, it ends the game at once.
func (o *opponent) Move(ctx context.Context, board board3d.Board) (board3d.Cell, error) {
	reply := o.step.Following(o.played)
	if len(reply) == 0 {
		return board3d.NoCell, player.ErrScriptEnded
	}
	return player.Paced(player.NewScripted(board3d.O, reply...), o.pause).Move(ctx, board)
}

// Play is the step as a game, in which student has X. It calls moved with the moves so far after
// each one, and returns them all once the student has solved the step or gone wrong.
func (s *Step) Play(
	ctx context.Context, student player.Player, pause time.Duration, moved func(played []board3d.Cell),
) ([]board3d.Cell, error) {
	o := &opponent{step: s, pause: pause}
	err := game.New(s.Board, student, o).Play(ctx, func(board board3d.Board) {
		o.played = append(o.played, board.Last())
		moved(slices.Clone(o.played))
	})
	if errors.Is(err, player.ErrScriptEnded) {
		err = nil
	}
	return o.played, err
}

// PlayOut shows what comes of the wrong move with which played ends. It goes on calling moved as
// [Step.Play] did, with a pause before each move. It fails only if ctx ends.
func (s *Step) PlayOut(
	ctx context.Context, played []board3d.Cell, pause time.Duration, moved func(played []board3d.Cell),
) error {
	board := s.After(played)
	var scripts [2][]board3d.Cell // O's moves, and X's
	for i, move := range sequel(ctx, board) {
		scripts[i%2] = append(scripts[i%2], move)
	}
	if len(scripts[0]) == 0 {
		return ctx.Err()
	}
	o := player.Paced(player.NewScripted(board3d.O, scripts[0]...), pause)
	x := player.Paced(player.NewScripted(board3d.X, scripts[1]...), pause)
	err := game.New(board, o, x).Play(ctx, func(board board3d.Board) {
		played = append(slices.Clip(played), board.Last())
		moved(played)
	})
	if errors.Is(err, player.ErrScriptEnded) {
		return nil
	}
	return err
}

// sequel returns the moves that follow a wrong one: the rest of a game that is nearly over, or else
// O's quick win, or else O's block. There may be none.
func sequel(ctx context.Context, board board3d.Board) []board3d.Cell {
	const (
		fewSquares = 10
		quickWin   = 2 // in O's own moves
	)
	if board.Over() {
		return nil
	}
	limits := engine.Limits{Threads: 1}
	if len(board.Free()) <= fewSquares {
		var moves []board3d.Cell
		for !board.Over() {
			moves = append(moves, engine.Solve(ctx, board, limits).Move)
			board = board.After(moves[len(moves)-1])
		}
		return moves
	}
	win, _ := engine.ThreatWin(ctx, board, quickWin, limits)
	if win != nil {
		return win
	}
	threats := board.Threats(board3d.X)
	return threats[:min(1, len(threats))]
}
