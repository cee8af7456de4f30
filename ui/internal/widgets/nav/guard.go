package nav

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tictactoe3d/ui/internal/widgets"
)

// The halves of a double tap usually come 100 to 250 ms apart. How much longer the guard waits
// depends on how soon a player could mean the second tap.
const (
	// doubleTapTime is for a button that is pressed again. It is the limit that Android uses, and lets
	// through someone who steps back with Undo three times a second.
	doubleTapTime = 300 * time.Millisecond
	// nextMoveTime is for another move at the same spot. The other player needs about 250 ms to
	// react and as long again to get a hand there, so this costs them nothing.
	nextMoveTime = 400 * time.Millisecond
	// readingTime is for something that has just appeared or changed under the pointer. Nobody reads
	// it and decides so soon, so this can be as long as the slow double click that Windows allows.
	readingTime = 500 * time.Millisecond
)

// How far the second half of a double tap may land from the first.
const (
	// mouseSlip is generous, as a mouse hardly moves between two clicks.
	mouseSlip = 16
	// fingerSlip is about 5 mm. It is less than the smallest square on which one touch plays, so quick
	// taps on the middles of neighbouring squares both count.
	fingerSlip = 32
	// newSceneSlip applies when the screen or dialog has changed, and allows for a child's aim.
	newSceneSlip = 64
)

// heldKeyTimeout is longer than the delay before a key starts to repeat. After it the key
// acts again, in case its release was never reported.
const heldKeyTimeout = 2 * time.Second

// repeatingKeys go on acting while they are held.
var repeatingKeys = []fyne.KeyName{
	fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyBackspace,
}

// modifierKeys can be pressed without ending the repeats of another key.
var modifierKeys = []fyne.KeyName{
	desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight,
	desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight, desktop.KeyCapsLock,
}

// guard makes one gesture do one thing. It drops the second half of a double tap,
// the bounce of Enter or Space, and the repeats of a held key.
type guard struct {
	slip float32 // mouseSlip or fingerSlip

	lastTap  widgets.Tap // the last that counted; it has no Target if it was on one of Fyne's menus
	taps     series
	newScene bool // a screen or dialog has opened or closed since lastTap

	lastKey fyne.KeyName // "" if there has been a tap since
	presses series

	heldKey     fyne.KeyName
	heldKeySeen time.Time // when heldKey last acted or repeated
}

// series follows consecutive presses of the same thing, whether by pointer or by key.
type series struct {
	counted time.Time // the last press that counted
	latest  time.Time // the last press, even if it was dropped
	quick   int       // how many presses in a row have followed the one before within doubleTapTime
}

func newSeries() series {
	now := time.Now()
	return series{counted: now, latest: now}
}

// admit adds a press that began at the given time, and reports whether it counts.
func (s *series) admit(kind widgets.TapKind, began time.Time) bool {
	if began.Sub(s.latest) < doubleTapTime {
		s.quick++
	} else {
		s.quick = 0
	}
	s.latest = time.Now()

	counts := true
	switch kind {
	case widgets.Command:
		// Only the second press is dropped. A third shows that the player means to repeat.
		counts = s.quick != 1
	case widgets.Move:
		counts = s.quick == 0 && began.Sub(s.counted) >= nextMoveTime
	}
	if counts {
		s.counted = s.latest
	}
	return counts
}

func (g *guard) sceneChanged() { g.newScene = true }

// admitTap reports whether a tap counts.
func (g *guard) admitTap(tap widgets.Tap) bool {
	began := g.beginningOf(tap)
	if began.Sub(g.taps.counted) < readingTime && g.hitsSomethingNew(tap) {
		return false
	}
	switch {
	case g.repeatsMove(tap):
		if !g.taps.admit(widgets.Move, began) {
			return false
		}
	case tap.Kind == widgets.Command && g.sameAction(tap):
		if !g.taps.admit(widgets.Command, began) {
			return false
		}
	default:
		g.taps = newSeries()
	}
	g.lastTap = tap
	g.lastKey = ""
	g.newScene = false
	return true
}

