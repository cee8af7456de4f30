package play

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/uitest"
)

// afterRun shows a game that X has won, as the last of so many that ended alike.
func afterRun(t *testing.T, players string, games int, test func(*uitest.Window, *Screen, *store.Store)) {
	playing(t, players+"\nboard: 3x3\nmoves: 1 4 2 5 3", func(w *uitest.Window, s *Screen) {
		saved, record := s.needs.Settings.(*store.Store), s.Record()
		for range games - 1 {
			record.ID = game.NewID()
			saved.Begin(record, "")
		}
		s.Update()
		w.Settle()
		test(w, s, saved)
	})
}

func TestWhatAResultBrings(t *testing.T) {
	for _, c := range []struct {
		players string
		games   int
		want    string
	}{
		{scored + "o: cpu hard", 1, "Next: Sharp"},
		{scored + "o: cpu hard", 1, "Your first win against Hard"},
		{scored + "o: cpu hard", 1, "Rating 1,013\n"},
		{scored + "o: cpu hard", 2, "(+"},
		{scored + "o: cpu champion", 4, "4 wins running"},
		{scored + "x: cpu hard", 1, "no Try"},
		{scored + "x: cpu hard", 2, "Try Moderate?"},
		{scored + "x: cpu hard", 2, "(−"},
		{"o: cpu hard", 1, "no Rating"},
		{scored + "o: cpu impossible", 3, "no Next"},
		{scored + "x: cpu easy", 3, "no Try"},
		{"o: cpu hard", 3, "no Next"},
		{scored, 3, "no Next"},
	} {
		afterRun(t, c.players, c.games, func(w *uitest.Window, _ *Screen, _ *store.Store) {
			w.Expect(c.want, "Play again")
		})
	}
}

func TestTheOfferStartsAGameAndKeepsTheLevel(t *testing.T) {
	afterRun(t, scored+"x: cpu hard", 2, func(w *uitest.Window, s *Screen, saved *store.Store) {
		w.Press("Try Moderate?")
		want := game.Setup{Shape: board3d.Flat(), X: game.CPU(player.Moderate), First: board3d.O}
		got, level := s.Record().Setup, saved.Level(want.Shape)
		if got != want || level != player.Moderate || !s.Record().Scored() {
			t.Errorf("got %+v, and %v is remembered", got, level)
		}
		w.Expect("Your move", "no Try")
	})
}
