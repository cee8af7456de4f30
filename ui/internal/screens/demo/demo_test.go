package demo

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/uitest"
)

func TestAWinIsSteppedThrough(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		board, _ := board3d.ParsePosition(board3d.Cube(), "14 1 2 26")
		w.Nav.Push(New(w.Host(), board, 4, search.Limits{}))
		w.Expect("Working it out", "no Step 0")
		w.Press("Next")
		w.DoubleTap("Next")
		w.Expect("Step 3 of 3", "in the winning line")
		w.Press("Done")
		w.Expect("Beneath")
	})
}
