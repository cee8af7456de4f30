// Package player holds the players of a game: a person, and the CPU at nine levels.
package player

import (
	"context"

	"tictactoe3d/board3d"
)

// Player is one of a game's two sides.
type Player interface {
	// Mark returns the mark that the player places, X or O.
	Mark() board3d.Square
	// Move waits until the player has chosen a square, or ctx ends.
	Move(ctx context.Context, board board3d.Board) (board3d.Cell, error)
}
