package progress

import (
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/uitest"
)

const (
	xWins   = "board: 3x3\nmoves: 1 4 2 5 3"
	draw    = "board: 3x3\nmoves: 1 2 3 5 4 6 8 7 9"
	easyIsO = "o: cpu easy\n"
)

// library is the screen's store, and the game that the screen has asked for.
type library struct {
	*uitest.Window
	saved   *store.Store
	me      game.People // the current player, as X
	started game.Setup
}

func withLibrary(t *testing.T, test func(*library)) {
	uitest.Alone(t, func(w *uitest.Window) {
		saved := store.Open(&storage.Memory{}, func() {})
		test(&library{Window: w, saved: saved, me: game.People{X: saved.Player().Person()}})
	})
}

func (l *library) add(text string, people game.People, scoring game.Scoring) {
	l.T.Helper()
	record, err := game.ParseText(text)
	if err != nil {
		l.T.Fatal(err)
	}
	record.ID, record.People, record.Scoring = game.NewID(), people, scoring
	l.saved.Begin(record, "")
}

func (l *library) show() {
	l.Nav.Show(New(l.Nav, l.saved, board3d.Flat(), func(setup game.Setup, _ game.People) { l.started = setup }))
}

func TestScoredGamesGiveStarsAndARating(t *testing.T) {
	withLibrary(t, func(l *library) {
		l.add("o: cpu hard\n"+xWins, l.me, game.Practice)
		l.show()
		l.Expect("Hard · Stars: 0 of 2", "to get yours", "No scores yet", "Lessons 0 of ", "Puzzles solved: 0")

		l.add(easyIsO+xWins, l.me, game.Scored)
		l.add("o: cpu impossible\n"+draw, l.me, game.Scored)
		l.show()
		l.Expect("Easy · Stars: 1 of 2", "Impossible · Stars: 1 of 2", "in your last 2 games", "1\nwin\n")
		l.Press("Impossible")
		l.Expect("You have this star!", "A draw earns a star", "never loses here")
		l.Press("Close", "Board: ")
		l.Expect("Stars: 2 of 18", "Stars: 0 of 13", "Stars: 0 of 17")
		l.Press("3×3×3", "Crafty")
		l.Expect("No star", "always wins here")
	})
}

func TestAnyLevelCanBePlayedFromEitherSide(t *testing.T) {
	withLibrary(t, func(l *library) {
		l.show()
		l.Press("Next: Easy")
		if want := (game.Setup{Shape: board3d.Flat(), O: game.CPU(player.Easy), First: board3d.X}); l.started != want {
			t.Errorf("got %+v", l.started)
		}
		l.Press("Master", "Play second")
		if l.started.O.Level != player.Master || l.started.First != board3d.O {
			t.Errorf("got %+v", l.started)
		}
	})
}

func TestResettingLeavesWhatIsNotShown(t *testing.T) {
	withLibrary(t, func(l *library) {
		leo := l.saved.AddPlayer("Leo", 1).Person()
		l.add(easyIsO+xWins, l.me, game.Scored)
		l.add(easyIsO+xWins, game.People{X: leo}, game.Scored)
		l.add(easyIsO+"board: 3x3x3\nmoves: 1 4 2 5 3", l.me, game.Scored)
		l.add(xWins, l.me.With(board3d.O, leo), game.Scored)
		l.add(xWins, game.People{}, game.Scored)
		l.show()
		l.Expect("1\nX wins\n", "0\nLeo\n", "no Leo against")
		l.Press("Reset")
		l.Key(fyne.KeyReturn) // which takes the safe way
		l.Press("Reset", "Reset")
		l.Expect("No scores yet", "no Stars: 1", "to get yours")
		if left := l.saved.Tallies(store.Filter{}); len(left) != 2 {
			t.Errorf("left %+v", left)
		}
	})
}
