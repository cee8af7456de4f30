package page

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/words"
)

// newColumn describes the column of an upright frame, or the peg, that has the given top cell. A screen reader hears
// its discs from the bottom up.
func newColumn(say words.In, position *board3d.Board, top board3d.Cell, inFullLines []board3d.Cell) square {
	shape := position.Shape()
	var column square
	var discs []string
	for cell := top; int(cell) < shape.Cells(); cell += board3d.Cell(shape.Columns()) {
		switch {
		case position.At(cell) != board3d.Blank:
			class, description := describeDisc(say, position, cell, slices.Contains(inFullLines, cell))
			column.Holes = append(column.Holes, class)
			discs = append(discs, description)
		case position.Check(cell) == nil:
			column.Holes = append(column.Holes, "next")
		default:
			column.Holes = append(column.Holes, "")
		}
	}
	slices.Reverse(discs)
	column.Label = say.Move(shape, top) + ": " + cmp.Or(strings.Join(discs, ", "), say.Text("face.blank"))
	if position.At(top) != board3d.Blank {
		column.Class = "full"
		column.Label += ". " + sayFull(say, shape)
	}
	return column
}

// sayFull says that a column or a peg has no room.
func sayFull(say words.In, shape *board3d.Shape) string {
	if kindOf(shape) == pegs {
		return say.Text("page.peg-full")
	}
	return say.Text("view.column-full")
}

// describeDisc returns a disc's CSS classes, and what a screen reader says of it.
func describeDisc(say words.In, position *board3d.Board, cell board3d.Cell, won bool) (class, description string) {
	class = position.At(cell).String()
	description = class
	if cell == position.Last() {
		class += " last"
		description += " (" + say.Text("face.last") + ")"
	}
	if won {
		class += " won"
		description += " (" + say.Text("face.won") + ")"
	}
	return class, description
}
