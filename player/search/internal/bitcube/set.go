package bitcube

import (
	"iter"
	"math/bits"

	"tictactoe3d/board3d"
)

// MaxCells is the size of the largest cube.
const MaxCells = board3d.MaxCubeSide * board3d.MaxCubeSide * board3d.MaxCubeSide

// Set is a bitboard of 128 cells.
type Set struct{ low, high uint64 }

// Only returns the set of c, which is empty for NoCell.
func Only(c board3d.Cell) Set { return Set{1 << uint(c), 1 << uint(c-64)} }

// Or returns the cells in either set.
func (s Set) Or(t Set) Set { return Set{s.low | t.low, s.high | t.high} }

// Without returns the cells of s that are not in t.
func (s Set) Without(t Set) Set { return Set{s.low &^ t.low, s.high &^ t.high} }

// Any reports whether the set has a cell.
func (s Set) Any() bool { return s.low|s.high != 0 }

// First returns the cell with the lowest number, of a set that has any.
func (s Set) First() board3d.Cell {
	if s.low != 0 {
		return board3d.Cell(bits.TrailingZeros64(s.low))
	}
	return board3d.Cell(64 + bits.TrailingZeros64(s.high))
}

// Cells yields the cells in order.
func (s Set) Cells() iter.Seq[board3d.Cell] {
	return func(yield func(board3d.Cell) bool) {
		for rest := s; rest.Any() && yield(rest.First()); {
			if rest.low != 0 {
				rest.low &= rest.low - 1
			} else {
				rest.high &= rest.high - 1
			}
		}
	}
}
