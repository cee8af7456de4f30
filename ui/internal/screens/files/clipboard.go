package files

import (
	"strings"

	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/lang"
)

// Copy puts a screen's game on the clipboard, as the text of a game file.
func (f Files) Copy(from Source) {
	text := from.Record().String()
	f.writeClipboard(text, func() { from.Say(lang.Text("files.copied")) })
}

// Share puts a line of text on the clipboard, and shows it.
func (f Files) Share(text string) {
	f.writeClipboard(text, func() { f.Nav.Tell(lang.Text("files.shared"), text) })
}

// Paste begins the game that is on the clipboard, as text or as a link.
func (f Files) Paste() {
	f.readClipboard(func(text, refusal string) {
		switch {
		case refusal != "":
			f.Nav.Tell(lang.Text("files.unreadable"), refusal)
		case strings.TrimSpace(text) == "":
			f.Nav.Tell(lang.Text("files.no-text"), lang.Text("files.about-no-text"))
		case isLink(text):
			f.OpenLink(text)
		default:
			// The mark says that this is UTF-8 already, whichever character set a record declares.
			const byteOrderMark = "\uFEFF"
			record, err := game.Parse([]byte(byteOrderMark + strings.TrimPrefix(text, byteOrderMark)))
			f.beginOrReport("files.no-game", record, err)
		}
	})
}