// beginningOf returns when the finger came down. A phone reports a tap that slid only after the drag
// has coasted to rest, which can be long enough to hide that it was half of a double tap.
func (g *guard) beginningOf(tap widgets.Tap) time.Time {
	began := time.Now().Add(-tap.Held)
	if began.After(g.taps.latest) {
		return began
	}
	return time.Now()
}

// sameAction reports whether tap would do just what the last tap did.
func (g *guard) sameAction(tap widgets.Tap) bool {
	return tap.Target == g.lastTap.Target && tap.Meaning == g.lastTap.Meaning && !g.newScene
}

// repeatsMove reports whether tap is at the spot of the last tap, and one of the two is a move.
// A move may follow a selection at once, as those two taps are one move.
func (g *guard) repeatsMove(tap widgets.Tap) bool {
	if g.lastTap.Target == nil || g.lastTap.Kind == widgets.Selection {
		return false
	}
	if g.lastTap.Kind != widgets.Move && tap.Kind != widgets.Move {
		return false
	}
	return g.sameAction(tap) || distance(tap.At, g.lastTap.At) < g.slip
}

// hitsSomethingNew reports whether tap is on something that the last tap uncovered or changed.
func (g *guard) hitsSomethingNew(tap widgets.Tap) bool {
	last := g.lastTap
	switch {
	case last.Target == nil:
		return true // a menu has just closed, and it could have covered anything
	case g.newScene:
		return covers(tap, last.At) || distance(tap.At, last.At) < newSceneSlip
	case tap.Target == last.Target && (tap.Kind == widgets.Move || tap.Kind == widgets.Selection):
		return false // the cube is one widget, whose Meaning is the square that was hit
	}
	return !g.sameAction(tap) && covers(tap, last.At)
}

// covers reports whether a point in the window is inside the target of a tap.
func covers(tap widgets.Tap, point fyne.Position) bool {
	within := point.Subtract(tap.Corner)
	size := tap.Target.Size()
	return within.X > 0 && within.Y > 0 && within.X < size.Width && within.Y < size.Height
}

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

func (g *guard) keyDown(name fyne.KeyName) {
	if !slices.Contains(modifierKeys, name) {
		g.heldKey = name
		g.heldKeySeen = time.Time{}
	}
}

func (g *guard) keyUp(name fyne.KeyName) {
	if name == g.heldKey {
		g.heldKey = ""
	}
}

// admitKey reports whether a typed key counts. Enter and Space are judged as taps of the given kind.
func (g *guard) admitKey(event *fyne.KeyEvent, kind widgets.TapKind) bool {
	if !g.admitHeldKey(event.Name) {
		return false
	}
	presses := widgets.IsEnter(event) || event.Name == fyne.KeySpace
	if presses && event.Name == g.lastKey {
		return g.presses.admit(kind, time.Now())
	}
	g.lastKey = event.Name
	g.presses = newSeries()
	return true
}

// admitHeldKey reports false for the automatic repeats of a key that is held down.
func (g *guard) admitHeldKey(name fyne.KeyName) bool {
	if name != g.heldKey || slices.Contains(repeatingKeys, name) {
		return true
	}
	first := time.Since(g.heldKeySeen) > heldKeyTimeout
	g.heldKeySeen = time.Now()
	return first
}

// admitMenuAction reports whether an action of Fyne's menu counts. Fyne does not say what
// triggered it, so it is taken for a shortcut if a key is down, and otherwise for a tap.
func (g *guard) admitMenuAction() bool {
	g.lastKey = ""
	if g.heldKey != "" {
		return g.admitHeldKey(g.heldKey)
	}
	g.lastTap = widgets.Tap{}
	g.taps = newSeries()
	return true
}
