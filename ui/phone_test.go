package ui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/ui/internal/uitest"
)

var tablet = fyne.NewSize(820, 1180)

func TestSquaresFitAFinger(t *testing.T) {
	for _, c := range []struct {
		board string
		size  fyne.Size
		least float32
	}{{"3x3x3", uitest.Phone, 44}, {"3x3x3", uitest.Sideways, 44}, {"4x4x4", uitest.Phone, 38}, {"4x4x4", uitest.Sideways, 34}, {"4x4x4", tablet, 44}} {
		playing(t, "board: "+c.board+"\nmoves:", c.size, func(h *harness) {
			for _, theme := range []string{"Classic light", "Garden"} {
				h.choose(theme)
				for _, part := range h.Parts() {
					size, end := part.Size(), part.At.Add(part.Size())
					if strings.HasSuffix(part.Label, ": blank") && (size.Width < c.least || size.Width != size.Height || end.X > c.size.Width || end.Y > c.size.Height) {
						t.Fatalf("%s at %v in %s: a square of %v ends at %v", c.board, c.size, theme, size, end)
					}
				}
			}
		})
	}
}

func TestOnACrowdedBoardATapSelectsAndASecondPlaces(t *testing.T) {
	playing(t, "board: 20x20\nmoves:", uitest.Phone, func(h *harness) {
		h.mark(1, 400)
		h.expectMoves("-")
		h.Press("Zoom")
		if part := h.Find(h.square(400)); part.Size().Width < 44 || part.At.X+44 > uitest.Phone.Width || part.At.X < 0 {
			t.Errorf("the selected square is %v at %v", part.Size(), part.At)
		}
		h.mark(400)
		h.Tap(h.square(399), h.square(399))
		h.expectMoves("400 399")
	})
}

func TestACubeWithNoRoomCanStandInForTheGrids(t *testing.T) {
	playing(t, "board: 4x4x4\nmoves:", uitest.Phone, func(h *harness) {
		h.Press("Cube")
		h.Expect("as a cube", "no level 4, row")
		h.Press("Cube")
		h.Expect("level 4, row")
	})
}

func TestASlowPressPlaysAndALongOneLooks(t *testing.T) {
	playing(t, "board: 3x3\nmoves:", uitest.Phone, func(h *harness) {
		for number, held := range map[int]time.Duration{1: 600 * time.Millisecond, 5: 2 * time.Second} {
			square := h.Find(h.square(number)).CanvasObject
			square.(mobile.Touchable).TouchDown(nil)
			h.Pass(held)
			square.(mobile.Touchable).TouchUp(nil)
			square.(fyne.SecondaryTappable).TappedSecondary(&fyne.PointEvent{})
		}
		h.expectMoves("1")
	})
}

func TestRotationAndTheBackgroundKeepTheGame(t *testing.T) {
	playing(t, againstCPU+"1", uitest.Phone, func(h *harness) {
		h.setInFront(false)
		h.Resize(uitest.Sideways)
		h.Pass(time.Minute)
		h.expectMoves("1")
		h.setInFront(true)
		h.Pass(time.Second)
		h.expectMoves("1 5")
	})
}
