package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/ui/internal/look"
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
		h.Press("Grids")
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

func squaresOf(h *harness) (places []fyne.Position) {
	for _, part := range h.Parts() {
		if strings.Contains(part.Label, ", column ") && strings.Contains(part.Label, ":") {
			places = append(places, part.At, part.Centre())
		}
	}
	return places
}

func TestTheBoardAndTheToolbarStayPutFromPlayToResultToReview(t *testing.T) {
	for _, size := range gallerySizes {
		playing(t, cubeGame, size, func(h *harness) {
			tools := func() [2]fyne.Position { return [2]fyne.Position{h.Find("Home").At, h.Find("More").At} }
			squares, toolbar := squaresOf(h), tools()
			for _, step := range []string{h.square(21), "Review"} {
				if h.Press(step); len(squares) != 2*27 || !slices.Equal(squaresOf(h), squares) || tools() != toolbar {
					t.Errorf("at %v something moved after %s", size, step)
				}
			}
		})
	}
}

func TestOnAPhoneTheLevelsStackAndTheMainScreensNeedNoScrolling(t *testing.T) {
	playing(t, cubeGame, uitest.Phone, func(h *harness) {
		if top, bottom := h.Find(h.square(1)), h.Find(h.square(19)); top.At.X != bottom.At.X || top.Size().Width < 44 {
			t.Errorf("the top level is at %v and the bottom at %v", top.At, bottom.At)
		}
	})
	for _, s := range scenes {
		for _, size := range []fyne.Size{uitest.Phone, uitest.Sideways} {
			if !slices.Contains([]string{"first-start", "new-game-two", "custom-board", "home", "puzzles", "die", "guess", "more"}, s.name) {
				continue
			}
			s.visit(t, size, galleryThemes[:1], func(h *harness, _ look.Theme) {
				for _, part := range h.Parts() {
					if _, inView := part.Scroller(); !inView {
						t.Errorf("%s at %v: %q must be scrolled to", s.name, size, part.Label)
					}
				}
			})
		}
	}
}
