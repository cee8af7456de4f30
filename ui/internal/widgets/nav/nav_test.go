package nav_test

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/ui/internal/uitest"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// showWall fills the window with one button, and returns how often it is pressed.
func showWall(w *uitest.Window) *int {
	presses := new(int)
	w.Nav.Show(wall{w.Nav.NewPage("", widgets.Column()), widgets.NewButton("Wall", func() { *presses++ })})
	return presses
}

type wall struct {
	*nav.Page
	button *widgets.Button
}

func (w wall) Content() fyne.CanvasObject { return w.button }

func TestASecondTapDoesNotFallThrough(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		presses := showWall(w)
		w.Nav.Tell("A dialog", "")
		w.DoubleTap("Close")
		w.Nav.ActUnseen(func() {}) // as a menu does
		w.Tap("Wall")
		if *presses != 0 {
			t.Fatalf("%d taps fell through", *presses)
		}
	})
}

func TestADoubleTapActsOnceUnlessTheButtonRepeats(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		presses := showWall(w)
		w.DoubleTap("Wall")
		if *presses != 1 {
			t.Errorf("an ordinary button acted %d times", *presses)
		}
		*presses = 0
		w.Find("Wall").CanvasObject.(*widgets.Button).Repeats = true
		w.DoubleTap("Wall")
		if *presses != 2 {
			t.Errorf("a button that repeats acted %d times", *presses)
		}
	})
}

func TestASecondTapDoesNotPressWhatAButtonHasBecome(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		var button *widgets.Button
		button = widgets.NewButton("Give up", func() { button.SetText(button.Text + "!") })
		w.Nav.Show(w.Nav.NewPage("", widgets.Column(button)))
		w.DoubleTap("Give up")
		w.Expect("Give up!", "no !!")
	})
}

func TestQuickTapsOnNeighboursBothCount(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		presses := 0
		count := func() { presses++ }
		w.Nav.Show(w.Nav.NewPage("", widgets.Row(widgets.NewButton("Left", count), widgets.NewButton("Right", count))))
		left, right := w.Find("Left"), w.Find("Right")
		test.TapCanvas(w.Canvas(), left.At.AddXY(left.Size().Width-2, 9))
		test.TapCanvas(w.Canvas(), right.At.AddXY(2, 9))
		if presses != 2 {
			t.Errorf("%d presses", presses)
		}
	})
}

func TestAHeldKeyActsOnce(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		w.Nav.Tell("First", "")
		w.Nav.Tell("Second", "")
		w.Hold(fyne.KeyReturn, 100)
		w.Expect("First")
		w.Key(fyne.KeyReturn)
		w.Expect("Beneath")

		shortcuts := 0
		w.Nav.KeyDown(&fyne.KeyEvent{Name: fyne.KeyZ})
		for range 100 {
			w.Nav.ActUnseen(func() { shortcuts++ })
			w.Nav.KeyDown(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
			w.Pass(40 * time.Millisecond)
		}
		if shortcuts != 1 {
			t.Errorf("a held shortcut acted %d times", shortcuts)
		}
	})
}

func TestBackClosesThenPopsThenGoesHomeThenLeaves(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		w.Nav.Push(w.Nav.NewPage("Above", widgets.Column()))
		w.Nav.Tell("A dialog", "")
		w.Key(mobile.KeyBack)
		w.Expect("Above")
		w.Key(mobile.KeyBack)
		w.Expect("Beneath")
		w.Key(mobile.KeyBack, mobile.KeyBack, fyne.KeyEscape)
		if !slices.Equal(w.Went, []nav.Place{nav.Home, nav.Exit, nav.Menu}) {
			t.Errorf("went to %v", w.Went)
		}
	})
}

func TestATapOutsideClosesOnlyANotice(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		w.Nav.Ask("A question", widgets.Column(), "Yes", func() {})
		w.Nav.Tell("A notice", "")
		for range 2 {
			w.Pass(time.Second)
			test.TapCanvas(w.Canvas(), fyne.NewPos(100, 30))
			w.Expect("A question")
		}
	})
}

// watched is a page that knows whether it is on the screen.
type watched struct {
	*nav.Page
	entered bool
}

func (s *watched) Enter() { s.entered = true }
func (s *watched) Leave() { s.entered = false }

func TestReplaceChangesTheScreenBeneathADialog(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		old := &watched{Page: w.Nav.NewPage("Old", widgets.Column())}
		replacement := &watched{Page: w.Nav.NewPage("Replacement", widgets.Column())}
		w.Nav.Push(old)
		w.Nav.Tell("A dialog", "")
		w.Nav.Replace(replacement)
		w.Expect("A dialog")
		if old.entered || !replacement.entered {
			t.Errorf("entered: the old screen %v, its replacement %v", old.entered, replacement.entered)
		}
		w.Key(mobile.KeyBack)
		w.Expect("Replacement")
		w.Key(mobile.KeyBack)
		if !slices.Equal(w.Went, []nav.Place{nav.Home}) {
			t.Errorf("Back went to %v, and shows:\n%s", w.Went, w.Text())
		}
	})
}

func TestWhatReplacesHomeIsHome(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		w.Nav.Go(nav.Home)
		w.Nav.Replace(w.Nav.NewPage("Another player's home", widgets.Column()))
		w.Key(mobile.KeyBack)
		if !slices.Equal(w.Went, []nav.Place{nav.Home, nav.Exit}) {
			t.Errorf("went to %v", w.Went)
		}
	})
}

func TestAKeyDoesNotPressAButtonThatHasGone(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		presses := 0
		rows := widgets.Column()
		button := widgets.NewButton("Delete", func() {
			presses++
			rows.RemoveAll()
		})
		rows.Add(button)
		w.Nav.Show(w.Nav.NewPage("", rows))
		w.Canvas().Focus(button)
		w.Key(fyne.KeyReturn, fyne.KeyReturn)
		if presses != 1 {
			t.Errorf("%d presses", presses)
		}
	})
}
