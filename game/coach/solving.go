package coach

import (
	"cmp"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

// Solving is an [Attempt] in a form that can be stored.
type Solving struct {
	Game    game.Record `json:"game"`  // the puzzle's game, and then each right move with its reply
	Given   int         `json:"given"` // how many of those moves the puzzle began with
	Moves   int         `json:"moves"`
	Left    int         `json:"left"`
	Daily   string      `json:"daily,omitempty"`   // the date, as in a PuzzleResult
	Counted bool        `json:"counted,omitempty"` // its result is in the Progress
	Defend  bool        `json:"defend,omitempty"`
	Own     string      `json:"own,omitempty"`   // the ID of the player's own slip that it repeats
	Slips   int         `json:"slips,omitempty"` // wrong moves and hints
}

// OwnKey is the key of a puzzle from the player's own games.
const OwnKey = "own"

// Begin returns the puzzle with nothing yet played.
func (p Puzzle) Begin(daily string) Solving {
	return Solving{Game: p.Game, Given: len(p.Game.Moves), Moves: p.Moves, Left: p.Start().Left, Daily: daily, Defend: p.Defend}
}

// Key is the date of a daily puzzle, [OwnKey], or the key of the track. A
// player has one puzzle in hand for each key.
func (s Solving) Key() string {
	if s.Own != "" {
		return OwnKey
	}
	return cmp.Or(s.Daily, Track{Shape: s.Game.Setup.Shape}.Key())
}

// Begun reports whether a right move has been made.
func (s Solving) Begun() bool { return len(s.Game.Moves) > s.Given }

// Attempt returns the puzzle at its last right move.
func (s Solving) Attempt() Attempt {
	given := game.Record{Setup: s.Game.Setup, Moves: s.Game.Moves[:s.Given]}
	return Attempt{Puzzle{given, s.Moves, byThreats(given.Setup.Shape, s.Moves) && !s.Defend, s.Defend}, s.Game.Board(), s.Left}
}

// After returns the puzzle after a right move and its answer.
func (s Solving) After(move board3d.Cell, answer Answer) Solving {
	s.Game.Moves, s.Left = slices.Concat(s.Game.Moves, []board3d.Cell{move}, answer.Replies), answer.Left
	return s
}
