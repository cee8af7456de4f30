package game

import (
	"strings"
	"unicode"

	"tictactoe3d/board3d"
)

// LongestName is the most characters that a person's name may have.
const LongestName = 60

// Person is who played one side of a game. The zero value is a guest with no name.
type Person struct {
	// PlayerID names one of this device's players. It is empty for a guest.
	PlayerID string `json:"player,omitempty"`
	Name     string `json:"name,omitempty"`
}

// People are the persons on a game's two sides. A CPU's side is the zero Person.
type People struct {
	X Person `json:"x,omitzero"`
	O Person `json:"o,omitzero"`
}

// Of returns who plays mark.
func (p People) Of(mark board3d.Square) Person {
	if mark == board3d.O {
		return p.O
	}
	return p.X
}

// With returns the people with another person playing mark.
func (p People) With(mark board3d.Square, person Person) People {
	if mark == board3d.O {
		p.O = person
	} else {
		p.X = person
	}
	return p
}

// Swapped returns the people with their sides exchanged.
func (p People) Swapped() People { return People{X: p.O, O: p.X} }

// MarkOf returns the side that a player is on, or Blank.
func (p People) MarkOf(playerID string) board3d.Square {
	switch playerID {
	case "":
		return board3d.Blank
	case p.X.PlayerID:
		return board3d.X
	case p.O.PlayerID:
		return board3d.O
	}
	return board3d.Blank
}

// CleanName makes what somebody typed fit to be a name: one line of at most [LongestName]
// characters, which cannot reverse the text around it. With nothing to see, it is empty.
func CleanName(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text)
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	runes := []rune(strings.Join(words, " "))
	name := strings.TrimSpace(string(runes[:min(len(runes), LongestName)]))
	if !strings.ContainsFunc(name, isVisible) {
		return ""
	}
	return name
}

func isVisible(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) && !unicode.IsMark(r) }
