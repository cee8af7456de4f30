// Package sidegames holds the screens of the two small extra games: [Die] and
// [Guess]. Each is made once and shown again and again, so its game goes on where
// the player left it.
package sidegames

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// pageWidth is the widest that either game's page grows.
const pageWidth = 760

// newFigure returns a line of large text for a number.
func newFigure(text string) *widgets.Text {
	return widgets.NewText(text, widgets.Style{Size: theme.Display, Bold: true, Align: fyne.TextAlignCenter, Lines: 1})
}

func isDigit(r rune) bool {
	return r >= '0' && r <= '9'
}
