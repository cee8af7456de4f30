// Package words holds the turns of phrase that several screens share.
package words

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	"unicode"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

// Rules names a board and what wins on it.
func Rules(shape *board3d.Shape) string { return shape.String() + " · " + shape.Goal() }

// Count writes a number with its noun: "1 draw", "2 draws".
func Count(n int, noun string) string { return fmt.Sprint(n, " ", noun, If(n == 1, "", "s")) }

// Sentence gives a phrase or an error's text a capital and a full stop.
func Sentence(text string) string { return Capitalised(strings.TrimSuffix(text, ".")) + "." }

// Capitalised gives a text that is not empty a capital.
func Capitalised(text string) string {
	runes := []rune(text)
	runes[0] = unicode.ToUpper(runes[0])
	return string(runes)
}

// If chooses between two wordings.
func If(condition bool, then, otherwise string) string {
	if condition {
		return then
	}
	return otherwise
}

// Player names whoever plays mark: a level, "You", or a person's name.
func Player(setup game.Setup, names game.Names, mark board3d.Square) string {
	switch seat := setup.Seat(mark); {
	case seat.CPU:
		return seat.Level.String()
	case setup.Seat(mark.Other()).CPU:
		return cmp.Or(names.Of(mark), "You")
	}
	return cmp.Or(names.Of(mark), "Player "+mark.String())
}

// Short cuts a name to leave room for the rest of a line.
func Short(name string) string {
	const longest = 18
	if runes := []rune(name); len(runes) > longest {
		return string(runes[:longest-7]) + "…"
	}
	return name
}

// Today is the date, as a daily puzzle has it.
func Today() string { return time.Now().Format(time.DateOnly) }

// Players says who is playing: "Against Hard", "Zoë and Al", "Two players".
func Players(setup game.Setup, names game.Names) string {
	switch {
	case setup.AgainstCPU():
		return "Against " + setup.Pairing().Opponent.Level.String()
	case !setup.X.CPU && names.Of(board3d.X)+names.Of(board3d.O) == "":
		return "Two players"
	}
	return Player(setup, names, board3d.X) + " and " + Player(setup, names, board3d.O)
}

// Trouble says why something is not being saved, and is empty if all is well.
func Trouble(err error) string {
	if err == nil {
		return ""
	}
	return "Not being saved: " + err.Error()
}
