package game

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"tictactoe3d/board3d"
)

// Record is a game at rest: what a .ttt file holds. Its moves are legal when it
// comes from [Parse] or from a [Game].
type Record struct {
	Setup  Setup
	Moves  []board3d.Cell
	Undone []board3d.Cell // taken back, and there to redo
	// Resigned is the side that gave up after the last move, or Blank.
	Resigned board3d.Square
	// Ticket is the random ID by which a scored game is counted exactly once.
	// A practice game has none.
	Ticket string
	// Origin is the Ticket of the scored game that a practice game was, or is a copy of.
	Origin string
}

// NewRecord returns a game in which nobody has moved. It is scored if a person plays in it.
func NewRecord(setup Setup) Record {
	if !setup.HasPerson() {
		return Record{Setup: setup}
	}
	return Record{Setup: setup, Ticket: rand.Text()}
}

// Rematch returns the next game: the same board and players, the other side first.
func (r Record) Rematch() Record {
	setup := r.Setup
	setup.First = setup.First.Other()
	return NewRecord(setup)
}

// Over reports whether the game is won, drawn or resigned.
func (r Record) Over() bool {
	_, over := r.Result()
	return over
}

// Scored reports whether the game counts towards the score.
func (r Record) Scored() bool { return r.Ticket != "" }

// Result reports who has won, Blank if nobody, and whether the game is over.
func (r Record) Result() (winner board3d.Square, over bool) {
	if r.Resigned != board3d.Blank {
		return r.Resigned.Other(), true
	}
	board := r.Board()
	return board.Winner(), board.Over()
}

// UnderWay reports whether the game has begun and is not over.
func (r Record) UnderWay() bool {
	_, over := r.Result()
	return len(r.Moves) > 0 && !over
}

// Continues reports whether r has passed through all of earlier's moves, on the same board.
func (r Record) Continues(earlier Record) bool {
	return r.Setup.Shape == earlier.Setup.Shape && r.Setup.First == earlier.Setup.First &&
		len(r.Moves) >= len(earlier.Moves) && slices.Equal(r.Moves[:len(earlier.Moves)], earlier.Moves)
}

func (r Record) samePlay(other Record) bool {
	return r.Setup == other.Setup && r.Resigned == other.Resigned && slices.Equal(r.Moves, other.Moves)
}

// Format returns the oldest format of the game file that can hold the record.
func (r Record) Format() int {
	if !r.Setup.X.inFormat1() || !r.Setup.O.inFormat1() || (r.Setup.Shape != nil && !r.Setup.Shape.Rules().Plain()) {
		return 2
	}
	// The first release would count a scored game of a person as O for two players.
	if r.Resigned != board3d.Blank || (r.Scored() && r.Setup.X.CPU) {
		return 2
	}
	return 1
}

// AsPractice returns the record without its claim to be scored.
func (r Record) AsPractice() Record {
	r.Ticket, r.Origin = "", ""
	return r
}

// Positions returns the empty board, and then the board after each move.
func (r Record) Positions() []board3d.Board {
	boards := []board3d.Board{board3d.NewBoard(r.Setup.Shape, r.Setup.First)}
	for i, c := range r.Moves {
		boards = append(boards, boards[i].After(c))
	}
	return boards
}

// Board returns the position after the last move.
func (r Record) Board() board3d.Board {
	board := board3d.NewBoard(r.Setup.Shape, r.Setup.First)
	for _, c := range r.Moves {
		board = board.After(c)
	}
	return board
}

// MarshalText writes the record as a game file. It never fails.
func (r Record) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a game file as [Parse] does.
func (r *Record) UnmarshalText(text []byte) (err error) {
	*r, err = Parse(text)
	return err
}

// String returns the record as a game file.
func (r Record) String() string {
	var text strings.Builder
	shape := r.Setup.Shape
	fmt.Fprintf(&text, "format: %d\nboard: %s\nwin: %d\n", r.Format(), shape.Size(), shape.Win())
	if shape.Spec().NoCentre {
		text.WriteString("centre: closed\n")
	}
	if shape.Rules().Gravity {
		text.WriteString("gravity: yes\n")
	}
	if shape.Rules().MostLines {
		text.WriteString("goal: most lines\n")
	}
	fmt.Fprintf(&text, "x: %v\no: %v\nfirst: %s\n", r.Setup.X, r.Setup.O, strings.ToLower(r.Setup.First.String()))
	if r.Ticket != "" {
		fmt.Fprintf(&text, "ticket: %s\n", r.Ticket)
	}
	if r.Origin != "" {
		fmt.Fprintf(&text, "copy-of: %s\n", r.Origin)
	}
	fmt.Fprintf(&text, "moves: %s\n", board3d.FormatMoves(r.Moves))
	if len(r.Undone) > 0 {
		fmt.Fprintf(&text, "undone: %s\n", board3d.FormatMoves(r.Undone))
	}
	if r.Resigned != board3d.Blank {
		fmt.Fprintf(&text, "resigned: %s\n", strings.ToLower(r.Resigned.String()))
	}
	return text.String()
}
