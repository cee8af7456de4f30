package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/uitest"
)

const (
	// secondHalf is the usual time between the halves of a double tap.
	secondHalf = 180 * time.Millisecond
	// humanMoment is about the least time in which another player can reach the same spot.
	humanMoment = 450 * time.Millisecond

	emptyDropFour = "board: 4x4x4\ngravity: yes\nmoves:"
)

// pointer is one way in which a tap reaches the window.
type pointer struct {
	name string
	size fyne.Size
	tap  func(h *harness, at fyne.Position)
}

var (
	mousePointer   = pointer{name: "mouse", size: uitest.Desktop, tap: (*harness).clickAt}
	phonePointer   = pointer{name: "phone", size: uitest.Phone, tap: (*harness).clickAt}
	browserPointer = pointer{name: "browser", size: uitest.Phone, tap: (*harness).touchAt}
	everyPointer   = []pointer{mousePointer, phonePointer, browserPointer}
)

func (h *harness) clickAt(at fyne.Position) {
	test.TapCanvas(h.Canvas(), at)
	h.Settle()
}

func (h *harness) touchAt(at fyne.Position) {
	hand := h.hand()
	hand.Down(0, at)
	hand.Up(0, at)
	h.Settle()
}

// tapInTurn waits for any earlier gesture to end, and then taps each place with a gap between them.
func (p pointer) tapInTurn(h *harness, gap time.Duration, places ...fyne.Position) {
	h.Pass(time.Second)
	for _, at := range places {
		p.tap(h, at)
		h.Pass(gap)
	}
}

// withEveryPointer runs a subtest on a saved game for each pointer.
func withEveryPointer(t *testing.T, saved string, run func(h *harness, p pointer)) {
	for _, p := range everyPointer {
		t.Run(p.name, func(t *testing.T) {
			playing(t, saved, p.size, func(h *harness) { run(h, p) })
		})
	}
}

func (h *harness) centreOf(square int) fyne.Position { return h.Find(h.square(square)).Centre() }

// acrossTheEdge returns two places 14 px apart, one in a square and one in the square to its right.
func (h *harness) acrossTheEdge(square int) (inside, beyond fyne.Position) {
	part := h.Find(h.square(square))
	edge := part.Centre().AddXY(part.Size().Width/2, 0)
	return edge.SubtractXY(7, 0), edge.AddXY(7, 0)
}

func (h *harness) expectMoveCount(want int) {
	h.T.Helper()
	if moves := h.match.Snapshot().Record.Moves; len(moves) != want {
		h.T.Fatalf("%d moves were played, want %d", len(moves), want)
	}
}

func TestADoubleOrTripleTapInDropFourDropsOneMark(t *testing.T) {
	withEveryPointer(t, emptyDropFour, func(h *harness, p pointer) {
		first, second := h.centreOf(49), h.centreOf(52)
		p.tapInTurn(h, secondHalf, first, first)
		h.expectMoves("49")
		h.Expect("no Tap again")
		p.tapInTurn(h, 250*time.Millisecond, second, second, second)
		h.expectMoves("49 52")
	})
}

func TestADoubleClickOnTheToyDropsOneBead(t *testing.T) {
	playing(t, emptyDropFour, uitest.Desktop, func(h *harness) {
		// The clicks go down the length of a peg, and each pair is one move.
		for i, down := range []float32{0, 40, 80} {
			at := h.centreOf(4).AddXY(0, down)
			mousePointer.tapInTurn(h, secondHalf, at, at)
			h.expectMoveCount(i + 1)
		}
		h.expectMoves("52 36 20")
	})
}

func TestADoubleTapThatSlipsIntoTheNextSquarePlaysOneMark(t *testing.T) {
	withEveryPointer(t, twoPlayers, func(h *harness, p pointer) {
		inside, beyond := h.acrossTheEdge(4)
		p.tapInTurn(h, secondHalf, inside, beyond)
		h.expectMoves("4")
	})
	playing(t, "board: 15x15\nmoves:", uitest.Desktop, func(h *harness) {
		inside, beyond := h.acrossTheEdge(113)
		mousePointer.tapInTurn(h, secondHalf, inside, beyond)
		h.expectMoves("113")
	})
}

// The phone driver reports a finger that slides as a drag, and ends the drag only when it has coasted to rest.
func TestASecondHalfThatSlidesAndIsReportedLatePlaysNothing(t *testing.T) {
	playing(t, twoPlayers, uitest.Phone, func(h *harness) {
		inside, beyond := h.acrossTheEdge(4)
		phonePointer.tapInTurn(h, secondHalf, inside)
		hand := h.hand()
		hand.Down(0, beyond)
		hand.Move(0, beyond.AddXY(14, 0))
		h.Pass(400 * time.Millisecond)
		hand.Up(0, beyond.AddXY(14, 0))
		h.Settle()
		h.expectMoves("4")
	})
}

func TestADoubleTapOnAFreeSquareDrawsNoComplaint(t *testing.T) {
	withEveryPointer(t, twoPlayers, func(h *harness, p pointer) {
		at := h.centreOf(5)
		p.tapInTurn(h, secondHalf, at, at.AddXY(35, 0))
		h.expectMoves("5")
		h.Expect("no That square is taken")
		if slices.Contains(h.Heard, sound.Refused) {
			h.T.Errorf("heard %v", h.Heard)
		}
		p.tapInTurn(h, 0, at)
		h.Expect("That square is taken")
	})
}

