package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/lang"
)

// In names the parts of a board in a language. The functions of the same names use the window's.
type In struct{ *lang.Language }

// Level is [In.Level].
func Level(shape *board3d.Shape, level int) string { return In{lang.Current()}.Level(shape, level) }

// Square is [In.Square].
func Square(shape *board3d.Shape, c board3d.Cell) string { return In{lang.Current()}.Square(shape, c) }

// ShortSquare is [In.ShortSquare].
func ShortSquare(shape *board3d.Shape, c board3d.Cell) string {
	return In{lang.Current()}.ShortSquare(shape, c)
}

// Line is [In.Line].
func Line(shape *board3d.Shape, line board3d.Line) string {
	return In{lang.Current()}.Line(shape, line)
}

// Goal is [In.Goal].
func Goal(shape *board3d.Shape) string { return In{lang.Current()}.Goal(shape) }

// Lettered reports whether a board has letters and numbers on its edge.
func Lettered(shape *board3d.Shape) bool {
	const leastLettered = 7
	return shape.Side() >= leastLettered
}

// Row labels a row: from the bottom on a lettered board, and elsewhere from the top.
func Row(shape *board3d.Shape, row int) string {
	if Lettered(shape) {
		return strconv.Itoa(shape.Side() - row)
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

func placesOf(shape *board3d.Shape, c board3d.Cell) lang.With {
	p := shape.Point(c)
	return lang.With{"Level": strconv.Itoa(p.Level + 1), "Row": Row(shape, p.Row), "Column": Column(shape, p.Column)}
}

// byLevel picks the message for a level: three have names, and more have numbers.
func byLevel(shape *board3d.Shape, level int, top, middle, bottom, numbered lang.ID) lang.ID {
	if shape.Levels() == 3 {
		return []lang.ID{top, middle, bottom}[level]
	}
	return numbered
}

// Level labels a level of a cube: "Top", "Level 2".
func (l In) Level(shape *board3d.Shape, level int) string {
	return l.Text(byLevel(shape, level, "level.top", "level.middle", "level.bottom", "level.numbered"), lang.With{"Level": strconv.Itoa(level + 1)})
}

// Square names a square as the board shows it: "h8", or "top level, row 1, column 2".
func (l In) Square(shape *board3d.Shape, c board3d.Cell) string {
	switch {
	case Lettered(shape):
		return l.ShortSquare(shape, c)
	case shape.Levels() == 1:
		return l.Text("square.flat", placesOf(shape, c))
	}
	return l.Text(byLevel(shape, shape.Point(c).Level, "square.top", "square.middle", "square.bottom", "square.numbered"), placesOf(shape, c))
}

// ShortSquare names a square in a list: "h8", "2·2", "Top 1·2".
func (l In) ShortSquare(shape *board3d.Shape, c board3d.Cell) string {
	with := placesOf(shape, c)
	switch with["Square"] = with["Row"] + "·" + with["Column"]; {
	case Lettered(shape):
		return with["Column"] + with["Row"]
	case shape.Levels() == 1:
		return with["Square"]
	case shape.Levels() == 3:
		with["Level"] = l.Level(shape, shape.Point(c).Level)
		return l.Text("square.short-named", with)
	}
	return l.Text("square.short-numbered", with)
}

// Line says how a line runs: "corner to corner through the centre".
func (l In) Line(shape *board3d.Shape, line board3d.Line) string {
	from, next, with := shape.Point(line[0]), shape.Point(line[1]), placesOf(shape, line[0])
	sameRow, sameColumn := from.Row == next.Row, from.Column == next.Column
	ids := []lang.ID{"line.row", "line.column", "line.diagonal"}
	switch {
	case sameRow && sameColumn:
		return l.Text("line.pillar")
	case from.Level != next.Level && len(line) == shape.Levels():
		ids = []lang.ID{"line.slanting-row", "line.slanting-column", "line.corner-to-corner"}
	case from.Level != next.Level:
		ids = []lang.ID{"line.slanting-row", "line.slanting-column", "line.diagonal-through"}
	case shape.Levels() > 1:
		ids = []lang.ID{"line.row-of-level", "line.column-of-level", "line.diagonal-of-level"}
		with["Level"] = l.Text(byLevel(shape, from.Level, "level.of-top", "level.of-middle", "level.of-bottom", "level.of-numbered"), with)
	}
	return l.Text(ids[slices.Index([]bool{sameRow, sameColumn, true}, true)], with)
}

// Board names a board: "4×4×4", "3×3×3 without its centre", "Drop four".
func Board(shape *board3d.Shape) string {
	size := strings.ReplaceAll(shape.Size(), "x", "×")
	switch spec := shape.Spec(); {
	case spec == board3d.Spec{Side: 4, Cube: true, Win: 4, Rules: board3d.Rules{Gravity: true}}:
		return lang.Text("board.drop-four")
	case spec.MostLines:
		return lang.Text(If(spec.Gravity, "board.with-both", "board.with-most-lines"), lang.With{"Size": size})
	case spec.NoCentre:
		return lang.Text("board.without-centre", lang.With{"Size": size})
	case spec.Gravity:
		return lang.Text("board.with-gravity", lang.With{"Size": size})
	}
	return size
}

// Goal says what wins: "three in a row".
func (l In) Goal(shape *board3d.Shape) string {
	id, spelt := map[int]lang.ID{3: "board.three-in-a-row", 4: "board.four-in-a-row", 5: "board.five-in-a-row"}[shape.Win()]
	if shape.Rules().MostLines {
		id = "board.most-lines"
	} else if !spelt {
		id = "board.more-in-a-row"
	}
	return l.Text(id, lang.With{"Length": fmt.Sprint(shape.Win())})
}

// Rules names a board and what wins on it.
func Rules(shape *board3d.Shape) string {
	if shape.Rules().MostLines && shape.Win() == shape.Side() { // its name says so
		return Board(shape)
	}
	return List(Board(shape), Goal(shape))
}
