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

// Kind chooses a button's colours.
type Kind uint8

// The kinds of button.
const (
	Soft    Kind = iota // a pale tint of the accent colour
	Primary             // the accent colour
	Raised              // the colour of a card, with an outline
	Danger              // like Raised, with text in the warning colour
	Flat                // no background
)

// Form chooses how a button's picture and text are arranged.
type Form uint8

// The forms of button.
const (
	Pill  Form = iota // side by side, centred
	Strip             // side by side, from the left
	Tile              // the picture above the text
	Tool              // like Tile, with small text
)

// Button is used instead of Fyne's, which cannot hold a large picture or a second line, does not
// shrink its text to fit, ignores a slow press on a phone, and ripples despite Reduce motion.
type Button struct {
	widget.DisableableWidget
	Text     string
	Detail   string // a second, smaller line
	Label    string // what a screen reader says, if not Text
	Icon     icon.Icon
	Kind     Kind
	Form     Form
	Chosen   bool
	Height   float32 // the minimum height, if more than theme.Finger
	Repeats  bool    // every quick tap counts; otherwise a double tap acts once
	OnTapped func()

	// Picture replaces the icon. Set it before the button is shown.
	Picture fyne.CanvasObject
	// Face replaces the icon and the text. Set it before the button is shown.
	Face fyne.CanvasObject

	detail      fyne.CanvasObject // the Detail line, or nil while it is not shown
	isOn        func() bool       // nil unless the button is a check box
	passesEnter bool              // Enter accepts the dialog instead of pressing the button
	focused     bool
	hovered     bool
}

var (
	_ desktop.Keyable   = (*Button)(nil)
	_ desktop.Hoverable = (*Button)(nil)
)

// New finishes a button that was written as a struct literal, and returns it.
func New(b *Button) *Button {
	b.ExtendBaseWidget(b)
	return b
}

// NewButton returns an ordinary button.
func NewButton(text string, tapped func()) *Button {
	return New(&Button{Text: text, OnTapped: tapped})
}

// NewPrimary returns the button for the main action of a screen or dialog.
func NewPrimary(text string, tapped func()) *Button {
	return New(&Button{Text: text, OnTapped: tapped, Kind: Primary})
}

// NewLink returns a button that is one line of a list.
func NewLink(symbol icon.Icon, text string, tapped func()) *Button {
	return New(&Button{Icon: symbol, Text: text, OnTapped: tapped, Kind: Raised, Form: Strip})
}

// Refresh redraws the button. A check box first asks whether it is on.
func (b *Button) Refresh() {
	if b.isOn != nil {
		b.showCheck(b.isOn())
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

// SetChosen marks the button as the option that is on, or removes the mark.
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

// TapKind says whether quick presses of the button all count.
func (b *Button) TapKind() TapKind {
	if b.Repeats {
		return Repeatable
	}
	return Command
}

// Tapped runs OnTapped, if the tap counts.
func (b *Button) Tapped(event *fyne.PointEvent) {
	// The label includes whether the button is ticked or chosen, so it changes whenever the action does.
	tap := NewTap(b, b.TapKind(), b.AccessibilityLabel(), event)
	if AdmitTap(tap) && !b.Disabled() {
		b.OnTapped()
	}
}

// TappedSecondary treats a slow press on a phone as an ordinary tap.
func (b *Button) TappedSecondary(event *fyne.PointEvent) {
	if fyne.CurrentDevice().IsMobile() {
		b.Tapped(event)
	}
}

// Press runs OnTapped for Space or Enter, and reports whether it used the key.
func (b *Button) Press(event *fyne.KeyEvent) bool {
	if b.Disabled() || !b.Visible() {
		return false
	}
	pressed := event.Name == fyne.KeySpace || (IsEnter(event) && !b.passesEnter)
	if pressed {
		b.OnTapped()
	}
	return pressed
}

// TypedKey passes every key to the window, which may call Press.
func (b *Button) TypedKey(event *fyne.KeyEvent) { input.TypedKey(event) }

// TypedRune passes the character to the window.
func (b *Button) TypedRune(r rune) { input.TypedRune(r) }

// KeyDown passes the event to the window.
func (b *Button) KeyDown(event *fyne.KeyEvent) { input.KeyDown(event) }

// KeyUp passes the event to the window.
func (b *Button) KeyUp(event *fyne.KeyEvent) { input.KeyUp(event) }

// FocusGained draws the focus ring, and lets the window scroll to the button.
func (b *Button) FocusGained() {
	b.focused = true
	b.Refresh()
	input.FocusMoved()
}

// FocusLost removes the focus ring.
func (b *Button) FocusLost() {
	b.focused = false
	b.Refresh()
}

// MouseIn shades the button.
func (b *Button) MouseIn(*desktop.MouseEvent) {
	b.hovered = true
	b.Refresh()
}

// MouseMoved does nothing, but desktop.Hoverable requires it.
func (b *Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut removes the shading.
func (b *Button) MouseOut() {
	b.hovered = false
	b.Refresh()
}

// AccessibilityLabel returns the Label, or else the Text, and says whether the button is chosen.
func (b *Button) AccessibilityLabel() string {
	label := cmp.Or(b.Label, b.Text)
	if b.Chosen {
		return lang.Text("control.chosen", lang.With{"Label": label})
	}
	return label
}

// AccessibilityRole says that this is a button.
func (b *Button) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// Holds lets a screen reader find the text that is not in the label.
func (b *Button) Holds() []fyne.CanvasObject { return []fyne.CanvasObject{b.Face, b.detail} }

// MinSize is large enough for a finger. A Pill or a Strip is also wide enough for its text.
func (b *Button) MinSize() fyne.Size {
	size := fyne.NewSize(theme.Finger, max(theme.Finger, b.Height))
	if b.Text != "" && b.isSideBySide() {
		size.Width = max(size.Width, b.lineWidth()+theme.Margin)
	}
	return size
}

func (b *Button) isSideBySide() bool { return b.Form == Pill || b.Form == Strip }

func (b *Button) hasPicture() bool { return b.Icon != nil || b.Picture != nil }
