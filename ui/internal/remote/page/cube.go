package page

import (
	"fmt"

	"tictactoe3d/board3d"
)

// cube is the picture of the levels as plates of glass, one above the other. It is 1000 wide.
type cube struct {
	Height int
	Posts  string // at the corners, as an SVG path
	Plates []plate
	Rods   string
	Radius int // of a token
	Tokens []token
}

// Diameter is that of a token.
func (c *cube) Diameter() int { return 2 * c.Radius }

type plate struct{ Outline, Lines string }

type token struct {
	Mark board3d.Square
	X, Y int
	Last bool
}

func drawCube(b *board3d.Board, full []board3d.Line) *cube {
	const plateHeight = 520
	shape, step := b.Shape(), plateHeight+20
	side, last := shape.Side(), shape.Levels()-1
	if side == 3 { // each plate lies beside its grid
		step = 900
	}
	// at takes a place on a level, in half squares from its far left corner.
	at := func(level, right, down int) (x, y int) {
		return 290 + (700*right-280*down)/(2*side), 20 + level*step + (110*right+370*down)/(2*side)
	}
	join := func(level1, right1, down1, level2, right2, down2 int) string {
		x1, y1 := at(level1, right1, down1)
		x2, y2 := at(level2, right2, down2)
		return segment(x1, y1, x2, y2)
	}
	c, edge := &cube{Height: last*step + plateHeight, Plates: make([]plate, shape.Levels()), Radius: 230 / side}, 2*side
	for _, corner := range [][2]int{{0, 0}, {edge, 0}, {edge, edge}, {0, edge}} {
		c.Posts += join(0, corner[0], corner[1], last, corner[0], corner[1])
		for level := range c.Plates {
			x, y := at(level, corner[0], corner[1])
			c.Plates[level].Outline += fmt.Sprintf("%d,%d ", x, y)
		}
	}
	for level := range c.Plates {
		for i := 2; i < edge; i += 2 {
			c.Plates[level].Lines += join(level, i, 0, level, i, edge) + join(level, 0, i, level, edge, i)
		}
	}
	for _, line := range full {
		from, to := shape.Point(line[0]), shape.Point(line[len(line)-1])
		c.Rods += join(from.Level, 2*from.Column+1, 2*from.Row+1, to.Level, 2*to.Column+1, 2*to.Row+1)
	}
	for cell := range board3d.Cell(shape.Cells()) {
		if p := shape.Point(cell); b.At(cell) != board3d.Blank {
			x, y := at(p.Level, 2*p.Column+1, 2*p.Row+1)
			c.Tokens = append(c.Tokens, token{b.At(cell), x, y, cell == b.Last()})
		}
	}
	return c
}
