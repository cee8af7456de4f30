package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/theme"
)

// Entry is Fyne's one-line text field, but tall enough for a finger. It passes Enter,
// Escape and Back on to the window.
type Entry struct{ widget.Entry }

// NewEntry returns a field that holds text.
func NewEntry(text, placeholder string) *Entry {
	e := &Entry{}
	e.Text = text
	e.PlaceHolder = placeholder
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip) // as widget.NewEntry does, so that long text scrolls
	e.ExtendBaseWidget(e)
	return e
}

// MinSize is large enough for a finger.
func (e *Entry) MinSize() fyne.Size { return e.Entry.MinSize().Max(fyne.NewSquareSize(theme.Finger)) }

// AccessibilityLabel returns the placeholder, which says what the field is for.
func (e *Entry) AccessibilityLabel() string { return e.PlaceHolder }

// AccessibilityRole says that this is text.
func (e *Entry) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// TypedKey edits the text, or passes the key to the window.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if IsEnter(event) || event.Name == fyne.KeyEscape || event.Name == mobile.KeyBack {
		input.TypedKey(event)
	} else {
		e.Entry.TypedKey(event)
	}
}

// TypedRune ignores a space that would be the whole text. That is the Space that pressed the
// button that opened the dialog, and it would replace the selected text.
func (e *Entry) TypedRune(r rune) {
	if r != ' ' || e.SelectedText() != e.Text {
		e.Entry.TypedRune(r)
	}
}

// FocusGained also lets the window scroll to the field.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	input.FocusMoved()
}

// KeyDown also passes the event to the window.
func (e *Entry) KeyDown(event *fyne.KeyEvent) {
	e.Entry.KeyDown(event)
	input.KeyDown(event)
}

// KeyUp also passes the event to the window.
func (e *Entry) KeyUp(event *fyne.KeyEvent) {
	e.Entry.KeyUp(event)
	input.KeyUp(event)
}

// CreateRenderer centres the text, which Fyne would leave at the top of a tall field.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	return centringRenderer{e.Entry.CreateRenderer()}
}

type centringRenderer struct{ fyne.WidgetRenderer }

func (r centringRenderer) Layout(size fyne.Size) {
	const inset = 4 // keeps the text clear of the round corners
	r.WidgetRenderer.Layout(size)
	for _, part := range r.Objects() {
		// The entry keeps its text in a scroller.
		if _, isText := part.(*container.Scroll); isText {
			part.Move(part.Position().AddXY(inset, (size.Height-r.MinSize().Height)/2))
			part.Resize(part.Size().SubtractWidthHeight(2*inset, 0))
		}
	}
}
