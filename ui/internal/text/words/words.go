// Package words words the things that several screens speak of: boards, squares, players,
// results and errors. Its wording comes from the catalogue in package lang.
package words

import (
	"slices"
	"strings"
	"time"
	"unicode"
)

// Sentence gives a phrase or an error's text a capital and a full stop.
func Sentence(text string) string { return Capitalised(strings.TrimSuffix(text, ".")) + "." }

// Capitalised gives a text that is not empty a capital.
func Capitalised(text string) string {
	runes := []rune(text)
	runes[0] = unicode.ToUpper(runes[0])
	return string(runes)
}

// Sentences sets whole sentences one after another, leaving out the empty ones.
func Sentences(all ...string) string { return join(all, " ") }

// List sets labels side by side, leaving out the empty ones.
func List(all ...string) string { return join(all, " · ") }

func join(all []string, between string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), between)
}

// ShortName cuts a name to leave room for the rest of a line.
func ShortName(name string) string {
	const (
		longest = 18 // letters in a name that is left whole
		kept    = 11 // letters kept of a longer one
	)
	runes := []rune(name)
	if len(runes) <= longest {
		return name
	}
	return string(runes[:kept]) + "…"
}

// Today returns the date in the form that names a daily puzzle.
func Today() string { return time.Now().Format(time.DateOnly) }
