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

// TypedKey edits the text, or leaves the key to the window.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if IsEnter(event) || event.Name == fyne.KeyEscape || event.Name == mobile.KeyBack {
		fyne.CurrentApp().Driver().CanvasForObject(e).OnTypedKey()(event)
	} else {
		e.Entry.TypedKey(event)
	}
}
