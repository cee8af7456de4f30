package words

import (
	"strconv"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/lang"
)

// In names the parts of a board in one language. The package's functions of the same
// names use the window's language.
type In struct{ *lang.Language }

func inWindowLanguage() In { return In{lang.Current()} }

// Level is [In.Level] in the window's language.
func Level(shape *board3d.Shape, level int) string { return inWindowLanguage().Level(shape, level) }

// Square is [In.Square] in the window's language.
func Square(shape *board3d.Shape, c board3d.Cell) string { return inWindowLanguage().Square(shape, c) }

// Line is [In.Line] in the window's language.
func Line(shape *board3d.Shape, line board3d.Line) string {
	return inWindowLanguage().Line(shape, line)
}

// Upright reports whether a board stands as a frame into which discs fall, as every flat one with gravity does.
func Upright(shape *board3d.Shape) bool { return shape.Rules().Gravity && shape.Levels() == 1 }

// Lettered reports whether a board has letters and numbers on its edge.
func Lettered(shape *board3d.Shape) bool {
	const leastLetteredSide = 7
	return !Upright(shape) && shape.Spec().LongestSide() >= leastLetteredSide
}

// Row labels a row: from the bottom on a lettered or upright board, and elsewhere from the top.
func Row(shape *board3d.Shape, row int) string {
	if Lettered(shape) || Upright(shape) {
		return strconv.Itoa(shape.Height() - row)
	}
	return strconv.Itoa(row + 1)
}

// Column labels a column.
func Column(shape *board3d.Shape, column int) string {
	if Lettered(shape) {
		return string(rune('a' + column))
	}
	return strconv.Itoa(column + 1)
}

// placesOf fills the places Level, Row and Column with the labels of c.
func placesOf(shape *board3d.Shape, c board3d.Cell) lang.With {
	p := shape.Point(c)
	return lang.With{"Level": strconv.Itoa(p.Level + 1), "Row": Row(shape, p.Row), "Column": Column(shape, p.Column)}
}

// namedLevels is the size of the cube whose levels have names. Those of larger cubes have numbers.
const namedLevels = 3

// byLevel picks the message for a level of a cube.
func byLevel(shape *board3d.Shape, level int, top, middle, bottom, numbered lang.ID) lang.ID {
	switch {
	case shape.Levels() != namedLevels:
		return numbered
	case level == 0:
		return top
	case level == 1:
		return middle
	}
	return bottom
}

// Level labels a level of a cube: "Top", "Level 2".
func (l In) Level(shape *board3d.Shape, level int) string {
	id := byLevel(shape, level, "level.top", "level.middle", "level.bottom", "level.numbered")
	return l.Text(id, lang.With{"Level": strconv.Itoa(level + 1)})
}

// Square names a square as the board shows it: "h8", or "top level, row 1, column 2".
func (l In) Square(shape *board3d.Shape, c board3d.Cell) string {
	switch {
	case Lettered(shape):
		return l.shortSquare(shape, c)
	case Upright(shape):
		return l.Text("square.upright", placesOf(shape, c))
	case shape.Levels() == 1:
		return l.Text("square.flat", placesOf(shape, c))
	}
	id := byLevel(shape, shape.Point(c).Level, "square.top", "square.middle", "square.bottom", "square.numbered")
	return l.Text(id, placesOf(shape, c))
}

// shortSquare names a square in a list: "h8", "2·2", "Top 1·2".
func (l In) shortSquare(shape *board3d.Shape, c board3d.Cell) string {
	with := placesOf(shape, c)
	with["Square"] = with["Row"] + "·" + with["Column"]
	switch {
	case Lettered(shape):
		return with["Column"] + with["Row"]
	case shape.Levels() == 1:
		return with["Square"]
	case shape.Levels() == namedLevels:
		with["Level"] = l.Level(shape, shape.Point(c).Level)
		return l.Text("square.short-named", with)
	}
	return l.Text("square.short-numbered", with)
}

// Line says how a line runs: "corner to corner through the centre".
func (l In) Line(shape *board3d.Shape, line board3d.Line) string {
	from := shape.Point(line[0])
	next := shape.Point(line[1])
	with := placesOf(shape, line[0])
	byDirection := func(inRow, inColumn, diagonal lang.ID) string {
		switch {
		case from.Row == next.Row:
			return l.Text(inRow, with)
		case from.Column == next.Column:
			return l.Text(inColumn, with)
		}
		return l.Text(diagonal, with)
	}

	switch {
	case shape.Levels() == 1:
		return byDirection("line.row", "line.column", "line.diagonal")
	case from.Level == next.Level:
		level := byLevel(shape, from.Level, "level.of-top", "level.of-middle", "level.of-bottom", "level.of-numbered")
		with["Level"] = l.Text(level, with)
		return byDirection("line.row-of-level", "line.column-of-level", "line.diagonal-of-level")
	case from.Row == next.Row && from.Column == next.Column:
		return l.Text("line.pillar")
	case len(line) == shape.Levels():
		return byDirection("line.slanting-row", "line.slanting-column", "line.corner-to-corner")
	}
	return byDirection("line.slanting-row", "line.slanting-column", "line.diagonal-through")
}
