package lesson

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/uitest"
)

func TestAMissIsHelpedAndTheLastStepLeadsToTheGame(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		w.Nav.Show(New(w.Host()))
		for range 6 {
			w.Press(uitest.Square(board3d.Cube(), 9))
			for _, part := range w.Parts() {
				if strings.HasSuffix(part.Label, ", hint") {
					w.Press(part.Label)
				}
			}
			w.Key(fyne.KeyReturn)
		}
		if !slices.Equal(w.Went, []nav.Place{nav.Game}) {
			t.Errorf("went to %v from:\n%s", w.Went, w.Text())
		}
	})
}
