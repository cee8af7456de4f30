package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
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
