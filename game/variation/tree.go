// Package variation holds the tree of moves that grows during an analysis: a game, the
// other lines that have been tried, and the position that is being looked at.
package variation

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
)

// Most is how many variations a tree may have, which keeps its link short enough to open.
const Most = 30

// GameLine is the number of the game's own line. The variations are numbered from 1, the oldest first.
const GameLine = 0

// ErrFull refuses a variation for which there is no room.
var ErrFull = fault.New("variations-full", fault.Facts{"Most": Most})

// Tree is a game with its variations. It is a value: its methods return new trees.
//
// Each line is held whole, from the empty board, so that deleting one leaves the others
// as they are. No variation is merely the beginning of another line.
type Tree struct {
	setup game.Setup
	given int // how many of the game's moves were set up
	lines [][]board3d.Cell
	line  int // the one that is being followed
	shown int // how many of its moves are on the board
}

// New returns a game with no variations, at its last position.
func New(record game.Record) Tree {
	return Tree{
		setup: record.Setup,
		given: min(record.Given, len(record.Moves)),
		lines: [][]board3d.Cell{record.Moves},
		shown: len(record.Moves),
	}
}

// Variations returns how many lines there are besides the game's.
func (t Tree) Variations() int { return len(t.lines) - 1 }

// Line returns the number of the line that is being followed.
func (t Tree) Line() int { return t.line }

// Shown returns how many moves are on the board.
func (t Tree) Shown() int { return t.shown }

// AtEnd reports whether the line that is being followed has no further move.
func (t Tree) AtEnd() bool { return t.shown == len(t.lines[t.line]) }

// HasWork reports whether the tree holds anything that a player has made: a variation or a set-up position.
func (t Tree) HasWork() bool { return t.Variations() > 0 || t.given > 0 }

// Record returns the whole of a line as a game.
func (t Tree) Record(line int) game.Record { return t.recordOf(t.lines[line]) }

// Position returns the game that leads to the position shown.
func (t Tree) Position() game.Record { return t.recordOf(t.lines[t.line][:t.shown]) }

func (t Tree) recordOf(moves []board3d.Cell) game.Record {
	given := min(t.given, common(moves, t.lines[GameLine]))
	return game.Record{Setup: t.setup, Moves: slices.Clone(moves), Given: given}
}

// Branch returns the earlier line that a variation follows furthest, and for how many moves.
func (t Tree) Branch(line int) (parent, shared int) {
	for i, earlier := range t.lines[:line] {
		if n := common(earlier, t.lines[line]); n > shared {
			parent, shared = i, n
		}
	}
	return parent, shared
}

// GoTo shows the position after so many moves of the same line, or the nearest that there is.
func (t Tree) GoTo(moves int) Tree {
	t.shown = max(0, min(moves, len(t.lines[t.line])))
	return t
}

// Follow shows the end of a line.
func (t Tree) Follow(line int) Tree {
	t.line, t.shown = line, len(t.lines[line])
	return t
}

// BackToGame follows the game's line. From a position that is not on it, it goes back to the last that is.
func (t Tree) BackToGame() Tree {
	t.shown = min(t.shown, common(t.lines[t.line], t.lines[GameLine]))
	t.line = GameLine
	return t
}

// Play makes a move in the position shown. It follows a line that has this move already,
// or else lengthens the variation that ends here, or else begins a new one.
func (t Tree) Play(cell board3d.Cell) (Tree, error) {
	position := t.Position()
	board := position.Board()
	if err := board.Check(cell); err != nil {
		return t, err
	}
	moves := append(position.Moves, cell)
	known := t.find(moves)
	switch {
	case begins(t.lines[t.line], moves):
	case known >= 0:
		t.line = known
	case t.line != GameLine && t.AtEnd():
		t.lines = slices.Clone(t.lines)
		t.lines[t.line] = moves
	case t.Variations() == Most:
		return t, ErrFull
	default:
		t.lines = append(slices.Clip(t.lines), moves)
		t.line = t.Variations()
	}
	t.shown++
	return t, nil
}

// Delete removes a variation. If that was being followed, what remains of the position shown stays on the board.
func (t Tree) Delete(line int) Tree {
	followed := t.lines[t.line]
	t.lines = slices.Delete(slices.Clone(t.lines), line, line+1)
	switch {
	case t.line > line:
		t.line--
	case t.line == line:
		for t.find(followed[:t.shown]) < 0 {
			t.shown--
		}
		t.line = t.find(followed[:t.shown])
	}
	return t
}

// Fits reports whether the tree's lines can be played in a game: on its board, with the same side first.
func (t Tree) Fits(record game.Record) bool {
	return record.Setup.Shape == t.setup.Shape && record.Setup.First == t.setup.First
}

// WithGame returns the tree of a game that has gone on, or been taken back, with the same
// variations. One that the game has since played out is left out. The tree must fit the game.
func (t Tree) WithGame(record game.Record) Tree {
	next := New(record)
	for _, moves := range t.lines[1:] {
		if !begins(record.Moves, moves) {
			next.lines = append(next.lines, moves)
		}
	}
	return next
}

// find returns the first line that begins with moves, or -1.
func (t Tree) find(moves []board3d.Cell) int {
	return slices.IndexFunc(t.lines, func(line []board3d.Cell) bool { return begins(line, moves) })
}

func begins(line, moves []board3d.Cell) bool { return common(line, moves) == len(moves) }

// common returns how many moves two lines share before they differ.
func common(a, b []board3d.Cell) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
