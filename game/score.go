package game

import (
	"slices"
	"strings"
	"time"

	"tictactoe3d/board3d"
)

// recentGames is how many finished games the scores remember.
const recentGames = 100

// Pairing is what has a score of its own: a board and an opponent.
type Pairing struct {
	Board    board3d.Spec `json:"board"`
	Opponent Seat         `json:"opponent"`
	// People are the names of two people, in alphabetical order, if they have any.
	People [2]string `json:"people,omitzero"`
}

// Pairing returns the score that games with this setup count towards, if nobody is named.
func (s Setup) Pairing() Pairing {
	pairing, _ := s.pairing(Names{})
	return pairing
}

// pairing also returns the side from which the score is kept.
func (s Setup) pairing(names Names) (Pairing, board3d.Square) {
	p, x, o := Pairing{Board: s.Shape.Spec()}, names.Of(board3d.X), names.Of(board3d.O)
	side := board3d.X
	switch {
	case s.O.CPU:
		p.Opponent = s.O
	case s.X.CPU:
		p.Opponent, side = s.X, board3d.O
	case strings.ToLower(x) > strings.ToLower(o):
		p.People, side = [2]string{o, x}, board3d.O
	default:
		p.People = [2]string{x, o}
	}
	return p, side
}

func (p Pairing) same(q Pairing) bool {
	return p.Board == q.Board && p.Opponent == q.Opponent && slices.EqualFunc(p.People[:], q.People[:], strings.EqualFold)
}

// Tally is one pairing's score, from the side of the person who plays the CPU,
// or of the first of two named people, or else of X.
type Tally struct {
	Pairing
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
	// Streak counts the latest wins in a row; below zero, they are the other side's.
	Streak int `json:"streak"`
	// BestStreak is the most wins in a row by a person.
	BestStreak int `json:"bestStreak"`
}

// Finished is a game that has ended.
type Finished struct {
	When  time.Time `json:"when"`
	Game  Record    `json:"game"`
	Names Names     `json:"names,omitzero"` // of two people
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

// TallyForX returns the score of a game's players, from the side of whoever is X in it.
func (s Scores) TallyForX(setup Setup, names Names) Tally {
	pairing, side := setup.pairing(names)
	t := s.Tally(pairing)
	if side == board3d.O {
		t.Wins, t.Losses, t.Streak = t.Losses, t.Wins, -t.Streak
	}
	return t
}

func (s Scores) index(p Pairing) int {
	return slices.IndexFunc(s.Tallies, func(t Tally) bool { return t.same(p) })
}

// Lists reports whether r, with its ticket, is among the finished games.
func (s Scores) Lists(r Record) bool {
	return slices.ContainsFunc(s.Recent, func(f Finished) bool { return f.Game.Ticket == r.Ticket && f.Game.samePlay(r) })
}

// With lists a finished game, and counts it unless it was practice. Adding the
// same game again changes nothing.
func (s Scores) With(f Finished) Scores {
	if s.Lists(f.Game) {
		return s
	}
	// Two copies of the program may play one game to two ends.
	if f.Game.Scored() && slices.ContainsFunc(s.Recent, func(old Finished) bool { return old.Game.Ticket == f.Game.Ticket }) {
		f.Game = f.Game.AsPractice()
		return s.With(f)
	}
	s.Recent = append([]Finished{f}, s.Recent[:min(len(s.Recent), recentGames-1)]...)
	if !f.Game.Scored() {
		return s
	}
	pairing, side := f.Game.Setup.pairing(f.Names)
	winner, _ := f.Game.Result()
	tally := s.Tally(pairing).after(winner, side)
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
		if r.Scored() && f.Game.Ticket == r.Ticket && f.Game.Continues(r) {
			return f.Game, true
		}
	}
	return Record{}, false
}

func (t Tally) after(winner, side board3d.Square) Tally {
	switch winner {
	case side:
		t.Wins, t.Streak = t.Wins+1, max(t.Streak, 0)+1
	case side.Other():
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
