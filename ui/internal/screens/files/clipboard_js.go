package files

import (
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/web/browser"
)

// readClipboard asks the browser itself, as Fyne takes a refusal for an empty
// clipboard, and panics where there is none.
func readClipboard(post func(func()), use func(text, refusal string)) {
	if !browser.HasClipboard() {
		use("", lang.Text("files.no-clipboard"))
		return
	}
	browser.ReadClipboard(func(text string, ok bool) {
		refusal := ""
		if !ok {
			refusal = lang.Text("files.refused")
		}
		post(func() { use(text, refusal) })
	})
}

func (f Files) writeClipboard(text string, copied func()) {
	browser.WriteClipboard(text, func(ok bool) {
		if ok {
			f.Post(copied)
		} else {
			browser.OfferText(lang.Text("files.by-hand"), text, lang.Text("action.close"))
		}
	})
}
