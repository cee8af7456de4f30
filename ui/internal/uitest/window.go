// Package uitest drives a window in tests, on the fake clock of testing/synctest.
// It finds things by their accessibility labels.
package uitest

import (
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets/nav"
)

// deliberatePause is long enough that the next tap or key is not taken for part of the last.
const deliberatePause = 500 * time.Millisecond

// The app has a goroutine of its own, so it is made outside any bubble.
var app = test.NewApp()

// The usual sizes. At any but Desktop, the window is a touch screen.
var Desktop, Phone, Sideways = fyne.NewSize(1130, 740), fyne.NewSize(360, 640), fyne.NewSize(640, 360)

// Window is a window under test. It also stands in for the settings and the speaker.
type Window struct {
	fyne.Window
	T     testing.TB
	Queue *jobs.Queue
	Nav   *nav.Navigator
	Heard []sound.Effect
	Went  []nav.Place // where a screen that is tested alone has led

	lastKey     fyne.KeyName
	lastKeyTime time.Time
}

// New returns an empty window, whose Nav is for the caller to set.
func New(t testing.TB) *Window {
	w := &Window{Window: app.NewWindow(""), T: t, Queue: jobs.NewQueue(func() {})}
	t.Cleanup(func() {
		w.Queue.Close()
		w.Close()
		lang.Use(lang.Match())
	})
	return w
}

// Alone runs a test on a phone that has no screen yet, and in which every place leads nowhere.
func Alone(t *testing.T, run func(*Window)) {
	synctest.Test(t, func(t *testing.T) {
		w := New(t)
		w.Nav = nav.New(w.Canvas(), true, w.Animated)
		w.Nav.Routes = map[nav.Place]func(){}
		for place := range nav.Exit + 1 {
			w.Nav.Routes[place] = func() { w.Went = append(w.Went, place) }
		}
		w.SetPadded(false)
		w.SetContent(w.Nav.Root)
		w.Resize(Phone)
		w.Nav.Show(w.Nav.NewPage("Beneath", &fyne.Container{}))
		run(w)
	})
}

// Host returns what a board screen needs.
func (w *Window) Host() boardscreen.Host {
	return boardscreen.Host{Nav: w.Nav, Queue: w.Queue, Prefs: w}
}

// Animated is false.
func (w *Window) Animated() bool { return false }

// ShowCube is true.
func (w *Window) ShowCube() bool { return true }

// Play adds to what has been heard.
func (w *Window) Play(effect sound.Effect) { w.Heard = append(w.Heard, effect) }

// Hush clears what has been heard.
func (w *Window) Hush() { w.Heard = nil }

// Settle runs all work that is not waiting for the clock.
func (w *Window) Settle() {
	for synctest.Wait(); w.Queue.Drain(); {
		synctest.Wait()
	}
}

// Pass lets time go by.
func (w *Window) Pass(d time.Duration) {
	step := max(100*time.Millisecond, d/1000)
	for w.Settle(); d > 0; d -= step {
		<-time.After(min(d, step))
		w.Settle()
	}
}

// Key presses and releases each key. It pauses before repeating Enter or Space, which would
// otherwise be taken for a bounce.
func (w *Window) Key(names ...fyne.KeyName) {
	for _, name := range names {
		acts := name == fyne.KeyReturn || name == fyne.KeyEnter || name == fyne.KeySpace
		if acts && name == w.lastKey {
			w.Pass(deliberatePause - time.Since(w.lastKeyTime))
		}
		w.Hold(name, 0)
	}
}

// Hold presses a key, lets it repeat, and releases it.
func (w *Window) Hold(name fyne.KeyName, repeats int) {
	event := &fyne.KeyEvent{Name: name}
	w.Nav.KeyDown(event)
	for i := range 1 + repeats {
		if focused := w.Canvas().Focused(); focused != nil {
			focused.TypedKey(event)
		} else {
			w.Canvas().OnTypedKey()(event)
		}
		w.Pass(time.Duration(min(1, repeats-i)) * 40 * time.Millisecond)
	}
	w.Nav.KeyUp(event)
	w.lastKey = name
	w.lastKeyTime = time.Now()
}
