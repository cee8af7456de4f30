package play

import (
	"fmt"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/uitest"
)

// afterRun shows a game that X has won, as the last of so many that ended alike.
func afterRun(t *testing.T, players string, games int, test func(*uitest.Window, *Screen, *store.Store)) {
	playing(t, "board: 3x3\n"+players+"\nmoves: 1 4 2 5 3", func(w *uitest.Window, s *Screen) {
		saved, record := s.needs.Settings.(*store.Store), s.Record()
		for i := range games { // the one on the screen is counted once, by its ticket
			record.Ticket = fmt.Sprint("T", i)
			saved.AddResult(game.Finished{Game: record})
		}
		s.Update()
		test(w, s, saved)
	})
}

func TestWhenAnotherLevelIsOffered(t *testing.T) {
	for _, c := range []struct {
		players string
		games   int
		want    string
	}{
		{"o: cpu hard\nticket: T0", 2, "no Try"},
		{"o: cpu hard\nticket: T0", 3, "Three wins running. Try Sharp?"},
		{"o: cpu champion\nticket: T0", 4, "4 wins running. Try Impossible?"},
		{"x: cpu expert\nticket: T0", 3, "Three losses running. Try Crafty?"},
		{"o: cpu impossible\nticket: T0", 3, "no Try"},
		{"x: cpu easy\nticket: T0", 3, "no Try"},
		{"o: cpu hard", 3, "no Try"},
		{"ticket: T0", 3, "no Try"},
	} {
		afterRun(t, c.players, c.games, func(w *uitest.Window, _ *Screen, _ *store.Store) { w.Expect(c.want, "Play again") })
	}
}

func TestTheOfferStartsAGameAndKeepsTheLevel(t *testing.T) {
	afterRun(t, "x: cpu expert\nticket: T0", 3, func(w *uitest.Window, s *Screen, saved *store.Store) {
		w.Press("Three losses running")
		want := game.Setup{Shape: board3d.Flat(), X: game.CPU(player.Crafty), First: board3d.O}
		if got, level := s.Record().Setup, saved.Level(want.Shape); got != want || level != player.Crafty || !s.Now().Scored {
			t.Errorf("got %+v, and %v is remembered", got, level)
		}
		w.Expect("Your move", "no Try")
	})
}
