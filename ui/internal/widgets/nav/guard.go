package nav

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tictactoe3d/ui/internal/widgets"
)

const (
	doubleTapTime  = 500 * time.Millisecond
	doubleTapReach = 64 // how far a child's second tap may stray
	// keyMemory outlasts the wait before a key repeats, and ends if its release is never seen.
	keyMemory = 2 * time.Second
)

// repeating are the keys that are held in order to go on moving.
var repeating = []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyBackspace}

// modifiers do not end the repeats of another key.
var modifiers = []fyne.KeyName{
	desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight,
	desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight, desktop.KeyCapsLock,
}

// guard keeps the rest of a gesture from acting on what its beginning uncovered.
type guard struct {
	tap      widgets.Tap // the last that counted; with no Target, it was on something of Fyne's
	tapped   time.Time
	newScene bool // a screen or dialog has come or gone since

	held  fyne.KeyName
	acted time.Time // when the held key last acted or repeated
}

func (g *guard) sceneChanged() { g.newScene = true }

// admitTap refuses a quick second tap on something that was not there for the first.
func (g *guard) admitTap(tap widgets.Tap) bool {
	if time.Since(g.tapped) < doubleTapTime && (tap.Target != g.tap.Target || tap.Meaning != g.tap.Meaning || g.newScene) {
		within, size, strayed := g.tap.At.Subtract(tap.Corner), tap.Target.Size(), tap.At.Subtract(g.tap.At)
		beneath := within.X > 0 && within.Y > 0 && within.X < size.Width && within.Y < size.Height
		near := math.Hypot(float64(strayed.X), float64(strayed.Y)) < doubleTapReach
		if g.tap.Target == nil || beneath || (near && g.newScene) {
			return false
		}
	}
	g.tap, g.tapped, g.newScene = tap, time.Now(), false
	return true
}

func (g *guard) keyDown(name fyne.KeyName) {
	if !slices.Contains(modifiers, name) {
		g.held, g.acted = name, time.Time{}
	}
}

func (g *guard) keyUp(name fyne.KeyName) {
	if name == g.held {
		g.held = ""
	}
}

// admitKey refuses the repeats of a held key.
func (g *guard) admitKey(name fyne.KeyName) bool {
	if name != g.held || slices.Contains(repeating, name) {
		return true
	}
	first := time.Since(g.acted) > keyMemory
	g.acted = time.Now()
	return first
}

// admitUnseen takes an action for the held key's if there is one, and otherwise for a tap's.
func (g *guard) admitUnseen() bool {
	if g.held != "" {
		return g.admitKey(g.held)
	}
	g.tap, g.tapped = widgets.Tap{}, time.Now()
	return true
}
