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
	"tictactoe3d/ui/internal/widgets/menu"
	"tictactoe3d/ui/internal/widgets/nav"
)

// The app starts a goroutine that never ends, so it must be made outside any synctest bubble.
var app = test.NewApp()

// The usual window sizes. Tests treat any size but Desktop as a touch screen.
var (
	Desktop  = fyne.NewSize(1130, 740)
	Phone    = fyne.NewSize(360, 640)
	Sideways = fyne.NewSize(640, 360)
)

// Window is a window under test. It also stands in for the settings and the speaker.
type Window struct {
	fyne.Window
	T     testing.TB
	Queue *jobs.Queue
	Nav   *nav.Navigator
	Heard []sound.Effect // the sounds played so far
	Went  []nav.Place    // the places opened so far, in a test run by Alone

	lastKey     fyne.KeyName
	lastKeyTime time.Time
}

// New returns an empty window. The caller must set its Nav.
func New(t testing.TB) *Window {
	w := &Window{Window: app.NewWindow(""), T: t, Queue: jobs.NewQueue(func() {})}
	t.Cleanup(func() {
		w.Queue.Close()
		w.Close()
		lang.Use(lang.Match())
	})
	return w
}

// runs counts the calls of Run.
var runs int

// Run runs a test on the fake clock.
func Run(t *testing.T, run func(*testing.T)) {
	const runsBetweenSweeps = 50
	if runs%runsBetweenSweeps == 0 {
		synctest.Test(t, sweep)
	}
	runs++
	synctest.Test(t, run)
}

// sweep has Fyne free the widgets of closed windows, which it does only as it paints, a minute after their last use.
// The fake clock starts afresh for each test, so each sweep has to wait longer than the one before.
func sweep(*testing.T) {
	<-time.After(time.Duration(runs) * time.Hour)
	test.NewCanvas().Capture()
}

// Alone runs a test of one screen, on a phone that shows a blank page titled "Beneath".
// Going to a place opens nothing, and is only recorded in Went.
func Alone(t *testing.T, run func(*Window)) {
	Run(t, func(t *testing.T) {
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
	return boardscreen.Host{Nav: w.Nav, Queue: w.Queue, Prefs: w, More: func() []menu.Item { return nil }}
}

// Animated returns false, so that every animation ends at once.
func (w *Window) Animated() bool { return false }

// ShowCube returns true, as the default settings do.
func (w *Window) ShowCube() bool { return true }

// Play records a sound in Heard.
func (w *Window) Play(effect sound.Effect) { w.Heard = append(w.Heard, effect) }

// Hush clears Heard.
func (w *Window) Hush() { w.Heard = nil }

// Settle runs all work that is not waiting for the clock.
func (w *Window) Settle() {
	synctest.Wait()
	for w.Queue.Drain() {
		synctest.Wait()
	}
}

// Pass advances the fake clock by d. It goes in steps, and settles after each.
func (w *Window) Pass(d time.Duration) {
	const shortestStep, mostSteps = 100 * time.Millisecond, 1000
	step := max(shortestStep, d/mostSteps)
	w.Settle()
	for left := d; left > 0; left -= step {
		<-time.After(min(left, step))
		w.Settle()
	}
}
