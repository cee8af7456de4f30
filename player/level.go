package player

import (
	"strings"

	"tictactoe3d/board3d/fault"
)

// Level is how well the CPU plays. Files hold a level's name, never its number.
type Level uint8

// The levels, the weakest first.
const (
	Easy Level = iota
	Moderate
	Hard
	Sharp
	Crafty
	Expert
	Master
	Champion
	Impossible
)

var names = [...]string{
	Easy: "Easy", Moderate: "Moderate", Hard: "Hard", Sharp: "Sharp", Crafty: "Crafty",
	Expert: "Expert", Master: "Master", Champion: "Champion", Impossible: "Impossible",
}

// Levels returns every level, the weakest first.
func Levels() []Level {
	var all []Level
	for level := Easy; level <= Impossible; level++ {
		all = append(all, level)
	}
	return all
}

// String returns the level's name: "Hard".
func (l Level) String() string { return names[l] }

// MarshalText writes the level's name in lower case.
func (l Level) MarshalText() ([]byte, error) { return []byte(strings.ToLower(l.String())), nil }

// UnmarshalText reads a level's name in any letter case.
func (l *Level) UnmarshalText(text []byte) error {
	var known []string
	for _, level := range Levels() {
		if strings.EqualFold(strings.TrimSpace(string(text)), level.String()) {
			*l = level
			return nil
		}
		known = append(known, strings.ToLower(level.String()))
	}
	return fault.New("level", fault.Facts{"Text": fault.Quoted(string(text)), "Levels": strings.Join(known, ", ")})
}
