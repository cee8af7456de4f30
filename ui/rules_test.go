package ui

import (
	"slices"
	"testing"

	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/uitest"
)

func TestATapAnywhereInAColumnPlaysIt(t *testing.T) {
	playing(t, dropFour, uitest.Desktop, func(h *harness) {
		h.Expect("level 1, row 1, column 1: blank, a mark would fall past here")
		h.mark(1, 49, 17, 33)
		h.expectMoves("49 33 17 1")
		if !slices.Contains(h.Heard, sound.Drop) {
			t.Errorf("heard %v", h.Heard)
		}
		h.mark(17)
		h.Expect("That peg is full.")
		h.expectMoves("49 33 17 1")
	})
}

func TestOnAPhoneATapFirstShowsWhereTheMarkWillLand(t *testing.T) {
	playing(t, dropFour+"50", uitest.Phone, func(h *harness) {
		h.mark(2)
		h.Expect("Tap again to place at peg 2 (row 1, column 2).")
		h.expectMoves("50")
		h.mark(18)
		h.mark(49)
		h.expectMoves("50 34 49")
	})
}

func TestUnderMostLinesPlayGoesOnAndTheLinesAreCounted(t *testing.T) {
	playing(t, "board: 3x3x3\ngoal: most lines\nmoves: 1 10 2 11", uitest.Desktop, func(h *harness) {
		h.mark(3)
		h.Expect("X: Player X, 0 wins, 1 line", "O: Player O, 0 wins, to move, 0 lines")
		h.Expect("top level, row 1, column 1: X, in a full line", "no Play again")
		h.mark(12)
		h.Expect("O: Player O, 0 wins, 1 line", "top level, row 1, column 1: X, in a full line")
	})
}
