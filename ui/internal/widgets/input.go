package widgets

import (
	"time"

	"fyne.io/fyne/v2"
)

// TapKind says what a tap would do, which decides how soon it may be repeated.
type TapKind uint8

// The kinds of tap.
const (
	// Repeatable taps count however fast they come, as on a keypad or a stepper.
	Repeatable TapKind = iota
	// Command taps run an action once, even if the player taps twice.
	Command
	// Selection taps put the marker on a square, so that the next tap can play there.
	Selection
	// Move taps play on a square.
	Move
)

// Tap is a click or a touch on a widget.
type Tap struct {
	Target  fyne.CanvasObject
	Kind    TapKind
	Meaning string        // what Target would do, for a widget whose action can change
	Corner  fyne.Position // Target's top left corner, in the window
	At      fyne.Position // in the window
	Held    time.Duration // how long the finger was down, or 0 for a quick tap
}

// NewTap describes an event on target.
func NewTap(target fyne.CanvasObject, kind TapKind, meaning string, event *fyne.PointEvent) Tap {
	return Tap{
		Target:  target,
		Kind:    kind,
		Meaning: meaning,
		Corner:  event.AbsolutePosition.Subtract(event.Position),
		At:      event.AbsolutePosition,
	}
}

// Input decides which taps count, and receives the keys that Fyne gives to the focused widget.
type Input interface {
	AdmitTap(Tap) bool
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
	FocusMoved()
}

// input is a package variable because the app has only one window.
var input Input

// SendInputTo connects every widget to the window. Call it before any widget gets the focus.
func SendInputTo(i Input) { input = i }

// AdmitTap reports whether a tap counts. Every widget asks before it acts.
func AdmitTap(tap Tap) bool {
	return input == nil || input.AdmitTap(tap)
}

// Admit is AdmitTap for a widget whose taps are Repeatable.
func Admit(target fyne.CanvasObject, meaning string, event *fyne.PointEvent) bool {
	return AdmitTap(NewTap(target, Repeatable, meaning, event))
}

// IsEnter reports whether event is either of the Enter keys.
func IsEnter(event *fyne.KeyEvent) bool {
	return event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
}
