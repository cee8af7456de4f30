package page

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/words"
)

// An SVG drawing lies over each grid of buttons. These lengths are in its units.
const (
	squareSize   = 10
	labelMargin  = 3 // from the edge of the grid to the middle of a row's or column's label
	numberMargin = 4 // the same for the number of an upright frame's column
)

// kind is how a board is drawn. It is also the CSS class of the page.
type kind string

const (
	tiled kind = "flat"
	wood  kind = "wood"
	frame kind = "frame"
	cubic kind = "cube"
	pegs  kind = "pegs"
)

func kindOf(shape *board3d.Shape) kind {
	switch {
	case shape.Levels() > 1 && shape.Rules().Gravity:
		return pegs
	case shape.Levels() > 1:
		return cubic
	case words.Upright(shape):
		return frame
	case words.Lettered(shape):
		return wood
	}
	return tiled
}

// board is the grids of squares, and what is drawn over and beside them.
type board struct {
	Kind          kind
	Width, Height int // of the drawing over a grid
	Levels        []level

	GridLines  string  // an SVG path
	EdgeLabels []label // on a wooden board or a frame: the names along its edges
	Rods       []rods  // on a board with several levels
	Full       string  // with gravity: what a tap on a full column is told
}

// Slanted reports whether each grid lies on a slanted plate.
func (b board) Slanted() bool {
	return b.Kind == cubic || b.Kind == pegs
}

type level struct {
	Name      string
	Squares   []square
	FullLines string // on a flat board: an SVG path through the completed lines
}

// square is one button of a grid, which with gravity is a whole column or peg.
type square struct {
	Class string
	Label string   // what a screen reader says
	Plays int      // the number of the square that a tap plays, or 0 if a tap does nothing
	Holes []string // in a column: the class of each hole, from the top
}

type label struct {
	X, Y int
	Text string
}

func newBoard(say words.In, position *board3d.Board, yourMove bool) board {
	shape := position.Shape()
	fullLines := slices.Concat(position.FullLines(board3d.X), position.FullLines(board3d.O))
	b := board{
		Kind:   kindOf(shape),
		Width:  shape.Width() * squareSize,
		Height: shape.Height() * squareSize,
		Full:   sayFull(say, shape),
		Levels: newLevels(say, position, fullLines, yourMove),
	}
	switch b.Kind {
	case cubic:
		b.GridLines = plateLines(shape)
		b.Rods = plateRods(shape, fullLines)
		for i := range b.Levels {
			b.Levels[i].Name = say.Level(shape, i)
		}
	case pegs:
		b.GridLines = gridLines(shape)
		b.Rods = pegRods(shape, fullLines)
	case wood:
		b.GridLines = gridLines(shape)
		b.EdgeLabels = slices.Concat(columnLabels(shape, labelMargin), rowLabels(shape))
	case frame:
		b.EdgeLabels = columnLabels(shape, numberMargin)
	}
	return b
}

func newLevels(say words.In, position *board3d.Board, fullLines []board3d.Line, yourMove bool) []level {
	shape := position.Shape()
	levels := make([]level, shape.Levels())
	cellsInLines := slices.Concat(fullLines...)
	buttons, newButton := shape.Cells(), newSquare
	if shape.Rules().Gravity {
		levels = levels[:1]
		buttons, newButton = shape.Columns(), newColumn
	}
	for cell := range board3d.Cell(buttons) {
		s := newButton(say, position, cell, cellsInLines)
		landing := position.Landing(cell)
		if yourMove && position.Check(landing) == nil {
			s.Plays = landing.Number()
		}
		i := shape.Point(cell).Level
		levels[i].Squares = append(levels[i].Squares, s)
	}
	if shape.Levels() > 1 {
		return levels
	}
	for _, line := range fullLines {
		from := shape.Point(line[0])
		to := shape.Point(line[len(line)-1])
		levels[0].FullLines += segment(centre(from.Column), centre(from.Row), centre(to.Column), centre(to.Row))
	}
	return levels
}

// newSquare describes a square twice over: by CSS classes for the eye, and in words for a screen reader.
func newSquare(say words.In, position *board3d.Board, cell board3d.Cell, inFullLines []board3d.Cell) square {
	shape := position.Shape()
	var classes, descriptions []string
	add := func(class, description string) {
		classes = append(classes, class)
		descriptions = append(descriptions, description)
	}
	mark := position.At(cell)
	if mark != board3d.Blank {
		add(mark.String(), mark.String())
	}
	if shape.Closed(cell) {
		add("closed", say.Text("face.closed"))
	}
	if cell == position.Last() {
		add("last", say.Text("face.last"))
	}
	if slices.Contains(inFullLines, cell) {
		add("won", say.Text("face.scored"))
	}

	name := say.Square(shape, cell)
	if len(classes) > 0 {
		return square{Class: strings.Join(classes, " "), Label: name + ": " + strings.Join(descriptions, ", ")}
	}
	if words.Lettered(shape) {
		// A large board has hundreds of blank squares, which are quicker to listen to by their names alone.
		return square{Label: name}
	}
	return square{Label: name + ": " + say.Text("face.blank")}
}

// gridLines returns the lines of a wooden board, which cross at the centres of the squares.
func gridLines(shape *board3d.Shape) string {
	var path strings.Builder
	first := centre(0)
	for row := range shape.Height() {
		path.WriteString(segment(first, centre(row), centre(shape.Width()-1), centre(row)))
	}
	for column := range shape.Width() {
		path.WriteString(segment(centre(column), first, centre(column), centre(shape.Height()-1)))
	}
	return path.String()
}

// columnLabels returns the columns' names, a margin below the grid.
func columnLabels(shape *board3d.Shape, margin int) []label {
	var labels []label
	y := shape.Height()*squareSize + margin
	for column := range shape.Width() {
		labels = append(labels, label{X: centre(column), Y: y, Text: words.Column(shape, column)})
	}
	return labels
}

// rowLabels returns the rows' names, to the left of the grid.
func rowLabels(shape *board3d.Shape) []label {
	var labels []label
	for row := range shape.Height() {
		labels = append(labels, label{X: -labelMargin, Y: centre(row), Text: words.Row(shape, row)})
	}
	return labels
}

// centre returns the coordinate of the middle of a row or column.
func centre(index int) int {
	return index*squareSize + squareSize/2
}

// segment returns a straight line as part of an SVG path.
func segment(x1, y1, x2, y2 int) string {
	return fmt.Sprintf("M%d %d %d %d", x1, y1, x2, y2)
}
