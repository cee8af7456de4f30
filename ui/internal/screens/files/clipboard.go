package files

import (
	"strings"

	"tictactoe3d/game"
)

// Copy puts a game on the clipboard.
func (f Files) Copy(from Source) {
	f.writeClipboard(from.Record().AsPractice().String(), func() { from.Say("The game has been copied as text.") })
}

// Paste begins the game that is on the clipboard, as text or as a link.
func (f Files) Paste() {
	readClipboard(f.Post, func(text, refusal string) {
		switch {
		case refusal != "":
			f.Nav.Tell("The clipboard cannot be read", refusal)
		case strings.TrimSpace(text) == "":
			f.Nav.Tell("There is no text to paste", "The clipboard is empty, holds something else such as a picture, or is closed to this game by the system. "+
				"Copy a game first: here, or as text from a message or a file.")
		case isLink(text):
			f.OpenLink(text)
		default:
			record, err := game.Parse([]byte(text))
			f.opened("The clipboard holds no game", record, err)
		}
	})
}
