package mygames

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/uitest"
)

const (
	xWins       = "board: 3x3\nmoves: 1 4 2 5 3"
	oWins       = "board: 3x3\nmoves: 1 4 2 5 9 6"
	draw        = "board: 3x3\nmoves: 1 2 3 5 4 6 8 7 9"
	xWinsOnCube = "board: 3x3x3\nmoves: 1 4 2 5 3"
	easyIsO     = "o: cpu easy\n"
)

// library is the screen's store, and what the screen has asked for.
type library struct {
	*uitest.Window
	saved               *store.Store
	continued, reviewed game.Record
}

func withLibrary(t *testing.T, test func(*library)) {
	uitest.Alone(t, func(w *uitest.Window) {
		test(&library{Window: w, saved: store.Open(&storage.Memory{}, func() {})})
	})
}

// add stores a scored game, a minute after the last.
func (l *library) add(text string, people game.People) game.Record {
	l.T.Helper()
	record, err := game.ParseText(text)
	if err != nil {
		l.T.Fatal(err)
	}
	<-time.After(time.Minute)
	record.ID = game.NewID()
	record.People = people
	record.When = time.Now()
	record.Scoring = game.Scored
	l.saved.Begin(record, "")
	return record
}

func (l *library) addPair(x, o string) game.People {
	return game.People{X: l.saved.AddPlayer(x, 1).Person(), O: l.saved.AddPlayer(o, 2).Person()}
}

func (l *library) show(tab Tab) {
	l.Nav.Show(New(l.Nav, Needs{
		Store:     l.saved,
		CurrentID: func() string { return "" },
		Continue:  func(record game.Record) { l.continued = record },
		Delete:    l.saved.Delete,
		Review:    func(record game.Record) { l.reviewed = record },
	}, tab))
}

func (l *library) expectGames(want int) {
	l.T.Helper()
	if got := strings.Count(l.Text(), "Delete: "); got != want {
		l.T.Fatalf("%d games are listed, want %d:\n%s", got, want, l.Text())
	}
}

func TestGamesAreListedContinuedAndDeleted(t *testing.T) {
	withLibrary(t, func(l *library) {
		pair := l.addPair("Zoë", "Al")
		flat := l.add("board: 3x3\nmoves: 1", pair)
		l.add("board: 3x3x3\nmoves: 1", pair)
		resigned := l.add("board: 4x4x4\nmoves: 1\nresigned: o", pair)
		l.show(Unfinished)
		l.Press("Delete: 3×3×3 · Zoë and Al")
		l.Key(fyne.KeyReturn) // which takes the safe way
		l.expectGames(2)
		l.Press("Delete: 3×3×3 · Zoë and Al", "Delete", "Continue: 3×3 ·")
		l.expectGames(1)

		l.Press("Finished")
		l.Expect("Zoë won, as Al resigned")
		l.Press("Review")
		if l.continued.ID != flat.ID || l.reviewed.ID != resigned.ID {
			t.Errorf("continued %v, and reviewed %v", l.continued, l.reviewed)
		}
	})
}

func TestGamesAreNarrowedByPlayerBoardAndResult(t *testing.T) {
	withLibrary(t, func(l *library) {
		pair := l.addPair("Mia", "Leo")
		for _, text := range []string{xWins, oWins, draw, xWinsOnCube} {
			l.add(text, pair)
		}
		l.add(easyIsO+xWins, game.People{X: pair.X})
		l.add(easyIsO+oWins, game.People{X: pair.O})
		l.show(Finished)
		for _, c := range []struct {
			filter, option string
			games          int
		}{
			{"Player: Everyone", "Leo", 5},
			{"Result: Any result", "Lost", 3},
			{"Board: Any board", "3×3 ·", 2},
			{"Result: Lost", "Won", 1},
			{"Player: Leo", "Mia", 2},
			{"Result: Won", "Drawn", 1},
			{"Board: 3×3 ·", "3×3×3", 0},
		} {
			l.Press(c.filter, c.option)
			l.expectGames(c.games)
		}
		l.Expect("No game matches")
	})
}

func TestTheResultNarrowsOnlyFinishedGames(t *testing.T) {
	withLibrary(t, func(l *library) {
		l.add(easyIsO+xWins, game.People{X: l.saved.Player().Person()})
		l.show(Finished)
		l.Press("Result: ", "Lost", "Unfinished")
		l.Expect("An unfinished game waits here", "no Result: ")
	})
}

func TestSomebodyWhoPlaysAloneSeesNoPlayers(t *testing.T) {
	withLibrary(t, func(l *library) {
		l.show(Finished)
		l.Expect("no Result: ")
		l.add(easyIsO+xWins, game.People{X: l.saved.Player().Person()})
		for _, tab := range []Tab{Unfinished, Finished} {
			l.show(tab)
			l.Expect("no Player", "no Everyone")
		}
	})
}

func TestAFilterGoesWithTheLastOfItsGames(t *testing.T) {
	withLibrary(t, func(l *library) {
		pair := l.addPair("Mia", "Leo")
		l.add(xWins, pair)
		l.add(xWinsOnCube, pair)
		l.add(easyIsO+xWins, game.People{X: pair.X})
		l.show(Finished)
		l.Press("Board: ", "3×3×3", "Delete: ", "Delete")
		l.expectGames(2)

		l.Press("Player: ", "Leo")
		l.saved.DeletePlayer(pair.O.PlayerID)
		l.Nav.Top().Enter()
		l.Expect("Player: Everyone", "Mia and Leo")
		l.expectGames(2)
	})
}

func TestALongListHasPages(t *testing.T) {
	withLibrary(t, func(l *library) {
		oldest := l.add(xWinsOnCube, game.People{})
		for range rowsToAPage {
			l.add(xWins, game.People{})
		}
		l.show(Finished)
		l.Expect("Games 1 to 20 of 21")
		l.Press("Newer")
		l.expectGames(rowsToAPage)
		l.Press("Older", "Older", "Review")
		l.Expect("Games 21 to 21 of 21")
		if l.reviewed.ID != oldest.ID || l.reviewed.Setup.Shape != board3d.Cube() {
			t.Errorf("reviewed %v", l.reviewed)
		}
		l.Press("Delete: ", "Delete")
		l.expectGames(rowsToAPage)
		l.Expect("no Older")
	})
}
