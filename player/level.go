package player

import (
	"fmt"
	"strings"
)

// Level is how well the CPU plays.
type Level uint8

// The levels, the weakest first.
const (
	Easy Level = iota
	Moderate
	Hard
	Expert
	Impossible
)

// levels gives each level's heuristics, tried in order; with none that applies it
// plays anywhere.
var levels = [...]struct {
	name, summary string
	heuristics    []heuristic
	searches      bool
}{
	Easy:       {name: "Easy", summary: "Plays anywhere."},
	Moderate:   {name: "Moderate", summary: "Takes a win when it sees one.", heuristics: []heuristic{win}},
	Hard:       {name: "Hard", summary: "Wins when it can, and blocks you.", heuristics: []heuristic{win, block}},
	Expert:     {name: "Expert", summary: "Sets traps, and spoils yours.", heuristics: []heuristic{win, block, fork, blockFork, mostOpen}},
	Impossible: {name: "Impossible", summary: "Looks as far ahead as it can.", searches: true},
}

// Levels returns every level, the weakest first.
func Levels() []Level {
	all := make([]Level, len(levels))
	for i := range all {
		all[i] = Level(i)
	}
	return all
}

// String returns the level's name: "Hard".
func (l Level) String() string { return levels[l].name }

// Summary describes the level's play in a sentence.
func (l Level) Summary() string { return levels[l].summary }

// MarshalText writes the level's name in lower case.
func (l Level) MarshalText() ([]byte, error) { return []byte(strings.ToLower(l.String())), nil }

// UnmarshalText reads a level's name in any letter case.
func (l *Level) UnmarshalText(text []byte) error {
	var names []string
	for _, level := range Levels() {
		if strings.EqualFold(strings.TrimSpace(string(text)), level.String()) {
			*l = level
			return nil
		}
		names = append(names, strings.ToLower(level.String()))
	}
	return fmt.Errorf("%.20q is not a level: use %s", text, strings.Join(names, ", "))
}
