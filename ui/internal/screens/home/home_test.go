package home

import (
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/uitest"
	"tictactoe3d/ui/internal/widgets/nav"
)

func TestHomeLeadsEverywhere(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		record := game.Record{Setup: game.DefaultSetup(), Moves: []board3d.Cell{13}}
		current := match.Snapshot{Record: record, Board: record.Board()}
		w.Nav.Show(New(w.Nav, current, store.Open(&storage.Memory{}, func() {})))
		w.Press("Continue", "New Game", "Daily puzzle", "Puzzles", "Analyse", "Progress", "My games")
		w.Press("Learn 3D", "Player: You", "Extras", "Die game", "Extras", "Guess game")
		want := []nav.Place{
			nav.Game, nav.NewGame, nav.DailyPuzzle, nav.Puzzles, nav.Analysis, nav.Progress, nav.MyGames,
			nav.Lesson, nav.Players, nav.Die, nav.Guess,
		}
		if !slices.Equal(w.Went, want) {
			t.Errorf("went to %v", w.Went)
		}
	})
}
