package newgame

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/uitest"
)

func TestSwappingSides(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		var got game.Names
		AskNames(w.Nav, game.Names{X: "Zoë", O: "Al"}, board3d.X, func(names game.Names) { got = names })
		w.Press("Swap sides", "Save")
		if got != (game.Names{X: "Al", O: "Zoë"}) {
			t.Errorf("got %+v", got)
		}
	})
}
