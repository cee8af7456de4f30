package widgets

import "fyne.io/fyne/v2"

// Tap is a click or a touch on something that acts. Its places are in the window.
type Tap struct {
	Target  fyne.CanvasObject
	Meaning string // what Target would do, where that can change
	Corner  fyne.Position
	At      fyne.Position
}

// Input has a say in every tap, and takes the keys that Fyne gives to a focused widget.
type Input interface {
	AdmitTap(Tap) bool
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
	FocusMoved()
}

// input is the window's, as there is only one.
var input Input

// SendInputTo must come before any widget gets the focus.
func SendInputTo(i Input) { input = i }

// Admit reports whether a tap on target counts. Every widget asks before it acts.
func Admit(target fyne.CanvasObject, meaning string, event *fyne.PointEvent) bool {
	return input == nil || input.AdmitTap(Tap{target, meaning, event.AbsolutePosition.Subtract(event.Position), event.AbsolutePosition})
}

// IsEnter reports whether event is either of the Enter keys.
func IsEnter(event *fyne.KeyEvent) bool {
	return event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
}
