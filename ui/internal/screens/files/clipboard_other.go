//go:build !js

package files

import "fyne.io/fyne/v2"

// readClipboard gives use the clipboard's text. It never reports a refusal,
// because Fyne makes one look like an empty clipboard.
func (Files) readClipboard(use func(text, refusal string)) {
	use(fyne.CurrentApp().Clipboard().Content(), "")
}

// writeClipboard always calls copied, because Fyne reports no failure.
func (Files) writeClipboard(text string, copied func()) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	copied()
}
