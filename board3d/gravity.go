package board3d

import "tictactoe3d/board3d/fault"

// Columns returns how many columns a mark may fall down: a flat board's columns, or a
// cube's pegs. It is also the step from a cell to the one beneath it.
func (s *Shape) Columns() int {
	if s.spec.Cube {
		return s.Width() * s.Height()
	}
	return s.Width()
}

// Column returns the column or peg that c is in. They count from 0, as their top cells do.
func (s *Shape) Column(c Cell) int { return int(c) % s.Columns() }

// Landing returns where a mark aimed at c comes to rest: under gravity the lowest
// free cell of its column. Otherwise, or if the column is full, it is c.
func (b *Board) Landing(c Cell) Cell {
	if !b.shape.spec.Gravity || c < 0 || int(c) >= b.shape.Cells() {
		return c
	}
	step := b.shape.Columns()
	for lowest := b.shape.Cells() - step + b.shape.Column(c); lowest >= 0; lowest -= step {
		if b.squares[lowest] == Blank {
			return Cell(lowest)
		}
	}
	return c
}

// Drop returns the cell that a mark would fall to in a column of a board with gravity. It
// refuses a column that is full.
func (b *Board) Drop(column int) (Cell, error) {
	c := b.Landing(Cell(column))
	switch {
	case b.over:
		return NoCell, ErrGameOver
	case b.squares[c] == Blank:
		return c, nil
	case b.shape.spec.Cube:
		return NoCell, fault.New("peg-full", fault.Facts{"Column": column + 1})
	}
	return NoCell, fault.New("column-full", fault.Facts{"Column": column + 1})
}

// Uncovers returns the cell that becomes legal once c is played: under gravity, the
// one above it. Otherwise it is NoCell. The answer depends on the shape alone.
func (b *Board) Uncovers(c Cell) Cell {
	above := c - Cell(b.shape.Columns())
	if !b.shape.spec.Gravity || above < 0 {
		return NoCell
	}
	return above
}

// supported reports whether a mark on c would stay there rather than fall.
func (b *Board) supported(c Cell) bool {
	below := int(c) + b.shape.Columns()
	return !b.shape.spec.Gravity || below >= b.shape.Cells() || b.squares[below] != Blank
}
