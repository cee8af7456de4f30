package remote

import (
	"strings"
	"unicode"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

// MaxNameLength is the most characters that a player's name may have.
const MaxNameLength = 40

// Name cleans text for use as a player's name. The result is one line of at most MaxNameLength characters. It has no
// bidirectional controls, which could reverse the text that is shown around it.
func Name(text string) string {
	text = strings.Map(dropBidiControl, text)
	oneLine := game.Names{X: text}.Of(board3d.X)
	runes := []rune(oneLine)
	if len(runes) > MaxNameLength {
		runes = runes[:MaxNameLength]
	}
	return strings.TrimSpace(string(runes))
}

// dropBidiControl is a mapping for [strings.Map], which drops a character that maps to a negative value.
func dropBidiControl(r rune) rune {
	if unicode.Is(unicode.Bidi_Control, r) {
		return -1
	}
	return r
}
