package settings

import (
	"testing"

	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/uitest"
)

func TestEachChoiceIsStoredAndShown(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		saved := store.Open(&storage.Memory{}, func() {})
		Open(w.Nav, saved)
		w.Press("Garden", "Mute", "Reduce motion", "Reduce motion", "Close")
		Open(w.Nav, saved)
		w.Expect("Garden, chosen", "Mute, on", "Reduce motion, off")
	})
}
