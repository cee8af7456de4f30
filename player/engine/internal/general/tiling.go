package general

import (
	"slices"

	"tictactoe3d/board3d"
)

// pairing repeats over a flat board. Each sign points at the cell's partner, as on a numeric keypad:
// 6 is to the right, 2 below, 3 below and to the right, and so on. Each of the tile's rows, columns and
// diagonals holds one pair, so any nine cells in a row hold a whole pair, as Hales and Jewett showed.
var pairing = [tile]string{
	"64882229",
	"23648882",
	"82733648",
	"18647711",
	"33364999",
	"37773641",
	"17164791",
	"19226499",
}

const tile = 8

// partner returns the cell that is paired with c, or NoCell if that is off the board.
func partner(shape *board3d.Shape, c board3d.Cell) board3d.Cell {
	p := shape.Point(c)
	key := int(pairing[p.Row%tile][p.Column%tile] - '1')
	p.Row += 1 - key/3
	p.Column += key%3 - 1
	if p.Row < 0 || p.Row >= shape.Height() || p.Column < 0 || p.Column >= shape.Width() {
		return board3d.NoCell
	}
	return shape.Cell(p)
}

// pairedByTiling reports that each of the mover's open lines holds a pair of the tiling with both cells free.
func (m *Marks) pairedByTiling() bool {
	mayBeFilled := func(line board3d.Line) bool {
		return !slices.ContainsFunc(line, m.owned[m.Mover.Other()].has) && !m.holdsFreePair(line)
	}
	return m.Shape.Win() > tile && !slices.ContainsFunc(m.Shape.Lines(), mayBeFilled)
}

func (m *Marks) holdsFreePair(line board3d.Line) bool {
	for i, c := range line[1:] {
		if m.freeCells.has(c) && m.freeCells.has(line[i]) && partner(m.Shape, c) == line[i] {
			return true
		}
	}
	return false
}
