package ui

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/garden"
	"tictactoe3d/ui/internal/uitest"
)

func TestLeavingAGamePausesIt(t *testing.T) {
	playing(t, againstCPU+"1", uitest.Desktop, func(h *harness) {
		h.Key(fyne.KeyEscape)
		h.Expect("Resume", "New Game", "Home", "Help", "Quit")
		h.Tap("Home")
		h.Press("Extras", "Guess game", "7", "Home", "Extras", "Guess game")
		h.Expect("7  _")
		h.expectMoves("1")
		h.Press("Home", "Continue")
		h.Pass(time.Second)
		h.expectMoves("1 5")
	})
}

func TestShowMeReturnsToTheGameAsItWas(t *testing.T) {
	playing(t, "board: 3x3x3\nmoves: 14 1 2 26", uitest.Desktop, func(h *harness) {
		h.Press("Hint", "Show me", "Next", "Next")
		h.DoubleTap("Done")
		h.Expect("Player X to move", "Show me")
		h.expectMoves("14 1 2 26")
	})
}

func TestTheLessonIsOfferedAtTheFirstStartAlone(t *testing.T) {
	playing(t, "", uitest.Phone, func(h *harness) {
		h.Key(fyne.KeyReturn)
		h.Press("Learn 3D", "Skip", "Skip", "Skip", "Skip", "Skip", "Skip", "Play a game")
		h.Expect("Moderate", "Your move", "no Learn 3D")
		h.restart(nil)
		h.Expect("Your move", "no Learn 3D")
	})
}

func TestALossLeadsToItsReasonAndToAnotherTry(t *testing.T) {
	playing(t, missedBlock, uitest.Phone, func(h *harness) {
		h.Press("Why did I lose?", "Show me")
		h.Pass(time.Second)
		h.Expect("How O wins", "in the winning line")
		h.Press("Done", "Try again")
		h.Expect("Your move", "Practice")
		h.expectMoves("1 5") // move 3 threw the game away
	})
}

func TestCopyTakesTheGameUnderReview(t *testing.T) {
	playing(t, twoPlayers+"1 4 2 5", uitest.Desktop, func(h *harness) {
		h.mark(3)
		h.Press("Play again")
		h.choose("Review this game") // which has no moves
		h.Expect("O to move")
		h.choose("My games")
		h.Press("Finished", "Review")
		h.choose("Copy game")
		if !strings.Contains(fyne.CurrentApp().Clipboard().Content(), "moves: 1 4 2 5 3") {
			t.Errorf("copied %q", fyne.CurrentApp().Clipboard().Content())
		}
		h.Press("Done")
		h.Expect("X won, across row 1")
	})
}

func TestSceneryMovesOnlyWhenItShould(t *testing.T) {
	playing(t, twoPlayers, uitest.Desktop, func(h *harness) {
		for i, step := range []struct {
			do    func()
			moves bool
		}{
			{func() {}, false},
			{func() { h.choose("Garden") }, true},
			{func() { h.setInFront(false) }, false},
			{func() { h.setInFront(true) }, true},
			{func() { h.Pass(8 * time.Second) }, true},
			{func() { h.Pass(2 * time.Second) }, false},
			{func() { h.Key(fyne.KeyUp) }, true},
			{func() { h.choose("Reduce motion") }, false},
		} {
			step.do()
			h.Pass(2 * garden.FrameTime)
			<-time.After(garden.FrameTime)
			synctest.Wait()
			if h.Queue.Drain() != step.moves {
				t.Errorf("step %d: want the scenery to move: %v", i, step.moves)
			}
		}
	})
}

func TestMute(t *testing.T) {
	playing(t, twoPlayers, uitest.Desktop, func(h *harness) {
		h.choose("Mute")
		h.mark(1, 1)
		if len(h.Heard) > 0 {
			t.Errorf("heard %v", h.Heard)
		}
	})
}

func TestHelpDescribesTheBoardInSight(t *testing.T) {
	playing(t, twoPlayers, uitest.Desktop, func(h *harness) {
		h.choose("Learn 3D", "Help")
		h.Expect("This board: 3×3×3 ·")
		h.Press("Close")
		h.choose("Home")
		h.Key(fyne.KeyF1)
		h.Expect("This board: 3×3 ·")
	})
}

func TestTheGamesMenuItemsAreGreyElsewhere(t *testing.T) {
	playing(t, "board: 3x3\nmoves: 5", uitest.Desktop, func(h *harness) {
		h.choose("Home", "Undo")
		if !h.item("Undo").Disabled {
			t.Error("Undo is offered on the home screen")
		}
		h.Press("Continue")
		if h.item("Undo").Disabled {
			t.Error("Undo is not offered in the game")
		}
		h.expectMoves("5")
	})
}

func TestHomeIsOneTapFromEveryScreen(t *testing.T) {
	for _, s := range scenes {
		s.visit(t, uitest.Phone, galleryThemes[:1], func(h *harness, _ theme.Name) {
			if h.Canvas().Overlays().Top() == nil && !strings.HasPrefix(s.name, "home") {
				h.Press("Home")
				h.Expect("Daily puzzle", "Extras")
			}
		})
	}
}

func TestTappingANameAsksWhoIsPlaying(t *testing.T) {
	playing(t, againstCPU, uitest.Desktop, func(h *harness) {
		h.Press("X: ", "Edit: You")
		h.enterName("Al")
		h.Press("Close")
		h.Expect("X: Al,")
	})
	playing(t, twoPlayers, uitest.Desktop, func(h *harness) {
		h.Press("X: ", "X: Guest", "Add a player")
		h.enterName("Al")
		h.Press("Save")
		h.Expect("Al to move")
	})
}

func TestMenusShowTheirShortcuts(t *testing.T) {
	playing(t, twoPlayers, uitest.Desktop, func(h *harness) {
		if item := h.item("New Game"); item.Shortcut == nil && !strings.HasSuffix(item.Label, "Ctrl+N") {
			t.Errorf("the item is %q", item.Label)
		}
	})
}

// Each theme that Fyne is given costs megabytes for good.
func TestFyneIsGivenOnlyOneTheme(t *testing.T) {
	playing(t, twoPlayers, uitest.Desktop, func(h *harness) {
		settings := fyne.CurrentApp().Settings()
		first := settings.Theme()
		h.choose("Classic dark")
		if settings.Theme() != first || !theme.Current().Dark {
			t.Error("the theme was replaced, or has not changed")
		}
	})
}
