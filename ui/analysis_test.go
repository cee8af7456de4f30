package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/ui/internal/remote/remotetest"
	"tictactoe3d/ui/internal/uitest"
)

const twoVariations = ">Analyse|Analyse|Back|row 3, column 3|Back|Back|row 3, column 1"

var analysisScenes = []scene{
	{"analysis", missedBlock, "Why did I lose?|Back|Back|Back|middle level, row 1, column 1"},
	{"estimates", "board: 15x15\nmoves: 113 114 129", ">Review this game|More|Analyse"},
	{"variation", twoPlayers + "1 2 5 4", twoVariations},
	{"variations", twoPlayers + "1 2 5 4", twoVariations + "|Variations"},
	{"earlier-work", twoPlayers + "1 2 5 4", twoVariations + "|More|Board|Four in a row|More|Earlier work"},
	{"analysis-boards", cubeGame, "Home|Analyse|More|Board"},
	{"set-up", cubeGame, "Home|Analyse|Set up|top level, row 1, column 1|middle level, row 2, column 2"},
	{"upright-set-up", cubeGame, "Home|Analyse|More|Board|Four in a row|Set up|column 4, row 6|column 5, row 6"},
}

func TestAnalysingAScoredGameAsksAndThenOpensOnItsPosition(t *testing.T) {
	playing(t, twoPlayers+"1 2", uitest.Desktop, func(h *harness) {
		h.choose("Analyse")
		h.Press("Cancel")
		if !h.match.Snapshot().Record.Scored() {
			t.Error("Cancel made the game practice")
		}
		h.choose("Analyse")
		h.Press("Analyse")
		h.Expect("X wins in 3", h.square(2)+" O, last move")
		h.mark(9)
		h.Press("More", "Done")
		h.Expect("Practice")
		h.expectMoves("1 2")

		h.mark(5)
		h.choose("Analyse")
		h.Expect(h.square(5) + " X, last move")
		h.Press("Variations", "Variation 1")
		h.Expect(h.square(9) + " X, last move")
	})
}

func TestAGameBetweenTwoDevicesIsAnalysedOnlyWhenItIsOver(t *testing.T) {
	uitest.Run(t, func(t *testing.T) {
		lan := &remotetest.Network{}
		host := newDevice(t, lan, storageWith(twoPlayers), uitest.Desktop)
		guest := newDevice(t, lan, storageWith(twoPlayers), uitest.Desktop)
		guest.join(host.invite())
		host.sees("Your move")
		alternate(host, guest, 1, 4)
		for _, d := range []*device{host, guest} {
			d.choose("Analyse")
			d.Expect("when it is over", "no Best moves")
			d.Press("Close")
		}
		alternate(host, guest, 2, 5, 3)
		host.sees("in the winning line")
		host.choose("Analyse")
		host.Expect("Set up", "in the winning line")
	})
}

func TestAnAnalysisSurvivesARestart(t *testing.T) {
	playing(t, "board: 3x3\nmoves: 1 2", uitest.Phone, func(h *harness) {
		h.choose("Analyse")
		h.mark(5, 9)
		h.Press("Back", "Back")
		h.mark(7, 4)
		h.Press("Back")
		h.restart(nil)
		h.Expect("Variation 2", h.square(7)+" X, last move")
		h.Press("Variations", "Variation 1", "Home")
		h.restart(nil)
		h.Expect("no Set up")
		h.Press("Home", "Analyse")
		h.Expect("Variation 1", h.square(9)+" O, last move")
	})
}

func TestALinkFromAnAnalysisOpensAsThatAnalysis(t *testing.T) {
	playing(t, "board: 3x3\no: cpu hard\nmoves: 1 2", uitest.Desktop, func(h *harness) {
		h.choose("Analyse")
		h.mark(5)
		h.Press("Back")
		h.mark(7)
		h.files().CopyLink(h.shownGame(), "https://example.org/")
		link := fyne.CurrentApp().Clipboard().Content()

		h.storage = storageWith(twoPlayers + "5") // another device
		h.restart(nil)
		fyne.CurrentApp().Clipboard().SetContent(link)
		for range 2 {
			h.files().Paste()
			h.Settle()
		}
		h.Expect("Variation 2", h.square(7)+" X, last move")
		h.expectMoves("5")
		if kept := h.store.Analyses(); len(kept) != 1 || kept[0].Tree.Variations() != 2 {
			t.Errorf("%s left %v", link, kept)
		}
	})
}

func TestSetUpOnATouchScreenDoesNotAskForASecondTapOnAMarkThatIsPlaced(t *testing.T) {
	playing(t, "board: 15x15\nmoves:", uitest.Phone, func(h *harness) {
		h.choose("Analyse")
		h.Press("Set up")
		h.mark(113) // on so crowded a board, this only selects
		h.Expect("Tap again to place at h8")
		h.Pass(time.Second)
		h.mark(113)
		h.Expect("h8: X", "O to move", "no Tap again")
	})
}

func TestARecordOpenedAtTheStartSaysWhoWasWhite(t *testing.T) {
	playing(t, cubeGame, uitest.Desktop, func(h *harness) {
		record, _ := game.Parse([]byte("(;GM[4]PW[Tanaka];B[hh];W[ii])"))
		h.restart(&record)
		h.Expect("Black", "Tanaka (White)")
	})
}
