package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets/icon"
)

// Kind is the ground that a button stands on.
type Kind uint8

// The kinds.
const (
	Soft    Kind = iota // the accent, thinned
	Primary             // the accent
	Raised              // a card
	Danger              // a card, with words that warn
	Flat                // none
)

// Form is how a button's picture and words are set.
type Form uint8

// The forms.
const (
	Pill  Form = iota // side by side, centred
	Strip             // side by side, from the left
	Tile              // one above the other
	Tool              // likewise, but small
)

// Button differs from Fyne's in that it can hold a picture and a second line,
// shrinks its words to fit, takes a slow press, and does not ripple.
type Button struct {
	widget.DisableableWidget
	Text, Detail string
	Label        string // for screen readers, where the text will not do
	Icon         icon.Icon
	Kind         Kind
	Form         Form
	Chosen       bool
	Height       float32 // the least, if more than a finger's
	OnTapped     func()
	// Picture stands in place of an icon, and Face in place of everything. They
	// may be set only before the button is shown.
	Picture, Face fyne.CanvasObject

	detail           fyne.CanvasObject // nil unless it is shown
	isOn             func() bool       // of a check box
	passesEnter      bool
	focused, hovered bool
}

var (
	_ desktop.Keyable   = (*Button)(nil)
	_ desktop.Hoverable = (*Button)(nil)
)

// New readies a button that is given as a literal.
func New(b *Button) *Button {
	b.ExtendBaseWidget(b)
	return b
}

// NewButton returns an ordinary button.
func NewButton(text string, tapped func()) *Button { return New(&Button{Text: text, OnTapped: tapped}) }

// NewPrimary returns the button that a screen or dialog leads with.
func NewPrimary(text string, tapped func()) *Button {
	return New(&Button{Text: text, OnTapped: tapped, Kind: Primary})
}

// NewLink returns a line of a list.
func NewLink(symbol icon.Icon, text string, tapped func()) *Button {
	return New(&Button{Icon: symbol, Text: text, OnTapped: tapped, Kind: Raised, Form: Strip})
}

// Refresh also asks a check box whether it is on.
func (b *Button) Refresh() {
	if b.isOn != nil {
		if b.Icon, b.Label = icon.Box, lang.Text("control.off", lang.With{"Label": b.Text}); b.isOn() {
			b.Icon, b.Label = icon.Ticked, lang.Text("control.on", lang.With{"Label": b.Text})
		}
	}
	b.DisableableWidget.Refresh()
}

// SetText changes the text.
func (b *Button) SetText(text string) {
	if text != b.Text {
		b.Text = text
		b.Refresh()
	}
}

// SetChosen rings the button, as the choice that is on.
func (b *Button) SetChosen(chosen bool) {
	if chosen != b.Chosen {
		b.Chosen = chosen
		b.Refresh()
	}
}

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(enabled bool) {
	if enabled {
		b.Enable()
	} else {
		b.Disable()
	}
}

// Tapped acts, if the tap counts.
func (b *Button) Tapped(event *fyne.PointEvent) {
	if Admit(b, b.Text, event) && !b.Disabled() {
		b.OnTapped()
	}
}

// TappedSecondary takes a slow press on a phone for the tap that was meant.
func (b *Button) TappedSecondary(event *fyne.PointEvent) {
	if fyne.CurrentDevice().IsMobile() {
		b.Tapped(event)
	}
}

// Press acts on Space and Enter, and reports whether the key was its own.
func (b *Button) Press(event *fyne.KeyEvent) bool {
	pressed := !b.Disabled() && b.Visible() && (event.Name == fyne.KeySpace || (IsEnter(event) && !b.passesEnter))
	if pressed {
		b.OnTapped()
	}
	return pressed
}

// TypedKey leaves every key to the window, which may call Press.
func (b *Button) TypedKey(event *fyne.KeyEvent) { input.TypedKey(event) }

// TypedRune leaves the character to the window.
func (b *Button) TypedRune(r rune) { input.TypedRune(r) }

// KeyDown tells the window.
func (b *Button) KeyDown(event *fyne.KeyEvent) { input.KeyDown(event) }

// KeyUp tells the window.
func (b *Button) KeyUp(event *fyne.KeyEvent) { input.KeyUp(event) }

// FocusGained draws the focus ring, and tells the window.
func (b *Button) FocusGained() {
	b.focused = true
	b.Refresh()
	input.FocusMoved()
}

// FocusLost removes the focus ring.
func (b *Button) FocusLost() { b.focused = false; b.Refresh() }

// MouseIn shades the button.
func (b *Button) MouseIn(*desktop.MouseEvent) { b.hovered = true; b.Refresh() }

// MouseMoved changes nothing.
func (b *Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut ends the shading.
func (b *Button) MouseOut() { b.hovered = false; b.Refresh() }

// AccessibilityLabel returns the Label, or else the text, and says if the button is chosen.
func (b *Button) AccessibilityLabel() string {
	if b.Chosen {
		return lang.Text("control.chosen", lang.With{"Label": cmp.Or(b.Label, b.Text)})
	}
	return cmp.Or(b.Label, b.Text)
}

// AccessibilityRole says that this is a button.
func (b *Button) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// Holds returns the words that the label may lack.
func (b *Button) Holds() []fyne.CanvasObject { return []fyne.CanvasObject{b.Face, b.detail} }

// MinSize is at least a finger's size. Beside a picture, it has room for the words too.
func (b *Button) MinSize() fyne.Size {
	size := fyne.NewSize(theme.Finger, max(theme.Finger, b.Height))
	if b.Text != "" && (b.Form == Pill || b.Form == Strip) {
		size.Width = max(size.Width, b.lineWidth()+theme.Margin)
	}
	return size
}
