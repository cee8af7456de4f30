// Package book consults the opening book of 4×4×4. Other boards have none.
package book

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/bitboard"
	"tictactoe3d/player/search/internal/position"
	"tictactoe3d/player/search/internal/qubic"
	"tictactoe3d/player/search/internal/threats"
)

// Moves returns the moves that the book proves to win in p.
func Moves(p *position.Position) []board3d.Cell {
	if p.Shape != board3d.Qubic() {
		return nil
	}
	return movesIn(p.Qubic())
}

func movesIn(p bitboard.Position) []board3d.Cell {
	if p.Mover.Size() != p.Opponent.Size() { // it is the first player's
		return nil
	}
	return qubic.BuiltIn().Moves(p)
}

// WinsEarly reports whether the book proves a 4×4×4 position won. It looks only at
// the opening, where that costs less than a proof would.
func WinsEarly(p bitboard.Position) bool { return p.Mover.Size() <= 4 && movesIn(p) != nil }

// Avoid drops the moves after which the book would win for the opponent,
// unless all the others lose to threats or only put the choice off.
func Avoid(p *position.Position, threatWin threats.Search, moves []board3d.Cell) []board3d.Cell {
	if p.Shape != board3d.Qubic() {
		return moves
	}
	escape := false
	kept := slices.DeleteFunc(slices.Clone(moves), func(c board3d.Cell) bool {
		p.Play(c)
		defer p.Undo()
		inBook := len(Moves(p)) > 0
		escape = escape || (!inBook && !p.CanWinNow(p.Mover.Other()) && threatWin(bitboard.Unlimited) == nil)
		return inBook
	})
	if escape {
		return kept
	}
	return moves
}
