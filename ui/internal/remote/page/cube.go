package page

import (
	"fmt"

	"tictactoe3d/board3d"
)

// These lengths are in the units of the cube's picture, which is 1000 wide.
const (
	plateHeight = 520
	// plateSpacing is the distance from one plate down to the next.
	plateSpacing = plateHeight + 20
	// widePlateSpacing is for the 3×3×3 board, where it puts each plate beside the grid of its level.
	widePlateSpacing = 900
	// tokenRadiusTimesSide gives a token's radius when it is divided by the board's side.
	tokenRadiusTimesSide = 230
)

// cube is an SVG picture of the levels as glass plates, one above another.
type cube struct {
	Height      int
	Posts       string // an SVG path that joins the plates at their corners
	Plates      []plate
	FullLines   string // an SVG path through the completed lines
	TokenRadius int
	Tokens      []token
}

// TokenDiameter is for the template, which cannot multiply.
func (c *cube) TokenDiameter() int {
	return 2 * c.TokenRadius
}

type plate struct {
	Outline   string // the points of an SVG polygon
	GridLines string // an SVG path
}

// token is a mark in the picture.
type token struct {
	Mark board3d.Square
	X, Y int
	Last bool // it is the latest move
}

// spot is a place on a plate. It is measured from the far left corner in half squares, so that both the corners and
// the centres of squares are whole numbers.
type spot struct {
	level, right, down int
}

// centreOf returns the spot in the middle of a square.
func centreOf(p board3d.Point) spot {
	return spot{level: p.Level, right: 2*p.Column + 1, down: 2*p.Row + 1}
}

// projection places the spots of one board in the picture.
type projection struct {
	edge    int // the length of a plate's edge, in half squares
	spacing int // from one plate down to the next
}

func newProjection(side int) projection {
	if side == 3 {
		return projection{edge: 2 * side, spacing: widePlateSpacing}
	}
	return projection{edge: 2 * side, spacing: plateSpacing}
}

// project returns the coordinates of a spot. The top plate is a parallelogram with its far left corner at (290, 20).
// From there its far edge runs by (700, 110), and its left edge by (-280, 370).
func (p projection) project(s spot) (x, y int) {
	x = 290 + (700*s.right-280*s.down)/p.edge
	y = 20 + (110*s.right+370*s.down)/p.edge + s.level*p.spacing
	return x, y
}

// line returns the line between two spots as part of an SVG path.
func (p projection) line(from, to spot) string {
	x1, y1 := p.project(from)
	x2, y2 := p.project(to)
	return segment(x1, y1, x2, y2)
}

// corners returns the corners of a plate, clockwise from the far left.
func (p projection) corners(level int) []spot {
	return []spot{
		{level: level},
		{level: level, right: p.edge},
		{level: level, right: p.edge, down: p.edge},
		{level: level, down: p.edge},
	}
}

func newCube(position *board3d.Board, fullLines []board3d.Line) *cube {
	shape := position.Shape()
	p := newProjection(shape.Width())
	bottomLevel := shape.Levels() - 1
	c := &cube{
		Height:      bottomLevel*p.spacing + plateHeight,
		TokenRadius: tokenRadiusTimesSide / shape.Width(),
		Tokens:      newTokens(p, position),
	}
	for _, top := range p.corners(0) {
		bottom := top
		bottom.level = bottomLevel
		c.Posts += p.line(top, bottom)
	}
	for level := range shape.Levels() {
		c.Plates = append(c.Plates, newPlate(p, level))
	}
	for _, line := range fullLines {
		from := centreOf(shape.Point(line[0]))
		to := centreOf(shape.Point(line[len(line)-1]))
		c.FullLines += p.line(from, to)
	}
	return c
}

func newPlate(p projection, level int) plate {
	var result plate
	for _, corner := range p.corners(level) {
		x, y := p.project(corner)
		result.Outline += fmt.Sprintf("%d,%d ", x, y)
	}
	for i := 2; i < p.edge; i += 2 {
		betweenColumns := p.line(spot{level: level, right: i}, spot{level: level, right: i, down: p.edge})
		betweenRows := p.line(spot{level: level, down: i}, spot{level: level, right: p.edge, down: i})
		result.GridLines += betweenColumns + betweenRows
	}
	return result
}

func newTokens(p projection, position *board3d.Board) []token {
	var tokens []token
	shape := position.Shape()
	for cell := range board3d.Cell(shape.Cells()) {
		mark := position.At(cell)
		if mark == board3d.Blank {
			continue
		}
		x, y := p.project(centreOf(shape.Point(cell)))
		tokens = append(tokens, token{Mark: mark, X: x, Y: y, Last: cell == position.Last()})
	}
	return tokens
}
