package kit

import "fyne.io/fyne/v2"

// Tap is a click or a touch on something that acts. Its places are in the window.
type Tap struct {
	Target  fyne.CanvasObject
	Meaning string // what Target would do, where that can change
	Corner  fyne.Position
	At      fyne.Position
}

// guard is the window's, as there is only one.
var guard = func(Tap) bool { return true }

// GuardTaps has admit decide which taps count.
func GuardTaps(admit func(Tap) bool) { guard = admit }

// Admit reports whether a tap on target counts. Every widget asks before it acts.
func Admit(target fyne.CanvasObject, meaning string, event *fyne.PointEvent) bool {
	return guard(Tap{target, meaning, event.AbsolutePosition.Subtract(event.Position), event.AbsolutePosition})
}
