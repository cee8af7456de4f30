package lesson

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/uitest"
)

func TestAMissIsHelpedAndTheLastStepLeadsToAFirstGame(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		var started game.Setup
		w.Nav.Show(New(w.Host(), func(setup game.Setup) { started = setup }))
		for range 6 {
			w.Press(uitest.Square(board3d.Cube(), 9))
			for _, part := range w.Parts() {
				if strings.HasSuffix(part.Label, ", hint") {
					w.Press(part.Label)
				}
			}
			w.Key(fyne.KeyReturn)
		}
		w.Expect("You are ready!")
		if w.Press("Play a game"); started.Shape != board3d.Cube() || !started.AgainstCPU() {
			t.Errorf("started %+v", started)
		}
	})
}
