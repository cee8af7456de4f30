package sidegames

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/uitest"
)

func TestGuessingAndGivingUp(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		w.Nav.Show(NewGuess(w.Nav, rand.New(rand.NewPCG(1, 1)), w.Play))
		w.Tap("0", "1", "2", "3")
		w.Nav.TypedRune('4')
		w.Key(fyne.KeyReturn)
		w.Expect("01234", "1 attempt so far")
		w.Press("Guess")
		w.Expect("exactly five digits")
		w.Tap("5", "6", "7", "8", "9")
		w.Expect("no exactly five digits", "1 attempt so far")
		w.DoubleTap("Give up")
		w.Expect("That was the secret")
		w.Press("Play again")
		w.Expect("no 01234")
	})
}

func TestEveryQuickTapOnTheKeypadCounts(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		w.Nav.Show(NewGuess(w.Nav, rand.New(rand.NewPCG(1, 1)), w.Play))
		w.Tap("7", "7", "9", "9", "Delete", "Delete", "3", "3", "1", "Guess")
		w.Expect("77331")
	})
}
