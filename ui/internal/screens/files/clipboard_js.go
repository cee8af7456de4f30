package files

import (
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/web/browser"
)

// readClipboard gives use the clipboard's text, or a sentence on why it cannot be
// read. It asks the browser directly, because Fyne reports a refusal as an empty
// clipboard, and panics on a page that has no clipboard.
func (f Files) readClipboard(use func(text, refusal string)) {
	if !browser.HasClipboard() {
		use("", lang.Text("files.no-clipboard"))
		return
	}
	browser.ReadClipboard(func(text string, ok bool) {
		refusal := ""
		if !ok {
			refusal = lang.Text("files.refused")
		}
		f.Post(func() { use(text, refusal) })
	})
}

// writeClipboard calls copied once the browser has taken the text. If the browser
// refuses, the text is shown for the player to copy by hand.
func (f Files) writeClipboard(text string, copied func()) {
	browser.WriteClipboard(text, func(ok bool) {
		if ok {
			f.Post(copied)
		} else {
			browser.OfferText(lang.Text("files.by-hand"), text, lang.Text("action.close"))
		}
	})
}
