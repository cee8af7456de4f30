package puzzle

import (
	"cmp"
	"context"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

// SavedAttempt is an [Attempt] in a form that can be stored, with how it has gone so far.
type SavedAttempt struct {
	Game    game.Record `json:"game"`  // the puzzle's game, and then each right move with its reply
	Given   int         `json:"given"` // how many of those moves the puzzle began with
	Moves   int         `json:"moves"`
	Left    int         `json:"left"`
	Daily   string      `json:"daily,omitempty"`   // the date, if it is a daily puzzle
	Counted bool        `json:"counted,omitempty"` // its result is in the Progress
	Defend  bool        `json:"defend,omitempty"`
	Own     string      `json:"own,omitempty"`    // its ID, if it comes from the player's own games
	Slips   int         `json:"slips,omitempty"`  // wrong moves and hints
	Hinted  bool        `json:"hinted,omitempty"` // the next move has been shown, and that has counted as a slip
}

// OwnKey is the key of a puzzle from the player's own games.
const OwnKey = "own"

// Begin returns the puzzle with nothing yet played. Daily is its date, or empty.
func (p Puzzle) Begin(daily string) SavedAttempt {
	return SavedAttempt{
		Game:   p.Game,
		Given:  len(p.Game.Moves),
		Moves:  p.Moves,
		Left:   p.Start().Left,
		Daily:  daily,
		Defend: p.Defend,
	}
}

// Key is the date of a daily puzzle, [OwnKey], or the key of the track. A player has
// at most one unsolved puzzle for each key.
func (s SavedAttempt) Key() string {
	if s.Own != "" {
		return OwnKey
	}
	return cmp.Or(s.Daily, Track{Shape: s.Game.Setup.Shape}.Key())
}

// Begun reports whether a right move has been made.
func (s SavedAttempt) Begun() bool { return len(s.Game.Moves) > s.Given }

// Attempt returns the puzzle at its last right move.
func (s SavedAttempt) Attempt() Attempt {
	puzzle := Puzzle{
		Game:      game.Record{Setup: s.Game.Setup, Moves: s.Game.Moves[:s.Given]},
		Moves:     s.Moves,
		ByThreats: byThreats(s.Game.Setup.Shape, s.Moves) && !s.Defend,
		Defend:    s.Defend,
	}
	return Attempt{Puzzle: puzzle, Board: s.Game.Board(), Left: s.Left}
}

// After returns the puzzle after a right move and its reply.
func (s SavedAttempt) After(answer Answer) SavedAttempt {
	s.Game.Moves = slices.Concat(s.Game.Moves, []board3d.Cell{answer.Move}, answer.Replies)
	s.Left = answer.Left
	s.Hinted = false
	return s
}

// PlayedOut returns the puzzle with a solution played to its end.
func (s SavedAttempt) PlayedOut(ctx context.Context) (SavedAttempt, error) {
	for !s.Attempt().Solved() {
		move, err := s.Attempt().Solution(ctx)
		if err != nil {
			return s, err
		}
		answer, err := s.Attempt().Judge(ctx, move)
		if err != nil {
			return s, err
		}
		s = s.After(answer)
	}
	return s, nil
}

// Sound reports whether an attempt that has been read from a file can be played.
func (s SavedAttempt) Sound() bool {
	if s.Game.Setup.Shape == nil || s.Game.Over() || s.Game.Turn() != board3d.X {
		return false
	}
	return s.Given >= 0 && s.Given <= len(s.Game.Moves)
}
