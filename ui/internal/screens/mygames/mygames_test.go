package mygames

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/uitest"
)

func TestGamesAreListedContinuedAndDeleted(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		saved := store.Open(&storage.Memory{}, func() {})
		m := match.New(match.Options{Store: saved, Observe: func(match.Snapshot) {}, CPU: match.CPUOptions{Random: rand.New(rand.NewPCG(1, 1))}})
		m.Resume()
		defer m.Close()
		m.Rename(game.Names{X: "Zoë", O: "Al"})
		for _, shape := range []*board3d.Shape{board3d.Flat(), board3d.Cube(), board3d.Qubic()} {
			m.Start(game.Setup{Shape: shape, First: board3d.X})
			_ = m.Play(0)
		}
		m.Resign()
		var reviewed game.Record
		w.Nav.Show(New(w.Nav, saved, m, func(r game.Record) { reviewed = r }, Unfinished))
		w.Press("Delete: 3×3×3 · Zoë and Al", "Delete", "Continue: 3×3 ·")
		if now := m.Snapshot(); len(saved.Kept()) > 0 || now.Board.Shape() != board3d.Flat() || !now.Scored {
			t.Errorf("kept %v, playing %v", saved.Kept(), now.Record)
		}

		w.Press("Finished")
		w.Expect("X won, as O resigned")
		w.Press("Review", "Statistics")
		w.Expect("Al and Zoë", "0\nAl\n1\nZoë")
		w.Press("Reset")
		w.Key(fyne.KeyReturn) // which takes the safe way
		w.Press("Reset", "Reset")
		if w.Expect("No scores yet"); reviewed.Setup.Shape != board3d.Qubic() {
			t.Errorf("reviewed %v", reviewed)
		}
	})
}
