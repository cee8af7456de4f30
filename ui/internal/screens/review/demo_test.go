package review

import (
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/uitest"
)

func TestAWinPlaysItselfUntilThePlayerSteps(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		board, _ := board3d.ParsePosition(board3d.Cube(), "14 1")
		w.Nav.Push(NewDemo(w.Host(), new(coach.Knowledge), board, 1))
		w.Expect("Working it out", "no Step 0")
		w.Pass(time.Second)
		w.Expect("How X wins", "Step 1 of 5")
		w.Pass(stepTime)
		w.Tap("Next")
		w.Pass(time.Minute)
		w.Expect("Step 3 of 5")
		w.DoubleTap("Next")
		w.Expect("Step 5 of 5", "in the winning line")
		w.Press("Done")
		w.Expect("Beneath")
	})
}
