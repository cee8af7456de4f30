package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/player"
	"tictactoe3d/ui/internal/uitest"
)

func TestTheMenuBarHasEveryActionAndAPhoneReachesThemToo(t *testing.T) {
	menus := map[string][]string{
		"Game": {
			"New Game", "Undo", "Redo", "Resign…", "Open…", "Save As…", "Copy game", "Paste game",
			"Home", "My games", "Progress", "Players…",
		},
		"Coach": {"Hint", "Move values", "Threats", "Review this game", "Analyse", "Puzzles"},
		"View":  {"Classic dark", "Garden", "Hide the cube", "Mute", "Reduce motion", "Language…"},
		"Help":  {"Help", "Learn 3D", "About"},
	}
	playing(t, cubeGame, uitest.Phone, func(h *harness) {
		h.Press("Main menu")
		for title, labels := range menus {
			h.Press(title)
			for _, label := range labels {
				h.item(label)
				h.Find(label)
			}
		}
	})
}

func TestMoreListsOnlyWhatCanBeDoneNow(t *testing.T) {
	playing(t, "board: 3x3\nmoves: 1 4 2 5 3", uitest.Phone, func(h *harness) {
		h.Press("More")
		h.Expect("Review this game", "Moves", "Settings", "Help", "no Redo", "no Resign", "no Threats")
		h.Press("Close", "Undo", "More")
		h.Expect("Redo", "Resign", "Threats", "Move values")
		h.Press("Redo")
		h.expectMoves("1 4 2 5 3")
	})
}

func TestASmallBoardsMovesAreListedOnlyOnRequest(t *testing.T) {
	playing(t, twoPlayers+"5", uitest.Desktop, func(h *harness) {
		h.Expect("no 1. X")
		h.Press("More", "Moves")
		h.mark(1)
		h.Expect("1. X", "2. O")
		h.Press("More", "Moves")
		h.Expect("no 1. X")
	})
	playing(t, "board: 15x15\nmoves: 113", uitest.Desktop, func(h *harness) { h.Expect("1. X") })
}

func TestAWinLeadsToTheNextOpponent(t *testing.T) {
	playing(t, cubeGame, uitest.Phone, func(h *harness) {
		h.mark(21)
		h.Press("Next: Sharp")
		if level := h.match.Snapshot().Record.Setup.CPULevel(); level != player.Sharp {
			t.Errorf("the opponent is %v", level)
		}
		h.expectMoves("-")
	})
}

func TestHomeLeadsWithPlayAfterAGameAndKeepsTheLastOne(t *testing.T) {
	playing(t, twoPlayers+"1 4 2 5 3", uitest.Phone, func(h *harness) {
		h.Press("Home", "Last game")
		h.expectMoves("1 4 2 5 3")
		h.Press("Home", "Play again")
		h.Expect("to move")
		h.expectMoves("-")
	})
}

func TestProgressCountsOneWinInTheSingular(t *testing.T) {
	playing(t, cubeGame+" 21", uitest.Phone, func(h *harness) {
		h.choose("Progress")
		h.Expect("1\nwin\n", "0\nlosses\n")
	})
}

func TestAnOpenedSGFSaysWhoHasWhichMark(t *testing.T) {
	for moves, want := range map[string][]string{
		";B[hh];W[ii]": {"X: Anna (Black),", "O: Ben (White),"},
		";W[hh];B[ii]": {"X: Ben (White),", "O: Anna (Black),"},
	} {
		playing(t, cubeGame, uitest.Desktop, func(h *harness) {
			fyne.CurrentApp().Clipboard().SetContent("(;GM[4]SZ[15]PB[Anna]PW[Ben]" + moves + ")")
			h.choose("Paste game")
			h.Expect(want...)
		})
	}
}
