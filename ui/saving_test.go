package ui

import (
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/uitest"
)

func TestTheNextStartResumesOnEitherSidesTurn(t *testing.T) {
	playing(t, againstCPU, uitest.Desktop, func(h *harness) {
		h.choose("High contrast")
		h.mark(1)
		theme.Use(theme.Light)
		h.restart(nil)
		h.Expect(" is thinking")
		h.Press("Hint", "Hint")
		h.restart(nil)
		h.Expect("Your move", "Practice")
		h.expectMoves("1 5")
		if !theme.Current().Dark {
			t.Error("the theme was forgotten")
		}
	})
}

func TestAReplacedGameWaitsInMyGames(t *testing.T) {
	other := mustParse("board: 4x4\nmoves: 7")
	for name, replace := range map[string]func(*harness){
		"New Game": func(h *harness) {
			h.choose("New Game")
			h.Key(fyne.KeyReturn)
		},
		"the command line": func(h *harness) { h.restart(&other) },
		"Paste game": func(h *harness) {
			fyne.CurrentApp().Clipboard().SetContent(other.String())
			h.choose("Paste game")
		},
		"Try from here": func(h *harness) {
			plant(h.store, recordOf(h.store, "board: 4x4\nmoves: 7\nresigned: o"))
			h.choose("My games")
			h.Press("Finished", "Review", "Try from here")
		},
	} {
		playing(t, twoPlayers+"1 2", uitest.Desktop, func(h *harness) {
			replace(h)
			h.restart(nil)
			h.choose("My games")
			h.Press("Continue: 3×3 ·")
			h.expectMoves("1 2")
			if !h.match.Snapshot().Record.Scored() {
				t.Errorf("after %s it is no longer scored", name)
			}
		})
	}
}

func TestNoUnfinishedGameIsDropped(t *testing.T) {
	playing(t, twoPlayers+"5", uitest.Desktop, func(h *harness) {
		for range 100 {
			plant(h.store, recordOf(h.store, twoPlayers+"1"))
		}
		h.choose("New Game")
		h.Key(fyne.KeyReturn)
		h.expectMoves("-")
		h.Press("Home")
		h.Expect("101 games unfinished")
	})
}

func TestAHintOnAPastedCopyCostsTheOriginalItsScore(t *testing.T) {
	playing(t, againstCPU+"1 5", uitest.Desktop, func(h *harness) {
		original := h.match.Snapshot().Record.ID
		h.choose("Copy game", "Paste game", "Hint")
		h.Expect("a copy of a game in My games")
		h.Press("Hint")
		if h.storedGame(original).Scored() {
			t.Error("the hinted game scores")
		}
	})
}

type readOnly struct{ storage.Memory }

func (*readOnly) Lock() (func(), error) { return nil, errors.New("read-only file system") }

func TestFaultsOfTheDiskAreTold(t *testing.T) {
	playing(t, damagedLibrary, uitest.Desktop, func(h *harness) { h.Expect(libraryFile + ".damaged-1") })
	uitest.Run(t, func(t *testing.T) {
		h := launch(t, &readOnly{}, uitest.Desktop, nil)
		h.Key(fyne.KeyReturn)
		h.mark(14)
		h.Pass(time.Second)
		h.Expect("Not being saved: read-only file system", "Your move")
		for _, page := range []string{"Progress", "Puzzles"} {
			h.choose(page)
			h.Expect("Not being saved: read-only file system")
		}
	})
}

// browserDisk refuses every save while it is full, as a browser's storage does.
type browserDisk struct {
	*storage.Memory
	full atomic.Bool
}

func (d *browserDisk) Append(name string, size int64, data []byte) error {
	if d.full.Load() {
		return fault.New("browser-full", nil)
	}
	return d.Memory.Append(name, size, data)
}

func TestAFullBrowserIsNamedAndNoMoveIsLostOnceThereIsRoom(t *testing.T) {
	uitest.Run(t, func(t *testing.T) {
		disk := &browserDisk{Memory: storageWith(twoPlayers)}
		h := launch(t, disk, uitest.Phone, nil)
		disk.full.Store(true)
		h.mark(5)
		h.Expect("Not being saved: ", "the browser has no room left for this game")
		disk.full.Store(false)
		h.mark(1)
		h.Expect("no Not being saved")
		h.restart(nil)
		h.expectMoves("5 1")
	})
}

func TestQuittingEndsAllWork(t *testing.T) {
	playing(t, againstCPU, uitest.Desktop, func(h *harness) {
		h.choose("Garden")
		h.mark(1)
		h.finish()
		h.Pass(time.Millisecond)
		<-time.After(time.Hour)
		synctest.Wait()
		if h.Queue.Drain() || len(h.Heard) > 0 {
			t.Errorf("something still answers, or %v plays on", h.Heard)
		}
		h.expectMoves("1")
	})
}

func TestReviewingAFinishedCopyIsHelpToo(t *testing.T) {
	playing(t, twoPlayers+"1 5", uitest.Desktop, func(h *harness) {
		original := h.match.Snapshot().Record.ID
		h.choose("Copy game", "Paste game")
		h.match.Resign()
		h.choose("My games")
		h.Press("Finished", "Review", "Review")
		h.Expect("Try again")
		if h.storedGame(original).Scored() {
			t.Error("the game scores after its review")
		}
	})
}

func TestNewPlayersDoNotTakeOverTheLastGame(t *testing.T) {
	playing(t, twoPlayers+"1", uitest.Desktop, func(h *harness) {
		last, pair := h.match.Snapshot().Record.ID, addPair(h.store, "Al", "Bo")
		h.setPair(pair)
		h.Press("New", "2 players", "Swap sides", "Play")
		h.Expect("Bo to move")
		if people := h.storedGame(last).People; people != pair {
			t.Errorf("it is kept for %v", people)
		}
	})
}

func TestAnOpenedGameComesBeforeThePuzzleLeftInSight(t *testing.T) {
	playing(t, twoPlayers, uitest.Desktop, func(h *harness) {
		h.Press("Home", "Daily puzzle")
		h.restart(nil)
		h.Expect("Daily puzzle")
		h.restart(&game.Record{Setup: game.DefaultSetup()})
		h.restart(nil)
		h.Expect("Your move")
	})
}
