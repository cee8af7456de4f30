package search

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/qubic"
)

// bookMoves returns the moves that the 4×4×4 book proves to win here.
func (e *engine) bookMoves() []board3d.Cell {
	if e.pos.shape != board3d.Qubic() {
		return nil
	}
	return qubic.BuiltIn().Moves(e.pos.qubic())
}

// outOfBook drops the moves after which the book would win for the opponent,
// unless all the others lose to threats or only put the choice off.
func (e *engine) outOfBook(moves []board3d.Cell) []board3d.Cell {
	if e.pos.shape != board3d.Qubic() {
		return moves
	}
	escape := false
	kept := slices.DeleteFunc(slices.Clone(moves), func(c board3d.Cell) bool {
		e.pos.play(c)
		defer e.pos.undo()
		inBook := len(e.bookMoves()) > 0
		escape = escape || (!inBook && !e.pos.canWinNow(e.pos.mover.other()) && e.threats(qubic.Unlimited) == nil)
		return inBook
	})
	if escape {
		return kept
	}
	return moves
}
