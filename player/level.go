package player

import (
	"strings"

	"tictactoe3d/board3d/fault"
)

// Level is how well the CPU plays. Its number says nothing of its strength: see [Levels].
type Level uint8

// The levels. Those after Impossible came later, and need format 2 of the files.
const (
	Easy Level = iota
	Moderate
	Hard
	Expert
	Impossible
	Sharp
	Crafty
	Master
	Champion
)

// levels gives each level's way to play: a search, a look ahead, or heuristics that
// are tried in order. With none that applies it plays anywhere.
var levels = [...]struct {
	name, summary string
	heuristics    []heuristic
	lookahead     *lookahead
	searches      bool
}{
	Easy:       {name: "Easy", summary: "Plays anywhere."},
	Moderate:   {name: "Moderate", summary: "Takes a win when it sees one.", heuristics: []heuristic{win}},
	Hard:       {name: "Hard", summary: "Wins when it can, and blocks you.", heuristics: []heuristic{win, block}},
	Sharp:      {name: "Sharp", summary: "Builds its own lines, but sees no traps.", heuristics: []heuristic{win, block, build(55), mostOpen}},
	Crafty:     {name: "Crafty", summary: "Sets traps, but spots only flat ones.", heuristics: []heuristic{win, block, fork, blockFlatFork, build(75), mostOpen}},
	Expert:     {name: "Expert", summary: "Sets traps, and spoils yours.", heuristics: []heuristic{win, block, fork, blockFork, mostOpen}},
	Master:     {name: "Master", summary: "Plans a run of threats, five moves ahead.", lookahead: &lookahead{attack: 5, defence: 4, misjudges: 70, variantNodes: 600}},
	Champion:   {name: "Champion", summary: "Plans longer runs, and sees yours coming.", lookahead: &lookahead{attack: 6, defence: 7, misjudges: 15, variantNodes: 5000}},
	Impossible: {name: "Impossible", summary: "Looks as far ahead as it can.", searches: true},
}

// Levels returns every level, the weakest first.
func Levels() []Level {
	return []Level{Easy, Moderate, Hard, Sharp, Crafty, Expert, Master, Champion, Impossible}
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
	return fault.New("level", fault.Facts{"Text": fault.Quoted(string(text)), "Levels": strings.Join(names, ", ")})
}
