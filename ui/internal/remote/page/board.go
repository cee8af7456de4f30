package page

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/words"
)

// pitch is a square's side in the drawing that lies over a grid.
const pitch = 10

// board is the grids, and what is drawn over and beside them.
type board struct {
	Kind   string // flat, wood or cube
	Side   int
	Extent int // of a grid's drawing
	Levels []level
	Lines  string  // on wood, as an SVG path
	Edge   []label // on wood
	Cube   *cube
}

type level struct {
	Name    string
	Squares []square
	Rods    string // through the full lines that lie in the level, as an SVG path
}

type square struct {
	Class, Label string
	Plays        int // the number of the square that a tap plays, or 0
}

type label struct {
	X, Y int
	Text string
}

func middle(index int) int { return index*pitch + pitch/2 }

func drawBoard(say words.In, b *board3d.Board, yourMove bool) board {
	shape := b.Shape()
	drawn := board{Kind: "flat", Side: shape.Side(), Extent: shape.Side() * pitch, Levels: make([]level, shape.Levels())}
	full := slices.Concat(b.FullLines(board3d.X), b.FullLines(board3d.O))
	inLine := slices.Concat(full...)
	for c := range board3d.Cell(shape.Cells()) {
		s := drawSquare(say, b, c, slices.Contains(inLine, c))
		if landing := b.Landing(c); yourMove && b.Check(landing) == nil {
			s.Plays = landing.Number()
		}
		l := &drawn.Levels[shape.Point(c).Level]
		l.Squares = append(l.Squares, s)
	}
	for _, line := range full {
		if from, to := shape.Point(line[0]), shape.Point(line[len(line)-1]); from.Level == to.Level {
			drawn.Levels[from.Level].Rods += segment(middle(from.Column), middle(from.Row), middle(to.Column), middle(to.Row))
		}
	}
	switch {
	case shape.Levels() > 1:
		drawn.Kind, drawn.Cube = "cube", drawCube(b, full)
		for i := range drawn.Levels {
			drawn.Levels[i].Name = say.Level(shape, i)
		}
	case words.Lettered(shape):
		drawn.Kind = "wood"
		for i, first, last := 0, middle(0), middle(shape.Side()-1); i < shape.Side(); i++ {
			drawn.Lines += segment(first, middle(i), last, middle(i)) + segment(middle(i), first, middle(i), last)
			drawn.Edge = append(drawn.Edge, label{middle(i), drawn.Extent + 3, words.Column(shape, i)}, label{-3, middle(i), words.Row(shape, i)})
		}
	}
	return drawn
}

func segment(x1, y1, x2, y2 int) string { return fmt.Sprintf("M%d %d %d %d", x1, y1, x2, y2) }

func drawSquare(say words.In, b *board3d.Board, c board3d.Cell, inLine bool) square {
	name, mark := say.Square(b.Shape(), c), b.At(c)
	var classes, parts []string
	add := func(applies bool, class, part string) {
		if applies {
			classes, parts = append(classes, class), append(parts, part)
		}
	}
	add(mark != board3d.Blank, mark.String(), mark.String())
	add(b.Shape().Closed(c), "closed", say.Text("face.closed"))
	add(mark == board3d.Blank && b.Landing(c) != c, "high", say.Text("face.unsupported"))
	add(c == b.Last(), "last", say.Text("face.last"))
	add(inLine, "won", say.Text("face.scored"))
	switch {
	case parts != nil:
		return square{Class: strings.Join(classes, " "), Label: name + ": " + strings.Join(parts, ", ")}
	case words.Lettered(b.Shape()): // hundreds are heard faster without a word each
		return square{Label: name}
	}
	return square{Label: name + ": " + say.Text("face.blank")}
}
