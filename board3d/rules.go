package board3d

import (
	"slices"

	"tictactoe3d/board3d/fault"
)

// Rules are the ways in which a game may differ from plain tic-tac-toe, which is
// the zero value. Either or both may be used on any cube with an open centre.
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
	if !b.shape.spec.Gravity || c < 0 || int(c) >= b.shape.Cells() {
		return c
	}
	perLevel := Cell(b.shape.cellsPerLevel())
	bottom := Cell(b.shape.Cells()) - perLevel + c%perLevel
	for lowest := bottom; lowest >= 0; lowest -= perLevel {
		if b.squares[lowest] == Blank {
			return lowest
		}
	}
	return c
}

// Uncovers returns the cell that becomes legal once c is played: under gravity, the
// one above it. Otherwise it is NoCell. The answer depends on the shape alone.
func (b *Board) Uncovers(c Cell) Cell {
	above := c - Cell(b.shape.cellsPerLevel())
	if !b.shape.spec.Gravity || above < 0 {
		return NoCell
	}
	return above
}

func (s *Shape) cellsPerLevel() int { return s.spec.Side * s.spec.Side }

// supported reports whether a mark on c would stay there rather than fall.
func (b *Board) supported(c Cell) bool {
	below := int(c) + b.shape.cellsPerLevel()
	return !b.shape.spec.Gravity || below >= b.shape.Cells() || b.squares[below] != Blank
}

// Lead returns how many more full lines mark has than its opponent.
func (b *Board) Lead(mark Square) int {
	return len(b.FullLines(mark)) - len(b.FullLines(mark.Other()))
}

// leaderOnLines returns the mark that has more full lines, or Blank if they are level.
func (b *Board) leaderOnLines() Square {
	lead := b.Lead(X)
	switch {
	case lead > 0:
		return X
	case lead < 0:
		return O
	}
	return Blank
}
