//go:build !js

package files

import "fyne.io/fyne/v2"

// readClipboard cannot tell a refusal from an empty clipboard, as Fyne does not.
func readClipboard(_ func(func()), use func(text, refusal string)) {
	use(fyne.CurrentApp().Clipboard().Content(), "")
}

func (Files) writeClipboard(text string, copied func()) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	copied()
}
