package settings

import (
	"slices"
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

func TestMuteIsOfferedOnlyWithSound(t *testing.T) {
	for _, hasSound := range []bool{true, false} {
		offered := slices.ContainsFunc(switches(hasSound), func(s Switch) bool { return s.Label == "settings.mute" })
		if offered != hasSound {
			t.Errorf("sound: %t, but Mute: %t", hasSound, offered)
		}
	}
}
