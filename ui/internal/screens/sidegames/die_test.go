package sidegames

import (
	"math/rand/v2"
	"testing"

	"tictactoe3d/ui/internal/uitest"
)

func TestARunIsThrownAndToldInPlainWords(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		w.Nav.Show(NewDie(w.Nav, w.Queue.Worker(), rand.New(rand.NewPCG(1, 1)), w.Play))
		w.Press("Face 5", "Throw")
		w.Expect("42\nto expect", "The 5 came up 2 times running.")
		w.Press("Decrease", "Throw")
		w.Expect("The 5 came up. ", "Just once")
		w.Press("Decrease")
		w.Expect("A run is 1 to 12 long.")
	})
}

func TestLeavingPausesAThrowAndCancelEndsIt(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		s := NewDie(w.Nav, w.Queue.Worker(), rand.New(rand.NewPCG(1, 1)), w.Play)
		w.Nav.Show(s)
		s.throwOrCancel()
		s.throwOrCancel()
		w.Settle()
		w.Expect("Cancelled", "no came up")
		s.throwOrCancel()
		s.Leave()
		w.Settle()
		w.Expect("Throwing")
		s.Enter()
		w.Settle()
		w.Expect("came up")
	})
}
