package game

import (
	"strings"
	"unicode"

	"tictactoe3d/board3d"
)

// Names are what two people have typed as their names. Either may be empty.
type Names struct {
	X string `json:"x"`
	O string `json:"o"`
}

// Of returns the name of mark's player, made fit for one line: no control
// characters, and no more than can be seen.
func (n Names) Of(mark board3d.Square) string {
	const longest = 60
	name := n.X
	if mark == board3d.O {
		name = n.O
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	runes := []rune(strings.Join(words, " "))
	return string(runes[:min(len(runes), longest)])
}
