package ui

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/ui/internal/remote/remotetest"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/uitest"
)

func TestOneTapAnywhereInAFramesColumnDropsADisc(t *testing.T) {
	for _, size := range []fyne.Size{uitest.Desktop, uitest.Phone} {
		playing(t, fourInARow, size, func(h *harness) {
			h.mark(4, 39, 18)
			h.Expect("X played column 4.", "column 4, row 3: X, last move", "column 4, row 4: blank\n")

			top := h.Find(h.square(4))
			pitch := top.Size().Height
			for _, rows := range []float32{-1, 5.7} { // above the frame, and on the column's number
				h.Pass(time.Second)
				test.TapCanvas(h.Canvas(), top.Centre().AddXY(0, rows*pitch))
				h.Settle()
			}
			h.mark(39, 25)
			h.Expect("That column is full.")
			h.expectMoves("39 32 25 18 11 4")
			if !slices.Contains(h.Heard, sound.Disc) {
				t.Errorf("heard %v", h.Heard)
			}
		})
	}
}

func TestADoubleTapInAColumnIsOneDisc(t *testing.T) {
	playing(t, fourInARow, uitest.Phone, func(h *harness) {
		h.mark(4)
		h.Pass(200 * time.Millisecond)
		h.Tap(h.square(32))
		h.expectMoves("39")
		h.Tap(h.square(33))
		h.expectMoves("39 40")
	})
}

func TestTheKeyboardMovesByColumn(t *testing.T) {
	playing(t, fourInARow, uitest.Desktop, func(h *harness) {
		h.Key(fyne.KeyRight, fyne.KeyLeft, fyne.KeyUp)
		h.Expect("column 3, row 1: blank, selected")
		h.Key(fyne.KeyReturn)
		h.Expect("column 3, row 2: blank, selected", "1. X column 3")
		h.Hold(fyne.KeyLeft, 5)
		h.Key(fyne.KeySpace, fyne.Key8, fyne.Key0, fyne.Key7, fyne.Key7)
		h.Hold(fyne.Key4, 5)
		h.expectMoves("38 36 42 35 39")
	})
}

func TestTheKeyboardMovesByPeg(t *testing.T) {
	playing(t, dropFour, uitest.Desktop, func(h *harness) {
		h.Key(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyLeft, fyne.KeyReturn)
		h.Key(fyne.Key1, fyne.Key4, fyne.KeyReturn, fyne.Key3, fyne.KeyReturn)
		h.expectMoves("62 46 51")
	})
}

func TestOnAWideFrameEnterPlaysTheColumnThatWasTyped(t *testing.T) {
	playing(t, "board: 20x3\ngravity: yes\nmoves:", uitest.Desktop, func(h *harness) {
		h.Key(fyne.Key2, fyne.Key0, fyne.KeyReturn, fyne.Key1, fyne.KeyReturn, fyne.Key2, fyne.Key5, fyne.KeyReturn)
		h.expectMoves("60 41 45")
	})
}

func TestTheArrowsReachEveryCornerOfARectangle(t *testing.T) {
	for _, board := range []string{"3x20", "20x3"} {
		playing(t, "board: "+board+"\nmoves:", uitest.Desktop, func(h *harness) {
			for _, keys := range [][]fyne.KeyName{{fyne.KeyDown, fyne.KeyRight}, {fyne.KeyUp, fyne.KeyLeft}} {
				h.Hold(keys[0], 20)
				h.Hold(keys[1], 20)
				h.Key(fyne.KeyReturn)
			}
			h.expectMoves("60 1")
		})
	}
}

func TestTheCoachNamesColumnsAndPegs(t *testing.T) {
	playing(t, fourInARow+"36 39 29 40 22", uitest.Desktop, func(h *harness) {
		h.Press("Hint")
		h.Expect("The star blocks X's line down column 1.", "The star is at column 1.")
	})
	playing(t, lostUpright, uitest.Desktop, func(h *harness) {
		h.Press("Why did I lose?")
		h.Expect("The star is at column ")
	})
	playing(t, dropFour+"54", uitest.Desktop, func(h *harness) {
		h.Expect("1. X peg 6", "X played peg 6 (row 2, column 2).")
	})
}

func TestInSetUpADiscFallsAndATapOnItTakesItOut(t *testing.T) {
	playing(t, cubeGame, uitest.Desktop, func(h *harness) {
		h.Press("Home", "Analyse", "More", "Board", "Four in a row", "Set up")
		h.Press("column 4, row 6", "Place O", "column 4, row 6")
		h.Expect("column 4, row 1: X", "column 4, row 2: O", "X to move")
		h.Press("column 4, row 1", "column 5, row 6", "Place X", "column 6, row 6", "column 7, row 6")
		h.Expect("Nothing holds up the mark at column 4, row 2.")
	})
}

func TestFourInARowIsPlayedBetweenTwoDevicesAndKeptOnBoth(t *testing.T) {
	uitest.Run(t, func(t *testing.T) {
		lan := &remotetest.Network{}
		host := newDevice(t, lan, storageWith(twoPlayers), uitest.Desktop)
		guest := newDevice(t, lan, storageWith(twoPlayers), uitest.Phone)
		host.choose("New Game")
		host.Press("2 players", "Two devices", "More boards", "Four in a row", "Play")
		guest.join(host.link())
		host.sees("Your move")
		alternate(host, guest, 4, 5, 4, 5, 4, 5, 4)
		for _, d := range []*device{guest, host} {
			d.sees("Down column 4.", "column 4, row 4: X, last move, in the winning line")
			d.choose("My games")
			d.Press("Finished")
			d.Expect("Four in a row")
		}
	})
}

func TestAPuzzleOnTheFrameNamesItsColumn(t *testing.T) {
	playing(t, cubeGame, uitest.Phone, func(h *harness) {
		h.choose("Puzzles")
		h.Press("Four in a row", "Hint")
		h.Expect("Play the star: column ")
	})
}
