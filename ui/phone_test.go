package ui

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/game/storage"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/uitest"
	"tictactoe3d/ui/internal/web/touch"
)

var tablet = fyne.NewSize(820, 1180)

func TestSquaresFitAFinger(t *testing.T) {
	for _, c := range []struct {
		board string
		size  fyne.Size
		least fyne.Size
	}{
		{board: "3x3x3", size: uitest.Phone, least: fyne.NewSquareSize(44)},
		{board: "3x3x3", size: uitest.Sideways, least: fyne.NewSquareSize(44)},
		{board: "4x4x4", size: tablet, least: fyne.NewSquareSize(44)},
		// On slanted plates a first tap only selects.
		{board: "4x4x4", size: uitest.Phone, least: fyne.NewSize(64, 22)},
		{board: "4x4x4", size: uitest.Sideways, least: fyne.NewSize(54, 18)},
		{board: "5x5x5", size: uitest.Phone, least: fyne.NewSize(48, 14)},
	} {
		playing(t, "board: "+c.board+"\nmoves:", c.size, func(h *harness) {
			for _, theme := range []string{"Classic light", "Garden"} {
				h.choose(theme)
				for _, part := range h.Parts() {
					size, end := part.Size(), part.At.Add(part.Size())
					largeEnough := size.Width >= c.least.Width && size.Height >= c.least.Height
					inWindow := end.X <= c.size.Width && end.Y <= c.size.Height
					if strings.HasSuffix(part.Label, ": blank") && (!largeEnough || !inWindow) {
						t.Fatalf("%s at %v in %s: a square of %v ends at %v", c.board, c.size, theme, size, end)
					}
				}
			}
		})
	}
}

func TestACubesSquareTakesOneTapUnlessItIsSmallerThanAFinger(t *testing.T) {
	for size, taps := range map[fyne.Size]int{
		uitest.Phone: 1, uitest.Sideways: 1, {Width: 568, Height: 320}: 1, {Width: 320, Height: 568}: 2,
		{Width: 360, Height: 616}: 1, // a phone, less its status bar
	} {
		playing(t, "board: 3x3x3\nmoves:", size, func(h *harness) {
			for range taps {
				h.expectMoves("-")
				h.mark(14)
			}
			h.expectMoves("14")
		})
	}
}

func TestAButtonPlaysTheSelectedSquareOfACrowdedBoard(t *testing.T) {
	playing(t, "board: 5x5x5\nmoves:", uitest.Phone, func(h *harness) {
		h.Expect("no Play here")
		h.mark(58, 63)
		button := h.Find("Play here")
		h.Press("Play here")
		h.Pass(150 * time.Millisecond)
		h.TapPart(button) // the rest of a double tap must not swap the plates for the cube
		h.expectMoves("63")
		h.Expect("no Play here", "Cube")
	})
}

func TestOnACrowdedBoardATapSelectsAndASecondPlaces(t *testing.T) {
	playing(t, "board: 20x20\nmoves:", uitest.Phone, func(h *harness) {
		h.mark(1, 400)
		h.expectMoves("-")
		h.Expect("Tap again", "Pinch to zoom")
		h.spread(h.Find(h.square(400)).Centre().SubtractXY(20, 20), 10, 60)
		if part := h.Find(h.square(400)); part.Size().Width != 44 {
			t.Errorf("the selected square is %v", part.Size())
		}
		h.mark(400)
		h.Tap(h.square(399))
		h.Expect("Tap again", "no Pinch to zoom")
		h.Tap(h.square(399))
		h.expectMoves("400 399")
	})
}

func TestOnSlantedPlatesATapSelectsAndASecondPlaces(t *testing.T) {
	playing(t, "board: 5x5x5\nmoves:", uitest.Phone, func(h *harness) {
		h.mark(1, 125)
		h.Expect("Tap again to place at level 5, row 5, column 5.")
		h.mark(125)
		h.expectMoves("125")
	})
}

