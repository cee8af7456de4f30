package game

import (
	"crypto/rand"
	"slices"
	"time"

	"tictactoe3d/board3d"
)

// Record is all that there is to know of one game. It is a value: its methods return new
// records, and its slices are never changed. Its moves are legal.
type Record struct {
	// ID is random. A game that was read from a file has none until it is opened.
	ID     string
	Setup  Setup
	People People
	Moves  []board3d.Cell
	Undone []board3d.Cell // taken back, and there to redo
	// Given is how many of the first moves nobody played, as they only lead to a position that was set up.
	// They may have been undone.
	Given int
	// Resigned is the side that gave up after the last move, or Blank.
	Resigned board3d.Square
	// When is the time of the last move.
	When    time.Time
	Scoring Scoring
	// CopyOf is the ID of the game that this practice game was copied from, if any.
	CopyOf string
	// Series is the ID of the games between two devices that this is one of, if any.
	Series string
	Notes  []Note
	// Black is the side with the black stones, in another program's record that has just been read.
	// Otherwise it is Blank. It is never saved.
	Black board3d.Square
}

// Scoring says whether a game counts. The values are stored.
type Scoring string

// The kinds of scoring.
const (
	Practice Scoring = ""        // the player had help, or the game came from a file
	Scored   Scoring = "scored"  // the result counts, or will
	Cleared  Scoring = "cleared" // the result counted until the scores were reset
)

// NewID returns an ID that no other game or player has.
func NewID() string { return rand.Text() }

// NewRecord returns a game in which nobody has moved. It is scored if a person plays in it.
func NewRecord(setup Setup, people People) Record {
	record := Record{ID: NewID(), Setup: setup, People: people, When: time.Now()}
	if setup.HasPerson() {
		record.Scoring = Scored
	}
	return record
}

// Rematch returns the next game: the same board and people, the other side first.
func (r Record) Rematch() Record {
	setup := r.Setup
	setup.First = setup.First.Other()
	next := NewRecord(setup, r.People)
	next.Series = r.Series
	return next
}

// AsPractice returns a copy with no ID, which belongs to no score and no series.
func (r Record) AsPractice() Record {
	r.ID = ""
	r.Scoring = Practice
	r.CopyOf = ""
	r.Series = ""
	return r
}

// Scored reports whether the game counts towards the score.
func (r Record) Scored() bool { return r.Scoring == Scored }

// Result reports who has won, Blank if nobody, and whether the game is over.
func (r Record) Result() (winner board3d.Square, over bool) {
	if r.Resigned != board3d.Blank {
		return r.Resigned.Other(), true
	}
	board := r.Board()
	return board.Winner(), board.Over()
}

// Over reports whether the game is won, drawn or resigned.
func (r Record) Over() bool {
	_, over := r.Result()
	return over
}

// UnderWay reports whether there is a mark on the board, and the game is not over.
func (r Record) UnderWay() bool { return len(r.Moves) > 0 && !r.Over() }

// Begun reports whether the game is worth keeping. One in which a person's CPU has
// only opened is not.
func (r Record) Begun() bool {
	return r.CanUndo() || r.CanRedo() || (!r.Setup.HasPerson() && len(r.Moves) > 0)
}

// Continues reports whether r has passed through all of earlier's play, on the same board.
func (r Record) Continues(earlier Record) bool {
	shared := len(earlier.Moves)
	switch {
	case r.Setup.Shape != earlier.Setup.Shape || r.Setup.First != earlier.Setup.First:
		return false
	case len(r.Moves) < shared || !slices.Equal(r.Moves[:shared], earlier.Moves):
		return false
	case earlier.Resigned != board3d.Blank:
		return len(r.Moves) == shared && r.Resigned == earlier.Resigned
	}
	return true
}

// SamePlay reports whether both games have the same board, moves and resignation.
func (r Record) SamePlay(other Record) bool { return r.Continues(other) && other.Continues(r) }

// Positions returns the empty board, and then the board after each move.
func (r Record) Positions() []board3d.Board {
	boards := []board3d.Board{board3d.NewBoard(r.Setup.Shape, r.Setup.First)}
	for i, cell := range r.Moves {
		boards = append(boards, boards[i].After(cell))
	}
	return boards
}

// Board returns the position after the last move.
func (r Record) Board() board3d.Board {
	board := board3d.NewBoard(r.Setup.Shape, r.Setup.First)
	for _, cell := range r.Moves {
		board = board.After(cell)
	}
	return board
}

// Summary is a record without its moves: enough to list, sort and score the game.
type Summary struct {
	ID      string
	Setup   Setup
	People  People
	When    time.Time
	Begun   bool // see Record.Begun
	Over    bool
	Winner  board3d.Square // Blank for a draw or an unfinished game
	Scoring Scoring
	Series  string
}

// Summary returns the record's summary.
func (r Record) Summary() Summary {
	winner, over := r.Result()
	return Summary{
		ID:      r.ID,
		Setup:   r.Setup,
		People:  r.People,
		When:    r.When,
		Begun:   r.Begun(),
		Over:    over,
		Winner:  winner,
		Scoring: r.Scoring,
		Series:  r.Series,
	}
}

// Counts reports whether the game has a result that belongs in the score.
func (s Summary) Counts() bool { return s.Over && s.Scoring == Scored }
