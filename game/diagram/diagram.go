// Package diagram takes marks that were set out freely, and finds a game that reaches
// them or the reason why there is none. It leaves the rules to [board3d.Board].
package diagram

import (
	"slices"

	"tictactoe3d/board3d"
)

// Diagram is marks on a board, in no order.
type Diagram struct {
	Shape *board3d.Shape
	Marks []board3d.Square // by cell
	// Turn is the side to move if both have as many marks.
	Turn board3d.Square
}

// Of returns the diagram of a position.
func Of(b *board3d.Board) Diagram {
	d := Diagram{Shape: b.Shape(), Marks: make([]board3d.Square, b.Shape().Cells()), Turn: b.Turn()}
	for c := range d.Marks {
		d.Marks[c] = b.At(board3d.Cell(c))
	}
	return d
}

// With returns the diagram with mark, which may be Blank, on c.
func (d Diagram) With(c board3d.Cell, mark board3d.Square) Diagram {
	d.Marks = slices.Clone(d.Marks)
	d.Marks[c] = mark
	return d
}

// Count returns how many marks a side has.
func (d Diagram) Count(mark board3d.Square) int {
	count := 0
	for _, m := range d.Marks {
		if m == mark {
			count++
		}
	}
	return count
}
