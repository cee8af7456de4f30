// Package toy draws a cube with gravity as a wooden toy: pegs on a base that turns, with beads that slide down them.
//
// A peg is known by its top square, so pegs count from 0 as cells do. Lengths on the toy are counted in spacings, the
// distance from one peg to the next.
package toy

import (
	"cmp"
	"math"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/paint"
)

// These lengths are in spacings.
const (
	baseMargin    = 0.5 // from the outer pegs to the edge, which is also the radius of the corners
	baseThickness = 0.3
	pegWidth      = 0.085
	pegSpare      = 0.3 // how far the middle of a peg's number is above a full stack of beads
	tagRadius     = 0.14
)

// beadStep is the distance between the beads on a peg, as a fraction of their diameter.
const beadStep = 0.88

// Projection maps the toy into a picture, and back. It has no perspective, so every peg is upright and equally tall.
type Projection struct {
	shape    *board3d.Shape
	centre   paint.Point // of the top of the base
	spacing  float64     // in the picture's units
	sin, cos float64     // of the turn of the base
	tilt     float64     // how much the base is foreshortened
	beadSize float64     // in spacings
	tagged   bool        // each peg ends in a tag for its number
}

// Project returns the largest toy that fits a picture, whichever way it is turned.
func Project(shape *board3d.Shape, width, height float64, camera glass.Camera) Projection {
	// The toy starts a little less turned than the cube, at an angle where no peg stands right behind another.
	const yawOffset, homeTilt, steepestTilt = -0.04, 0.74, 0.9
	p := Projection{shape: shape, tilt: min(homeTilt*camera.Rise, steepestTilt), beadSize: 0.48, tagged: true}
	p.sin, p.cos = math.Sincos(camera.Yaw + yawOffset)
	return p.fitted(width, height)
}

// Miniature returns the view for a thumbnail, with larger beads and no numbers.
func Miniature(shape *board3d.Shape, width, height float64) Projection {
	p := Projection{shape: shape, tilt: 0.45, beadSize: 0.72}
	p.sin, p.cos = math.Sincos(glass.Home.Yaw)
	return p.fitted(width, height)
}

func (p Projection) fitted(width, height float64) Projection {
	const shadow = 0.12
	furthestPeg := math.Sqrt2 * p.halfSpan()
	reach := furthestPeg + baseMargin
	above := furthestPeg*p.tilt + p.pegHeight() + tagRadius
	below := reach*p.tilt + baseThickness + shadow
	p.spacing = min(width/(2*reach), height/(above+below))
	p.centre = paint.P(width/2, height/2+p.spacing*(above-below)/2)
	return p
}

// halfSpan returns the distance from the middle of the base to an outer row of pegs.
func (p Projection) halfSpan() float64 { return float64(p.shape.Width()-1) / 2 }

func (p Projection) pegHeight() float64 {
	return p.beadSize*beadStep*float64(p.shape.Levels()) + pegSpare
}

// onBase projects a place on the base, measured from its middle, with X to the right and Y to the front.
func (p Projection) onBase(place paint.Point) paint.Point {
	seen := paint.P(place.X*p.cos-place.Y*p.sin, (place.X*p.sin+place.Y*p.cos)*p.tilt)
	return p.centre.Add(seen.Times(p.spacing))
}

// onPeg projects the point at a height on the peg that goes through c.
func (p Projection) onPeg(c board3d.Cell, height float64) paint.Point {
	point := p.shape.Point(c)
	foot := p.onBase(paint.P(float64(point.Column)-p.halfSpan(), float64(point.Row)-p.halfSpan()))
	return foot.Sub(paint.P(0, height*p.spacing))
}

// Bead returns the centre and the diameter of a bead that rests at c.
func (p Projection) Bead(c board3d.Cell) (centre paint.Point, diameter float64) {
	beadsBelow := float64(p.shape.Levels() - 1 - p.shape.Point(c).Level)
	return p.onPeg(c, p.beadSize*beadStep*(beadsBelow+0.4)), p.beadSize * p.spacing
}

// Tag returns the centre and the diameter of the disc that bears the number of the peg through c.
func (p Projection) Tag(c board3d.Cell) (centre paint.Point, diameter float64) {
	return p.onPeg(c, p.pegHeight()), 2 * tagRadius * p.spacing
}

// backToFront returns the pegs in the order in which they are drawn.
func (p Projection) backToFront() []board3d.Cell {
	pegs := make([]board3d.Cell, p.shape.Columns())
	for i := range pegs {
		pegs[i] = board3d.Cell(i)
	}
	slices.SortFunc(pegs, func(a, b board3d.Cell) int { return cmp.Compare(p.onPeg(a, 0).Y, p.onPeg(b, 0).Y) })
	return pegs
}

// cells returns the squares of a peg, from the bottom up.
func (p Projection) cells(peg board3d.Cell) []board3d.Cell {
	var cells []board3d.Cell
	for level := p.shape.Levels() - 1; level >= 0; level-- {
		cells = append(cells, peg+board3d.Cell(level*p.shape.Columns()))
	}
	return cells
}