func TestThePegsComeFirstAndTheGridsAreOneTapAway(t *testing.T) {
	for _, size := range []fyne.Size{uitest.Desktop, uitest.Phone} {
		playing(t, dropFour+"54", size, func(h *harness) {
			h.Expect("level 4, row 2, column 2: X, last move, peg 6", "no Level 4")
			h.Press("Grids")
			h.Expect("Level 4", "no last move, peg 6")
			h.Press("Pegs")
			h.Expect("last move, peg 6")
		})
	}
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
			square.(mobile.Touchable).TouchDown(&mobile.TouchEvent{})
			h.Pass(held)
			square.(mobile.Touchable).TouchUp(&mobile.TouchEvent{})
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
			h.mark(21)
			if size.Width < uitest.Phone.Width {
				h.mark(21) // the first tap on so small a square only selects it
			}
			if len(squares) != 2*27 || !slices.Equal(squaresOf(h), squares) || tools() != toolbar {
				t.Errorf("at %v the result moved something", size)
			}
			h.Press("Review")
			roomForGraph := size == tablet || size == uitest.Desktop // on a phone the board makes way for it
			if (roomForGraph && !slices.Equal(squaresOf(h), squares)) || tools() != toolbar {
				t.Errorf("at %v the review moved something", size)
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
	mainScreens := []string{"first-start", "new-game-two", "custom-board", "home", "puzzles", "die", "guess", "more"}
	for _, s := range scenes {
		for _, size := range []fyne.Size{uitest.Phone, uitest.Sideways} {
			if !slices.Contains(mainScreens, s.name) {
				continue
			}
			s.visit(t, size, galleryThemes[:1], func(h *harness, _ theme.Name) {
				for _, part := range h.Parts() {
					if _, inView := part.Scroller(); !inView {
						t.Errorf("%s at %v: %q must be scrolled to", s.name, size, part.Label)
					}
				}
			})
		}
	}
}

func (h *harness) hand() *touch.Hand {
	return touch.NewHand(h.nav.InSight, h.Animated)
}

// spread pinches about a point, from one distance between the fingers to another.
func (h *harness) spread(about fyne.Position, from, to float32) {
	hand := h.hand()
	hand.Down(0, about.SubtractXY(from/2, 0))
	hand.Down(1, about.AddXY(from/2, 0))
	hand.Move(0, about.SubtractXY(to/2, 0))
	hand.Move(1, about.AddXY(to/2, 0))
	hand.Up(0, about.SubtractXY(to/2, 0))
	hand.Up(1, about.AddXY(to/2, 0))
}

func TestAFingerScrollsAListAndPressesNothingInIt(t *testing.T) {
	playing(t, cubeGame, gallerySizes[0], func(h *harness) {
		h.Press("Main menu", "View")
		h.Pass(time.Second)
		hand, before := h.hand(), h.Find("Garden").Centre()
		hand.Down(0, before)
		hand.Move(0, before.SubtractXY(0, 15))
		hand.Up(0, before.SubtractXY(0, 15))
		after := h.Find("Garden").Centre()
		if after != before.SubtractXY(0, 15) {
			t.Errorf("the list went from %v to %v", before, after)
		}
		hand.Down(0, after)
		hand.Move(0, after.AddXY(3, 3))
		hand.Up(0, after.AddXY(3, 3))
		if stored := h.store.Settings().Theme; stored != string(theme.Garden) {
			t.Errorf("a tap that slid a little left the theme %q", stored)
		}
	})
}

func TestTheMainMenuActsAndBackClosesItAlone(t *testing.T) {
	playing(t, twoPlayers+"5 1", uitest.Phone, func(h *harness) {
		h.Press("Main menu")
		h.Key(mobile.KeyBack)
		h.Expect("no Resign", "row 1, column 1: O")
		h.Press("Main menu", "View", "Garden", "Main menu", "View")
		h.Expect("Garden, on", "High contrast, off")
		h.Press("Game")
		if !h.Find("Redo").CanvasObject.(fyne.Disableable).Disabled() {
			t.Error("Redo is offered with nothing to redo")
		}
	})
}

func TestEveryMenuFitsItsDialog(t *testing.T) {
	for _, size := range gallerySizes {
		playing(t, cubeGame, size, func(h *harness) {
			h.Key(fyne.KeyF10)
			for _, menu := range h.menu.Main.Items {
				h.Press(menu.Label)
				h.Expect("Main menu")
				if len(h.LayoutFaults()) > 0 {
					t.Errorf("%s at %v: %q", menu.Label, size, h.LayoutFaults())
				}
			}
		})
	}
}

// slowDisk takes a second over each save.
type slowDisk struct{ *storage.Memory }

func (d slowDisk) Append(name string, size int64, data []byte) error {
	<-time.After(time.Second)
	return d.Memory.Append(name, size, data)
}

func TestGoingToTheBackgroundWaitsForTheLastSave(t *testing.T) {
	uitest.Run(t, func(t *testing.T) {
		disk := slowDisk{storageWith(twoPlayers + "5")}
		h := launch(t, disk, uitest.Phone, nil)
		h.mark(9)
		h.setInFront(false)
		if saved, err := disk.Read(libraryFile, 0, math.MaxInt32); !strings.Contains(string(saved), "moves: 5 9") {
			t.Errorf("the disk has %q, %v", saved, err)
		}
	})
}

func TestEveryActionOfAReviewCanBeReachedOnANarrowPhone(t *testing.T) {
	const saved = "board: 4x4x4\nmoves: 1\nresigned: o" // a longer game takes the coach seconds
	for _, size := range gallerySizes[:2] {
		uitest.Run(t, func(t *testing.T) {
			h := launchWith(t, environment{storage: storageWith(saved), knowledge: knowledgeOf(saved)}, size, nil)
			h.Press("Review")
			shown := h.Text()
			h.Press("More")
			for _, action := range []string{"Cube", "Done"} {
				if !slices.Contains(strings.Split(shown+h.Text(), "\n"), action) {
					t.Errorf("at %v there is no %s in:\n%s", size, action, shown+h.Text())
				}
			}
		})
	}
}