func TestOnACrowdedBoardADoubleTapSelectsAndPlacesOnce(t *testing.T) {
	for _, p := range []pointer{phonePointer, browserPointer} {
		playing(t, "board: 15x15\nmoves:", p.size, func(h *harness) {
			inside, beyond := h.acrossTheEdge(113)
			p.tapInTurn(h, secondHalf, inside, inside, beyond, beyond)
			h.expectMoves("113")
			h.Expect("no Tap again")
		})
	}
}

func TestAScreenReadersDoublePressDropsOneMark(t *testing.T) {
	playing(t, emptyDropFour, uitest.Desktop, func(h *harness) {
		h.Press(h.square(49))
		h.Pass(secondHalf)
		h.Tap(h.square(49))
		h.expectMoves("49")
	})
}

func TestABouncedKeyDropsOneMark(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeyReturn, fyne.KeySpace} {
		playing(t, emptyDropFour, uitest.Desktop, func(h *harness) {
			h.Key(fyne.KeyDown, key)
			h.Pass(60 * time.Millisecond)
			h.Hold(key, 0)
			h.expectMoveCount(1)
			h.Pass(humanMoment)
			h.Hold(key, 0)
			h.expectMoveCount(2)
			h.Key(fyne.KeyLeft, key)
			h.expectMoveCount(3)
		})
	}
}

func TestTwoQuickPlayersLoseNoMove(t *testing.T) {
	withEveryPointer(t, emptyDropFour, func(h *harness, p pointer) {
		p.tapInTurn(h, 100*time.Millisecond, h.centreOf(49), h.centreOf(50), h.centreOf(54))
		h.expectMoves("49 50 54")
		peg := h.centreOf(64)
		p.tapInTurn(h, humanMoment, peg, peg)
		h.expectMoves("49 50 54 64 48")
	})
}

func TestADoubleTapOnMuteActsOnce(t *testing.T) {
	withEveryPointer(t, twoPlayers, func(h *harness, p pointer) {
		h.Press("More", "Settings")
		at := h.Find("Mute").Centre()
		p.tapInTurn(h, secondHalf, at, at)
		h.Expect("Mute, on")
	})
}

func TestADoubleTapOnSwapSidesActsOnce(t *testing.T) {
	withEveryPointer(t, twoPlayers, func(h *harness, p pointer) {
		h.match.SetPeople(addPair(h.store, "Anna", "Ben"))
		h.choose("Players…")
		at := h.Find("Swap sides").Centre()
		p.tapInTurn(h, secondHalf, at, at)
		h.Expect("X: Ben", "O: Anna")
	})
}

func TestADoubleTapUndoesOneMoveAndDeliberateTapsUndoMore(t *testing.T) {
	withEveryPointer(t, "board: 3x3\nmoves: 1 2 3 5 4 6 8 7", func(h *harness, p pointer) {
		undo := h.Find("Undo").Centre()
		p.tapInTurn(h, secondHalf, undo, undo)
		h.expectMoveCount(7)
		p.tapInTurn(h, 320*time.Millisecond, undo, undo, undo)
		h.expectMoveCount(4)
		// At this speed only the third tap shows that the first two were not a double tap.
		p.tapInTurn(h, secondHalf, undo, undo, undo, undo)
		h.expectMoveCount(1)
	})
}

func TestControlsThatAreMeantToRepeatLoseNoTap(t *testing.T) {
	withEveryPointer(t, twoPlayers+"1 2 3 5 4 6 8 7 9", func(h *harness, p pointer) {
		tapQuickly := func(label string, times int) {
			p.tapInTurn(h, 120*time.Millisecond, slices.Repeat([]fyne.Position{h.Find(label).Centre()}, times)...)
		}
		expectMarks := func(want int) {
			h.T.Helper()
			if shown := 9 - strings.Count(h.Text(), ": blank"); shown != want {
				h.T.Errorf("the review shows %d marks, want %d", shown, want)
			}
		}
		h.Press("Review")
		tapQuickly("Next", 9)
		tapQuickly("Back", 4)
		expectMarks(5)
		tapQuickly("Next", 2)
		expectMarks(7)

		h.Press("Home", "Extras", "Guess game")
		tapQuickly("7", 4)
		h.Expect("7  7  7  7  _")
		tapQuickly("Delete", 2)
		h.Expect("7  7  _  _  _")

		h.choose("New Game")
		h.Press("More boards", "Custom", "Flat")
		const flatSide = 7
		h.Expect(fmt.Sprintf("Width %d", flatSide))
		tapQuickly("Increase the width", 2)
		h.Expect(fmt.Sprintf("Width %d", flatSide+2))
		h.Canvas().Focus(h.Find("Increase the width").CanvasObject.(fyne.Focusable))
		h.Hold(fyne.KeySpace, 0)
		h.Hold(fyne.KeySpace, 0)
		h.Expect(fmt.Sprintf("Width %d", flatSide+4))
	})
}
