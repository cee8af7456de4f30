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
	squareSize  = 10
	labelMargin = 3 // from the edge of the grid to the middle of a row's or column's label
)

// board is the grids of squares, and what is drawn over and beside them.
type board struct {
	Kind   string // the CSS class: "flat", "wood" or "cube"
	Side   int    // in squares
	Extent int    // the side of the drawing over a grid
	Levels []level

	GridLines  string  // on a wooden board: an SVG path
	EdgeLabels []label // on a wooden board: the names of the rows and columns
	Cube       *cube   // on a board with several levels: the picture beside the grids
}

type level struct {
	Name      string
	Squares   []square
	FullLines string // an SVG path through the completed lines that lie within this level
}

// square is one button of a grid.
type square struct {
	Class string
	Label string // what a screen reader says
	Plays int    // the number of the square that a tap plays, or 0 if a tap does nothing
}

type label struct {
	X, Y int
	Text string
}

func newBoard(say words.In, position *board3d.Board, yourMove bool) board {
	shape := position.Shape()
	fullLines := slices.Concat(position.FullLines(board3d.X), position.FullLines(board3d.O))
	b := board{
		Kind:   "flat",
		Side:   shape.Width(),
		Extent: shape.Width() * squareSize,
		Levels: newLevels(say, position, fullLines, yourMove),
	}
	switch {
	case shape.Levels() > 1:
		b.Kind = "cube"
		b.Cube = newCube(position, fullLines)
		for i := range b.Levels {
			b.Levels[i].Name = say.Level(shape, i)
		}
	case words.Lettered(shape):
		b.Kind = "wood"
		b.GridLines = gridLines(shape.Width())
		b.EdgeLabels = edgeLabels(shape)
	}
	return b
}

func newLevels(say words.In, position *board3d.Board, fullLines []board3d.Line, yourMove bool) []level {
	shape := position.Shape()
	levels := make([]level, shape.Levels())
	cellsInLines := slices.Concat(fullLines...)
	for cell := range board3d.Cell(shape.Cells()) {
		s := newSquare(say, position, cell, slices.Contains(cellsInLines, cell))
		landing := position.Landing(cell)
		if yourMove && position.Check(landing) == nil {
			s.Plays = landing.Number()
		}
		i := shape.Point(cell).Level
		levels[i].Squares = append(levels[i].Squares, s)
	}
	for _, line := range fullLines {
		from := shape.Point(line[0])
		to := shape.Point(line[len(line)-1])
		if from.Level == to.Level {
			path := segment(centre(from.Column), centre(from.Row), centre(to.Column), centre(to.Row))
			levels[from.Level].FullLines += path
		}
	}
	return levels
}

// newSquare describes a square twice over: by CSS classes for the eye, and in words for a screen reader.
func newSquare(say words.In, position *board3d.Board, cell board3d.Cell, inFullLine bool) square {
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
	if mark == board3d.Blank && position.Landing(cell) != cell {
		add("high", say.Text("face.unsupported"))
	}
	if cell == position.Last() {
		add("last", say.Text("face.last"))
	}
	if inFullLine {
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
func gridLines(side int) string {
	var path strings.Builder
	first := centre(0)
	last := centre(side - 1)
	for i := range side {
		path.WriteString(segment(first, centre(i), last, centre(i)))
		path.WriteString(segment(centre(i), first, centre(i), last))
	}
	return path.String()
}

// edgeLabels returns the columns' names, below the grid, and the rows' names, to its left.
func edgeLabels(shape *board3d.Shape) []label {
	var labels []label
	bottom := shape.Width() * squareSize
	for i := range shape.Width() {
		labels = append(labels,
			label{X: centre(i), Y: bottom + labelMargin, Text: words.Column(shape, i)},
			label{X: -labelMargin, Y: centre(i), Text: words.Row(shape, i)},
		)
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
