package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/theme"
)

// Entry is a one-line field that passes Enter, Escape and Back on to the window.
type Entry struct{ widget.Entry }

// NewEntry returns a field that holds text.
func NewEntry(text, placeholder string) *Entry {
	e := &Entry{}
	e.Text, e.PlaceHolder, e.Wrapping = text, placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// MinSize is a finger's height.
func (e *Entry) MinSize() fyne.Size { return e.Entry.MinSize().Max(fyne.NewSquareSize(theme.Finger)) }

// AccessibilityLabel says what the field is for.
func (e *Entry) AccessibilityLabel() string { return e.PlaceHolder }

// AccessibilityRole says that this is text.
func (e *Entry) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// SelectAll has typing replace the text.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// TypedKey edits the text, or leaves the key to the window.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if IsEnter(event) || event.Name == fyne.KeyEscape || event.Name == mobile.KeyBack {
		input.TypedKey(event)
	} else {
		e.Entry.TypedKey(event)
	}
}

// FocusGained also tells the window.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	input.FocusMoved()
}

// KeyDown also tells the window.
func (e *Entry) KeyDown(event *fyne.KeyEvent) {
	e.Entry.KeyDown(event)
	input.KeyDown(event)
}

// KeyUp also tells the window.
func (e *Entry) KeyUp(event *fyne.KeyEvent) {
	e.Entry.KeyUp(event)
	input.KeyUp(event)
}

// CreateRenderer centres the text, which Fyne would leave at the top of a tall field.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer { return centred{e.Entry.CreateRenderer()} }

type centred struct{ fyne.WidgetRenderer }

func (r centred) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	for _, part := range r.Objects() {
		if _, isText := part.(*container.Scroll); isText {
			part.Move(part.Position().AddXY(4, (size.Height-r.MinSize().Height)/2))
			part.Resize(part.Size().SubtractWidthHeight(8, 0))
		}
	}
}
