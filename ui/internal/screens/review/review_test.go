package review

import (
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/uitest"
)

func TestAMistakeIsFlaggedAndPlayedOnFrom(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		record, _ := game.Parse([]byte("board: 3x3\nmoves: 1 2 5 9 4 7 6"))
		var from game.Record
		w.Nav.Push(New(w.Host(), record, func(r game.Record) { from = r }))
		w.Settle()
		w.Expect("Move 7 of 7", "with their faults")
		w.Key(fyne.KeyHome, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
		w.Press("More", "Moves", "3. X", "More", "Moves")
		w.Expect("2. O 1·2 mistake")
		w.Press("Close", "Back")
		w.Expect("throws away a draw", "row 2, column 2: blank, hint", "X wins in 3")
		if w.Press("Try from here"); board3d.FormatMoves(from.Moves) != "1" {
			t.Errorf("played on from %v", from)
		}
	})
}
