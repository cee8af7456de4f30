package game

import (
	"fmt"
	"strings"

	"tictactoe3d/board3d"
)

// fileFormat is the newest game file format that this release reads.
const fileFormat = 1

// Record is a game at rest: what a .ttt file holds. Its moves are legal when it
// comes from [Parse] or [Game.Record].
type Record struct {
	Setup  Setup
	Moves  []board3d.Cell
	Undone []board3d.Cell // taken back, and there to redo
	// Ticket is a random word that lets a scored game be counted exactly once.
	// A practice game has none.
	Ticket string
}

// AsPractice returns the record without its claim to be scored.
func (r Record) AsPractice() Record {
	r.Ticket = ""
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
func (r Record) Board() board3d.Board { return r.Positions()[len(r.Moves)] }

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
	fmt.Fprintf(&text, "format: %d\nboard: %s\nwin: %d\n", fileFormat, shape.Size(), shape.Win())
	if shape.Spec().NoCentre {
		text.WriteString("centre: closed\n")
	}
	fmt.Fprintf(&text, "x: %v\no: %v\nfirst: %s\n", r.Setup.X, r.Setup.O, strings.ToLower(r.Setup.First.String()))
	if r.Ticket != "" {
		fmt.Fprintf(&text, "ticket: %s\n", r.Ticket)
	}
	fmt.Fprintf(&text, "moves: %s\n", board3d.FormatMoves(r.Moves))
	if len(r.Undone) > 0 {
		fmt.Fprintf(&text, "undone: %s\n", board3d.FormatMoves(r.Undone))
	}
	return text.String()
}
