package player

import (
	"context"
	"errors"

	"tictactoe3d/board3d"
)

// ErrScriptEnded stops a game in which a [ScriptedPlayer] has no move left.
var ErrScriptEnded = errors.New("the script has no more moves")

// ScriptedPlayer plays moves that were decided beforehand.
type ScriptedPlayer struct {
	mark  board3d.Square
	moves []board3d.Cell
}

// NewScripted returns a player who plays moves, in order.
func NewScripted(mark board3d.Square, moves ...board3d.Cell) *ScriptedPlayer {
	return &ScriptedPlayer{mark: mark, moves: moves}
}

// Mark returns the mark that the player places.
func (s *ScriptedPlayer) Mark() board3d.Square { return s.mark }

// Move returns the script's next move, or [ErrScriptEnded].
func (s *ScriptedPlayer) Move(context.Context, board3d.Board) (board3d.Cell, error) {
	if len(s.moves) == 0 {
		return board3d.NoCell, ErrScriptEnded
	}
	cell := s.moves[0]
	s.moves = s.moves[1:]
	return cell, nil
}
