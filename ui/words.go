package ui

import (
	"fmt"
	"strings"
	"unicode"

	"tictactoe3d/board3d"
)

func describeShape(shape *board3d.Shape) string { return shape.String() + " · " + shape.Goal() }

// count writes a number with its noun: "1 draw", "2 draws".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// sentence gives a phrase or an error's text a capital and a full stop.
func sentence(text string) string {
	return capitalised(strings.TrimSuffix(text, ".")) + "."
}

func capitalised(text string) string {
	runes := []rune(text)
	runes[0] = unicode.ToUpper(runes[0])
	return string(runes)
}

func wordFor(condition bool, then, otherwise string) string {
	if condition {
		return then
	}
	return otherwise
}
