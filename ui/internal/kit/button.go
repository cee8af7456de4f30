package kit

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/look"
)

// Button is Fyne's button made fit for a finger and a keyboard: it is taller,
// takes a slow press, answers Enter, and passes other keys on to the window.
type Button struct {
	widget.Button
	Label       string // for screen readers, where the text will not do
	passesEnter bool
	focused     bool
}

// NewButton returns an ordinary button.
func NewButton(text string, tapped func()) *Button {
	b := &Button{}
	b.Text, b.OnTapped = text, tapped
	b.ExtendBaseWidget(b)
	return b
}

// NewPrimary returns the button that a screen or dialog leads with.
func NewPrimary(text string, tapped func()) *Button {
	b := NewButton(text, tapped)
	b.Importance = widget.HighImportance
	return b
}

// SetLit makes the button stand out, as a choice does that is on.
func (b *Button) SetLit(lit bool) {
	importance := widget.MediumImportance
	if lit {
		importance = widget.HighImportance
	}
	if importance != b.Importance {
		b.Importance = importance
		b.Refresh()
	}
}

// SetEnabled enables or disables the button, if it is not so already.
func (b *Button) SetEnabled(enabled bool) {
	if enabled && b.Disabled() {
		b.Enable()
	} else if !enabled && !b.Disabled() {
		b.Disable()
	}
}

// Tapped acts without Fyne's ripple, which would ignore Reduce motion.
func (b *Button) Tapped(event *fyne.PointEvent) {
	if Admit(b, b.AccessibilityLabel(), event) {
		b.act()
	}
}

func (b *Button) act() {
	if !b.Disabled() {
		b.OnTapped()
	}
}

// TappedSecondary takes a slow press on a phone for the tap that was meant.
func (b *Button) TappedSecondary(event *fyne.PointEvent) {
	if fyne.CurrentDevice().IsMobile() {
		b.Tapped(event)
	}
}

// Press acts on Space and Enter, and reports whether it has.
func (b *Button) Press(event *fyne.KeyEvent) bool {
	pressed := event.Name == fyne.KeySpace || (IsEnter(event) && !b.passesEnter)
	if pressed {
		b.act()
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

// FocusGained draws the focus ring.
func (b *Button) FocusGained() { b.focused = true; b.Button.FocusGained() }

// FocusLost removes the focus ring.
func (b *Button) FocusLost() { b.focused = false; b.Button.FocusLost() }

// AccessibilityLabel returns the Label, or else the text.
func (b *Button) AccessibilityLabel() string { return cmp.Or(b.Label, b.Text) }

// MinSize is at least a finger's size.
func (b *Button) MinSize() fyne.Size { return b.Button.MinSize().Max(fyne.NewSquareSize(look.Finger)) }

// CreateRenderer adds an outline to Fyne's button.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	r := &outlined{WidgetRenderer: b.Button.CreateRenderer(), button: b, outline: &canvas.Rectangle{CornerRadius: look.Radius}}
	r.Refresh()
	return r
}

type outlined struct {
	fyne.WidgetRenderer
	button  *Button
	outline *canvas.Rectangle
}

func (r *outlined) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.outline)
}

func (r *outlined) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.outline.Resize(size)
}

func (r *outlined) Refresh() {
	palette := look.Current()
	r.outline.StrokeColor, r.outline.StrokeWidth = palette.Edge, 1
	if r.button.focused {
		r.outline.StrokeColor, r.outline.StrokeWidth = palette.Focus, 3
	} else if r.button.Importance == widget.HighImportance && !r.button.Disabled() {
		r.outline.StrokeColor = palette.Accent
	}
	r.outline.Refresh()
	r.WidgetRenderer.Refresh()
}
