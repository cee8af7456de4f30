package files

import "tictactoe3d/ui/internal/browser"

// readClipboard asks the browser itself, as Fyne takes a refusal for an empty
// clipboard, and panics where there is none.
func readClipboard(post func(func()), use func(text, refusal string)) {
	if !browser.HasClipboard() {
		use("", "This browser lets a page read the clipboard only if its address begins with https, or not at all. Open a saved file instead.")
		return
	}
	browser.ReadClipboard(func(text string, ok bool) {
		refusal := ""
		if !ok {
			refusal = "The browser has not allowed it. Allow this page to use the clipboard, beside the address bar, and paste again."
		}
		post(func() { use(text, refusal) })
	})
}

func (f Files) writeClipboard(text string, copied func()) {
	browser.WriteClipboard(text, func(ok bool) {
		if ok {
			f.Post(copied)
		} else {
			browser.OfferText("This page may not use the clipboard. Copy the text by hand.", text, "Close")
		}
	})
}
