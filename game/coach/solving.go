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
}

// Begin returns the puzzle with nothing yet played.
func (p Puzzle) Begin(daily string) Solving {
	return Solving{Game: p.Game, Given: len(p.Game.Moves), Moves: p.Moves, Left: p.Moves, Daily: daily}
}

// Key is the date of a daily puzzle, and otherwise the size of the board. A
// player has one puzzle in hand for each key.
func (s Solving) Key() string { return cmp.Or(s.Daily, s.Game.Setup.Shape.Size()) }

// Begun reports whether a right move has been made.
func (s Solving) Begun() bool { return len(s.Game.Moves) > s.Given }

// Attempt returns the puzzle at its last right move.
func (s Solving) Attempt() Attempt {
	given := game.Record{Setup: s.Game.Setup, Moves: s.Game.Moves[:s.Given]}
	return Attempt{Puzzle{given, s.Moves, byThreats(given.Setup.Shape, s.Moves)}, s.Game.Board(), s.Left}
}

// After returns the puzzle after a right move and its answer.
func (s Solving) After(move board3d.Cell, answer Answer) Solving {
	s.Game.Moves, s.Left = append(slices.Clip(s.Game.Moves), move), answer.Left
	if reply := answer.Board.Last(); reply != move {
		s.Game.Moves = append(s.Game.Moves, reply)
	}
	return s
}
