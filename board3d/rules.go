package board3d

import (
	"slices"

	"tictactoe3d/board3d/fault"
)

// Rules are the ways in which a game may differ from plain tic-tac-toe, which is
// the zero value. They go together, on any cube with an open centre.
type Rules struct {
	// Gravity makes a mark fall to the lowest free square of its column.
	Gravity bool `json:"gravity,omitempty"`
	// MostLines plays on until the board is full; whoever has more lines wins.
	MostLines bool `json:"mostLines,omitempty"`
}

// Rules returns the rules that are played on the shape.
func (s *Shape) Rules() Rules { return s.spec.Rules }

// Plain reports whether any free square may be played, and the first line wins.
func (r Rules) Plain() bool { return r == Rules{} }

func (spec Spec) checkRules() error {
	switch {
	case spec.Gravity && !spec.Cube:
		return fault.New("flat-gravity", nil)
	case spec.MostLines && !spec.Cube:
		return fault.New("flat-most-lines", nil)
	case spec.Gravity && spec.NoCentre:
		return fault.New("centre-gravity", nil)
	case spec.MostLines && spec.NoCentre:
		return fault.New("centre-most-lines", nil)
	}
	return nil
}

// Legal returns the cells that the rules let a mark be placed on, in order.
func (b *Board) Legal() []Cell {
	return slices.DeleteFunc(b.Free(), func(c Cell) bool { return !b.supported(c) })
}

// Landing returns where a mark aimed at c comes to rest: under gravity the lowest
// free cell of its column. Otherwise, or if the column is full, it is c.
func (b *Board) Landing(c Cell) Cell {
	if level := Cell(b.shape.levelCells()); b.shape.spec.Gravity && c >= 0 && int(c) < b.shape.Cells() {
		for low := Cell(b.shape.Cells()) - level + c%level; low >= 0; low -= level {
			if b.squares[low] == Blank {
				return low
			}
		}
	}
	return c
}

// Uncovers returns the cell that becomes legal once c is played, or NoCell. It
// depends on the shape alone.
func (b *Board) Uncovers(c Cell) Cell {
	if above := c - Cell(b.shape.levelCells()); b.shape.spec.Gravity && above >= 0 {
		return above
	}
	return NoCell
}

func (s *Shape) levelCells() int { return s.spec.Side * s.spec.Side }

func (b *Board) supported(c Cell) bool {
	below := int(c) + b.shape.levelCells()
	return !b.shape.spec.Gravity || below >= b.shape.Cells() || b.squares[below] != Blank
}

// Lead returns how many more full lines mark has than its opponent.
func (b *Board) Lead(mark Square) int { return len(b.FullLines(mark)) - len(b.FullLines(mark.Other())) }

// result judges the position after a move. A game is drawn once no line is open,
// but classic 3×3 is played to its last square, as children do.
func (b *Board) result() (winner Square, over bool) {
	mover, full := b.turn.Other(), b.played == b.shape.Cells()
	filled := func(line Line) bool { return b.Count(line, mover) == len(line) }
	switch {
	case b.shape.spec.MostLines && full && b.Lead(X) > 0:
		return X, true
	case b.shape.spec.MostLines && full && b.Lead(O) > 0:
		return O, true
	case b.shape.spec.MostLines:
		return Blank, full
	case slices.ContainsFunc(b.shape.through[b.last], filled):
		return mover, true
	case b.shape.Cells() == 9:
		return Blank, full
	}
	return Blank, !slices.ContainsFunc(b.shape.lines, b.Open)
}
