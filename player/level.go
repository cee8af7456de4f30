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

// style is how a level chooses its moves: by a search, by looking ahead for runs of
// threats, or by heuristics that are tried in order.
type style struct {
	name       string
	searches   bool
	lookahead  *lookahead
	heuristics []heuristic
}

var levels = [...]style{
	Easy:       {name: "Easy"},
	Moderate:   {name: "Moderate", heuristics: []heuristic{win}},
	Hard:       {name: "Hard", heuristics: []heuristic{win, block}},
	Sharp:      {name: "Sharp", heuristics: []heuristic{win, block, build(55), mostOpen}},
	Crafty:     {name: "Crafty", heuristics: []heuristic{win, block, fork, blockFlatFork, build(75), mostOpen}},
	Expert:     {name: "Expert", heuristics: []heuristic{win, block, fork, blockFork, mostOpen}},
	Master:     {name: "Master", lookahead: &lookahead{attack: 5, defence: 4, misjudges: 70, variantNodes: 600}},
	Champion:   {name: "Champion", lookahead: &lookahead{attack: 6, defence: 7, misjudges: 15, variantNodes: 5000}},
	Impossible: {name: "Impossible", searches: true},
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
func (l Level) String() string { return levels[l].name }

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
	return fault.New("level", fault.Facts{"Text": fault.Quoted(string(text)), "Levels": strings.Join(names, ", ")})
}
