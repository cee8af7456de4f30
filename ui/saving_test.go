package ui

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/look"
)

func TestTheNextStartResumesOnEitherSidesTurn(t *testing.T) {
	first := playing(t, flatAgainstCPU, usualSize)
	first.choose("Garden")
	first.tap(1)
	first.store.Flush() // and then it is killed

	second := launch(t, first.shelf, usualSize)
	defer second.quit()
	second.expect("The CPU is thinking")
	second.settle()
	second.press("Hint")
	second.settle()
	if second.expectMoves("1 5"); !look.Current().Garden {
		t.Error("the theme was forgotten")
	}

	third := launch(t, first.shelf, usualSize)
	defer third.quit()
	third.expect("Your move", "Practice game")
}

func TestFaultsOfTheDiskAreTold(t *testing.T) {
	h := playing(t, "not a game", usualSize)
	h.expect("current.ttt.damaged-1")

	h = launch(t, &memoryShelf{failure: errors.New("read-only file system")}, usualSize)
	defer h.quit()
	h.key(fyne.KeyReturn)
	h.tap(14)
	h.settle()
	h.expect("Not being saved: read-only file system", "Your move")
	for _, page := range []string{"Statistics", "Puzzles"} {
		h.choose(page)
		h.expect("Not being saved: read-only file system")
	}
}

func TestCopyPasteAndSaveAs(t *testing.T) {
	h := playing(t, flatTwoPlayers+"1 2", usualSize)
	h.choose("Copy game")
	copied := h.native.Clipboard().Content()
	h.tap(3)
	h.native.Clipboard().SetContent("board: 3x3\nmoves: 1 1")
	h.choose("Paste game")
	h.expect("Line 2: move 2: square 1 is taken.")
	h.expectMoves("1 2 3")
	h.press("Close")
	h.native.Clipboard().SetContent(copied + "ticket: FORGED")
	h.choose("Paste game")
	h.expect("Practice game")
	h.expectMoves("1 2")

	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	h.choose("Save As…")
	h.key(fyne.KeyReturn)
	h.settle()
	if saved, err := os.ReadFile(filepath.Join(home, "game-2027-01-04-1200.ttt")); string(saved) != copied {
		t.Errorf("saved %q, %v", saved, err)
	}
	h.choose("Save As…")
	h.key(fyne.KeyReturn)
	h.expect("already exists")
}

func TestNamesArePlainText(t *testing.T) {
	h := playing(t, flatTwoPlayers, usualSize)
	h.store.ChangeSettings(func(s *store.Settings) { s.NameX = "**Zoë**\n<b>%s" + strings.Repeat("!", 5000) })
	h.choose("Players' names…")
	h.press("Save")
	h.expect("**Zoë** <b>%s!!", "! to move", "Player O")
}

func TestStatisticsResetAndFinishedGames(t *testing.T) {
	h := playing(t, flatTwoPlayers+"1 4 2 5", usualSize)
	h.tap(3)
	h.choose("Statistics")
	h.expect("3×3 · three in a row · two players", "1\nX wins")
	h.press("Reset")
	if h.key(fyne.KeyReturn); h.tally().Wins != 1 {
		t.Error("Enter reset the scores")
	}
	h.press("Reset", "Reset")
	h.expect("No scores yet")
	h.press("Games", "Open")
	h.expect("Review: move 5 of 5")
	h.game.game = h.game.game.Rematch()
	if h.choose("Copy game"); !strings.Contains(h.native.Clipboard().Content(), "moves: 1 4 2 5 3") {
		t.Errorf("copied %q from the review", h.native.Clipboard().Content())
	}
}

func TestAGameReplacedByAnOpenedOneCanBeBroughtBack(t *testing.T) {
	h := playing(t, flatTwoPlayers+"1 2", usualSize)
	h.native.Clipboard().SetContent("board: 4x4\no: cpu\nmoves: 7")
	for range 2 {
		h.choose("Paste game")
		h.settle()
	}
	h.expect("has replaced your unfinished one", "Practice game")
	h.press("Bring back")
	if h.expectMoves("1 2"); h.game.game.Practice() || strings.Contains(h.text(), "Bring back") {
		t.Errorf("after bringing it back:\n%s", h.text())
	}
}

func TestGamesThatTheCPUPlaysForXAreNeverScored(t *testing.T) {
	h := playing(t, "board: 3x3\nx: cpu hard\no: cpu easy\nticket: T\nmoves:", usualSize)
	for range 3 {
		h.settle()
		h.press("Play again")
	}
	if scores := h.store.Scores(); len(scores.Tallies) > 0 || len(scores.Recent) != 3 {
		t.Errorf("scores %+v", scores)
	}
}

func TestQuittingEndsAllWork(t *testing.T) {
	for name, busy := range map[string]func(*harness){
		"thinking": func(h *harness) { h.tap(2) },
		"rolling": func(h *harness) {
			h.showDie()
			h.die.bet.Run = 12
			h.press("Throw")
		},
	} {
		h := launch(t, &memoryShelf{}, usualSize)
		h.brain.Limits.Nodes = 0 // only a cancel can end these
		var running sync.WaitGroup
		h.spawn = running.Go
		h.press("Custom", "Impossible", "Start")
		busy(h)
		h.quit()
		if running.Wait(); len(h.heard) > 0 {
			t.Errorf("%s: a sound plays on", name)
		}
	}
}
