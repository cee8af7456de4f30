package player

import (
	"context"

	"tictactoe3d/board3d"
)

// HumanPlayer is a person. Whatever takes that person's input, be it a button, the
// terminal or another device, calls Choose, and the game gets the square from Move.
type HumanPlayer struct {
	mark   board3d.Square
	chosen chan board3d.Cell
}

// NewHuman returns a person who plays mark.
func NewHuman(mark board3d.Square) *HumanPlayer {
	return &HumanPlayer{mark: mark, chosen: make(chan board3d.Cell, 1)}
}

// Mark returns the mark that the person places.
func (h *HumanPlayer) Mark() board3d.Square { return h.mark }

// Choose makes cell the person's next move. It never waits, and may be called from any
// goroutine. A second choice is ignored until the game has taken the first.
func (h *HumanPlayer) Choose(cell board3d.Cell) {
	select {
	case h.chosen <- cell:
	default:
	}
}

// Move waits until the person has chosen a square, or ctx ends.
func (h *HumanPlayer) Move(ctx context.Context, _ board3d.Board) (board3d.Cell, error) {
	select {
	case cell := <-h.chosen:
		return cell, nil
	case <-ctx.Done():
		return board3d.NoCell, ctx.Err()
	}
}
