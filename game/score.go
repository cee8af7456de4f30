package game

import (
	"slices"
	"time"

	"tictactoe3d/board3d"
)

// keptGames is how many finished games the scores remember.
const keptGames = 100

// Pairing is what has a score of its own: a board and an opponent.
type Pairing struct {
	Board    board3d.Spec `json:"board"`
	Opponent Seat         `json:"opponent"`
}

// Pairing returns the score that games with this setup count towards.
func (s Setup) Pairing() Pairing { return Pairing{s.Shape.Spec(), s.O} }

// Tally is one pairing's score, from X's side.
type Tally struct {
	Pairing
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
	// Streak counts the latest wins in a row; below zero, they are O's.
	Streak int `json:"streak"`
	// BestStreak is the most wins in a row by a person.
	BestStreak int `json:"bestStreak"`
}

// Finished is a game that has ended.
type Finished struct {
	When time.Time `json:"when"`
	Game Record    `json:"game"`
}

// Scores holds every tally and the latest finished games. Its methods return
// new values and share no change with the old.
type Scores struct {
	Tallies []Tally    `json:"tallies"`
	Recent  []Finished `json:"recent"` // the newest first
}

// Tally returns the score of p, which is all zeros if it has never been played.
func (s Scores) Tally(p Pairing) Tally {
	if i := s.index(p); i >= 0 {
		return s.Tallies[i]
	}
	return Tally{Pairing: p}
}

func (s Scores) index(p Pairing) int {
	return slices.IndexFunc(s.Tallies, func(t Tally) bool { return t.Pairing == p })
}

// With lists a finished game, and counts it unless it was practice. Adding the
// same game again changes nothing.
func (s Scores) With(f Finished) Scores {
	listed := func(old Finished) bool {
		return old.Game.Ticket == f.Game.Ticket && old.Game.Setup == f.Game.Setup && slices.Equal(old.Game.Moves, f.Game.Moves)
	}
	if slices.ContainsFunc(s.Recent, listed) {
		return s
	}
	s.Recent = append([]Finished{f}, s.Recent[:min(len(s.Recent), keptGames-1)]...)
	if f.Game.Ticket == "" {
		return s
	}
	pairing, board := f.Game.Setup.Pairing(), f.Game.Board()
	tally := s.Tally(pairing).after(board.Winner())
	s.Tallies = slices.Clone(s.Tallies)
	if i := s.index(pairing); i >= 0 {
		s.Tallies[i] = tally
	} else {
		s.Tallies = append(s.Tallies, tally)
	}
	return s
}

// Reset returns the scores with every tally cleared. The finished games stay.
func (s Scores) Reset() Scores { return Scores{Recent: s.Recent} }

// Ending returns how the scored game r ended, if it has already been counted.
func (s Scores) Ending(r Record) (Record, bool) {
	for _, f := range s.Recent {
		moves := f.Game.Moves
		if r.Ticket != "" && f.Game.Ticket == r.Ticket && len(moves) >= len(r.Moves) && slices.Equal(moves[:len(r.Moves)], r.Moves) {
			return f.Game, true
		}
	}
	return Record{}, false
}

func (t Tally) after(winner board3d.Square) Tally {
	switch winner {
	case board3d.X:
		t.Wins, t.Streak = t.Wins+1, max(t.Streak, 0)+1
	case board3d.O:
		t.Losses, t.Streak = t.Losses+1, min(t.Streak, 0)-1
	default:
		t.Draws, t.Streak = t.Draws+1, 0
	}
	t.BestStreak = max(t.BestStreak, t.Streak)
	if !t.Opponent.CPU {
		t.BestStreak = max(t.BestStreak, -t.Streak)
	}
	return t
}
