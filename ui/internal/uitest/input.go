package uitest

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

const (
	// deliberatePause is long enough that the next tap or key is not taken for part of the last.
	deliberatePause = 500 * time.Millisecond
	doubleTapGap    = 200 * time.Millisecond
	keyRepeatGap    = 40 * time.Millisecond
)

// Tap taps the button with each label, with no time between the taps.
func (w *Window) Tap(labels ...string) {
	w.T.Helper()
	for _, label := range labels {
		w.TapPart(w.Find(label))
	}
}

// TapPart taps the middle of a button.
func (w *Window) TapPart(part Part) {
	event := &fyne.PointEvent{AbsolutePosition: part.Centre(), Position: part.Centre().Subtract(part.At)}
	part.CanvasObject.(fyne.Tappable).Tapped(event)
	w.Settle()
}

// Press is like Tap, but waits half a second before each tap, as a person would.
func (w *Window) Press(labels ...string) {
	w.T.Helper()
	for _, label := range labels {
		w.Pass(deliberatePause)
		w.Tap(label)
	}
}

// DoubleTap presses a button, and a moment later taps whatever is then in its place.
func (w *Window) DoubleTap(label string) {
	w.T.Helper()
	at := w.Find(label).Centre()
	w.Press(label)
	w.Pass(doubleTapGap)
	test.TapCanvas(w.Canvas(), at)
	w.Settle()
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

// Hold presses a key at once, lets it repeat the given number of times, and releases it.
func (w *Window) Hold(name fyne.KeyName, repeats int) {
	event := &fyne.KeyEvent{Name: name}
	w.Nav.KeyDown(event)
	w.typeKey(event)
	for range repeats {
		w.Pass(keyRepeatGap)
		w.typeKey(event)
	}
	w.Nav.KeyUp(event)
	w.lastKey = name
	w.lastKeyTime = time.Now()
}

// typeKey delivers a key as Fyne does: to the focused widget, or else to the canvas.
func (w *Window) typeKey(event *fyne.KeyEvent) {
	if focused := w.Canvas().Focused(); focused != nil {
		focused.TypedKey(event)
	} else {
		w.Canvas().OnTypedKey()(event)
	}
	w.Settle()
}
