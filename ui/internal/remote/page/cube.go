package page

import (
	"fmt"
	"strings"

	"tictactoe3d/board3d"
)

// A board with several levels is drawn slanted, with each row a little to the left of the one behind it. The style
// sheets place the buttons, and this file lays the rods over them. Every view is linear, so a line stays straight.

// These lengths are in the units of a drawing, in which a square is squareSize wide.
const (
	plateSlant = 4 // how far each row of a plate lies to the left of the one behind
	plateGap   = 8 // between two plates
	pegSlant   = squareSize / 2
	beadHeight = 4
)

// rods is a drawing of the completed lines, which is stretched over all the levels.
type rods struct {
	Class         string // names the view that it is for
	Width, Height int
	Path          string
}

// newRods draws the lines, with place giving the coordinates of each square.
func newRods(r rods, shape *board3d.Shape, lines []board3d.Line, place func(board3d.Point) (x, y float64)) rods {
	for _, line := range lines {
		x1, y1 := place(shape.Point(line[0]))
		x2, y2 := place(shape.Point(line[len(line)-1]))
		r.Path += fmt.Sprintf("M%g %g %g %g", x1, y1, x2, y2)
	}
	return r
}

// slanted returns how far to the right a square lies on a slanted plate.
func slanted(shape *board3d.Shape, p board3d.Point, slant float64) float64 {
	middleRow := float64(shape.Height()-1) / 2
	return float64(centre(p.Column)) + slant*(middleRow-float64(p.Row))
}

// plateRods returns the rods for plates that are stacked, and for plates that lie side by side on a low screen.
func plateRods(shape *board3d.Shape, lines []board3d.Line) []rods {
	side := shape.Width() * squareSize
	spacing := side + plateGap
	length := shape.Levels()*spacing - plateGap
	stacked := func(p board3d.Point) (x, y float64) {
		return slanted(shape, p, plateSlant), float64(p.Level*spacing + centre(p.Row))
	}
	sideBySide := func(p board3d.Point) (x, y float64) {
		return float64(p.Level*spacing + centre(p.Column)), float64(centre(p.Row))
	}
	return []rods{
		newRods(rods{Class: "stacked", Width: side, Height: length}, shape, lines, stacked),
		newRods(rods{Class: "beside", Width: length, Height: side}, shape, lines, sideBySide),
	}
}

// pegRowDepth is half a peg's height. Each row stands in the gaps of the one behind, so no peg then hides another.
func pegRowDepth(shape *board3d.Shape) int {
	return (shape.Levels()*beadHeight + beadHeight) / 2
}

func pegRods(shape *board3d.Shape, lines []board3d.Line) []rods {
	depth := pegRowDepth(shape)
	onPeg := func(p board3d.Point) (x, y float64) {
		foot := (float64(p.Row) + 0.5) * float64(depth)
		height := (float64(shape.Levels()-p.Level) - 0.5) * beadHeight
		return slanted(shape, p, pegSlant), foot - height
	}
	size := rods{Width: shape.Width() * squareSize, Height: shape.Height() * depth}
	return []rods{newRods(size, shape, lines, onPeg)}
}

// slantStyle gives the style sheets the lengths above, as parts of a square, and the row of each button.
func slantStyle(shape *board3d.Shape) string {
	var style strings.Builder
	squares := func(length int) float64 { return float64(length) / squareSize }
	if kindOf(shape) == pegs {
		fmt.Fprintf(&style, "main{--slant:%g;--bead:%g;--depth:%g}",
			squares(pegSlant), squares(beadHeight), squares(pegRowDepth(shape)))
	} else {
		fmt.Fprintf(&style, "main{--slant:%g;--gap:%g}", squares(plateSlant), squares(plateGap))
	}
	for row := range shape.Height() {
		fmt.Fprintf(&style, ".grid button:nth-child(n+%d){--row:%d}", row*shape.Width()+1, row)
	}
	return style.String()
}

// plateLines returns the lines between a plate's squares.
func plateLines(shape *board3d.Shape) string {
	var path strings.Builder
	side := shape.Width() * squareSize
	for at := squareSize; at < side; at += squareSize {
		path.WriteString(segment(at, 0, at, side) + segment(0, at, side, at))
	}
	return path.String()
}
