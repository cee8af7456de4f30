package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

var landscape, tablet = fyne.NewSize(640, 360), fyne.NewSize(800, 1200)

func TestSquaresFitAFinger(t *testing.T) {
	for _, c := range []struct {
		board string
		size  fyne.Size
		least float32
	}{{"3x3x3", phone, 44}, {"3x3x3", landscape, 44}, {"4x4x4", phone, 38}, {"4x4x4", landscape, 34}, {"4x4x4", tablet, 44}} {
		h := playing(t, "board: "+c.board+"\nmoves:", c.size)
		for _, theme := range []string{"Classic light", "Garden"} {
			h.choose(theme)
			for _, o := range h.onScreen() {
				size, end := o.Size(), o.at.Add(o.Size())
				if strings.HasSuffix(o.label, ": blank") && (size.Width < c.least || size.Width != size.Height || end.X > c.size.Width || end.Y > c.size.Height) {
					t.Fatalf("%s at %v in %s: a square of %v ends at %v", c.board, c.size, theme, size, end)
				}
			}
		}
	}
}

func TestEveryScreenFitsAPhone(t *testing.T) {
	for _, size := range []fyne.Size{phone, landscape, tablet} {
		h := playing(t, "board: 15x15\nticket: T\nmoves: 1 16 2 17 3 18 4 19 5", size)
		for name, open := range map[string]func(){
			"game": func() {}, "home": h.showHome, "die": h.showDie, "guess": h.showGuess, "statistics": h.showStatistics,
			"finished": h.showFinished, "puzzles": h.showPuzzles, "lesson": h.showLesson, "review": h.game.review, "new game": h.askNewGame,
			"help": h.showHelp, "about": h.showAbout, "names": h.askNames, "save": h.askSaveAs, "menu": h.showPauseMenu,
		} {
			h.show(h.game)
			open()
			for _, o := range h.onScreen() {
				underMenuButton := o.at.X < 40 && o.at.Y < 40 && len(h.dialogs) == 0 // a dialog lies over it
				if underMenuButton || o.at.X < 0 || o.at.X+o.Size().Width > size.Width || o.Size().Width < o.MinSize().Width {
					t.Errorf("%s at %v: %.30q lies at %v with size %v", name, size, o.label, o.at, o.Size())
				}
			}
			if h.window.Canvas().Focused() != nil {
				t.Errorf("%s would open the soft keyboard", name)
			}
		}
		h.show(h.game)
		h.press("Review", "Done")
	}
}

func TestOnACrowdedBoardATapSelectsAndASecondPlaces(t *testing.T) {
	h := playing(t, "board: 20x20\nmoves:", phone)
	h.tap(1, 400)
	h.expectMoves("-")
	h.press("Zoom")
	if o := h.find("row 20, column 20:"); o.Size().Width < 44 || o.at.X+44 > phone.Width || o.at.X < 0 {
		t.Errorf("the selected square is %v at %v", o.Size(), o.at)
	}
	h.tap(400)
	h.expectMoves("400")
}

func TestACubeWithNoRoomCanStandInForTheGrids(t *testing.T) {
	h := playing(t, "board: 4x4x4\nmoves:", phone)
	h.press("Cube")
	h.expect("as a cube")
	h.press("Cube")
	h.expect("Level 4")
}

func TestASlowPressPlaysAndALongOneLooks(t *testing.T) {
	h := playing(t, "board: 3x3\nmoves:", phone)
	for square, held := range map[string]time.Duration{"row 1, column 1": 400 * time.Millisecond, "row 2, column 2": 2 * time.Second} {
		o := h.find(square).CanvasObject
		o.(mobile.Touchable).TouchDown(nil)
		h.clock = h.clock.Add(held)
		o.(mobile.Touchable).TouchUp(nil)
		o.(fyne.SecondaryTappable).TappedSecondary(&fyne.PointEvent{})
	}
	h.expectMoves("1")
}

func TestBackClosesADialogAndThenGoesHome(t *testing.T) {
	h := playing(t, flatTwoPlayers, phone)
	h.choose("Help")
	h.key(mobile.KeyBack)
	h.expect("Player X to move")
	h.key(mobile.KeyBack)
	h.expect("Die game")
}

func TestRotationAndTheBackgroundKeepTheGame(t *testing.T) {
	h := playing(t, flatAgainstCPU+"1", phone)
	h.setInFront(false)
	h.window.Resize(landscape)
	h.settle()
	h.expectMoves("1")
	h.setInFront(true)
	h.settle()
	h.expectMoves("1 5")
}

func TestTheMainScreensNeedNoScrollingOnAPhone(t *testing.T) {
	for _, size := range []fyne.Size{phone, landscape} {
		h := playing(t, flatAgainstCPU, size)
		for name, open := range map[string]func(){"home": h.showHome, "die": h.showDie, "guess": h.showGuess, "puzzles": h.showPuzzles, "new game": h.askNewGame} {
			h.show(h.game)
			open()
			seen := h.onScreen()
			for i, o := range seen {
				overlaps := func(other labelled) bool {
					end, otherEnd := o.at.Add(o.Size()), other.at.Add(other.Size())
					return min(end.X, otherEnd.X)-max(o.at.X, other.at.X) > 1 && min(end.Y, otherEnd.Y)-max(o.at.Y, other.at.Y) > 1
				}
				if o.at.Y+o.Size().Height > size.Height-12 || slices.ContainsFunc(seen[:i], overlaps) {
					t.Errorf("%s at %v: %.30q at %v is out of sight", name, size, o.label, o.at)
				}
			}
		}
	}
}

func TestTheNoteKeepsClearOfTheButtonsInLandscape(t *testing.T) {
	h := playing(t, "board: 5x5x5\nmoves: 1", landscape)
	if room := h.game.note.Size().Width; room < 100 {
		t.Errorf("the note has a width of %v", room)
	}
}
