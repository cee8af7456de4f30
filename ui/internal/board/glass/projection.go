// Package glass draws a cube as a stack of glass plates, and finds the square under a point.
package glass

import (
	"math"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
)

// Camera is where the cube is seen from.
type Camera struct {
	Yaw  float64 // in radians
	Rise float64 // how much more of a plate is seen than at Home; 1 there
}

// Home is the camera at the start.
var Home = Camera{Yaw: 0.42, Rise: 1}

// Turned returns the camera moved round and up, as far as it may go.
func (c Camera) Turned(yaw, rise float64) Camera {
	const lowest, highest = 0.72, 1.6
	return Camera{math.Remainder(c.Yaw+yaw, 2*math.Pi), max(lowest, min(c.Rise+rise, highest))}
}

const (
	// A plate's tilt is its depth in the picture to its width. At Home it lies between these.
	flattest, steepest = 0.35, 0.58
	// convergence is how much nearer than its centre a plate's nearest corner can be.
	convergence = 0.09
	// apart is the greatest Depth, as a share of Step, at which no plate covers another.
	apart = 0.49
)

// Frame is where the plates lie in a picture. Their centres stay put whatever the
// camera does, so that each keeps beside its grid.
type Frame struct {
	Top          paint.Point // the centre of the top plate
	Step         float64     // down from one plate's centre to the next
	Reach, Depth float64     // how far a plate's corners swing to the side, and up or down
}

// Beside returns the frame of the largest plates that have their centres at given
// heights, in a picture of a width with margin to spare above the first and below the last.
func Beside(width, top, step, margin float64) Frame {
	return framed(width, top, step, min(apart*step, (margin-3)*(1-convergence)))
}

// Within returns the frame of the largest cube that fits a picture.
func Within(shape *board3d.Shape, width, height float64) Frame {
	return within(shape, width, height, apart)
}

// Miniature returns the view for a thumbnail. Nobody taps one, so its plates may
// overlap, which makes them larger, and its colours and marks are bolder.
func Miniature(shape *board3d.Shape, width, height float64) Projection {
	f := within(shape, width, 0.96*height, 0.72)
	f.Top.Y += 0.03 * height // for the discs on the top plate
	p := f.Project(shape, Home)
	p.bead, p.body = 0.56+0.3*paint.Unit(1.4-p.width/float64(shape.Side())/20), 0.2
	return p
}

// within gives the plates a Depth of up to share of their Step.
func within(shape *board3d.Shape, width, height, share float64) Frame {
	const tallest = 0.72 // a step, to the width
	gaps := float64(shape.Levels() - 1)
	step := min((height-4)/(gaps+2.2*share), tallest*width)
	return framed(width, (height-gaps*step)/2-1, step, share*step)
}

func framed(width, top, step, depth float64) Frame {
	reach := max(1, min(width/2-2, depth/flattest))
	return Frame{paint.P(width/2, top), step, reach, max(flattest, min(depth, reach))}
}

// SquareWidth returns the width of a square at the centre of a plate, seen from Home.
func (f Frame) SquareWidth(shape *board3d.Shape) float64 {
	return f.Reach * math.Sqrt2 / float64(shape.Side())
}

// Projection maps the cube into a picture and back. Every plate has the same
// perspective, about its own centre.
type Projection struct {
	shape    *board3d.Shape
	frame    Frame
	sin, cos float64
	width    float64 // of a plate
	tilt     float64
	bead     float64 // a disc's diameter, in squares' widths
	body     float64 // how opaque a plate is at its back
}

// Project returns the view from a camera. Plates that rise shrink to keep within the
// frame; turning them does not change their size.
func (f Frame) Project(shape *board3d.Shape, c Camera) Projection {
	tilt := min(f.Depth/f.Reach, steepest)
	p := Projection{shape: shape, frame: f, tilt: tilt * c.Rise, bead: min(0.64, 1.22*tilt), body: 0.1}
	p.width = math.Sqrt2 * min(f.Reach, f.Depth/p.tilt)
	p.sin, p.cos = math.Sincos(c.Yaw)
	return p
}

// nearing is how fast things grow towards the front, over a plate's width.
const nearing = convergence * math.Sqrt2

// on projects a place on a plate, given from its centre in plates' widths, to the
// right and to the front. It also returns how much perspective enlarges things there.
func (p Projection) on(level int, place paint.Point) (paint.Point, float64) {
	x, z := place.X*p.cos-place.Y*p.sin, place.X*p.sin+place.Y*p.cos
	size := 1 / (1 - nearing*z)
	return p.centre(level).Add(paint.P(x, z*p.tilt).Times(size * p.width)), size
}

func (p Projection) centre(level int) paint.Point {
	return p.frame.Top.Add(paint.P(0, p.frame.Step*float64(level)))
}

// At projects a place on a square, given from its centre in squares' widths.
// It also returns the width of a square there.
func (p Projection) At(c board3d.Cell, offset paint.Point) (paint.Point, float64) {
	point, side := p.shape.Point(c), float64(p.shape.Side())
	at, size := p.on(point.Level, paint.P((float64(point.Column)+0.5+offset.X)/side-0.5, (float64(point.Row)+0.5+offset.Y)/side-0.5))
	return at, size * p.width / side
}

// Hit returns the square under a point of the picture, or NoCell.
func (p Projection) Hit(at paint.Point) board3d.Cell {
	for level := range p.shape.Levels() {
		seen := at.Sub(p.centre(level)).Times(1 / p.width)
		slope := p.tilt + nearing*seen.Y
		if slope <= 0 {
			continue // above the plate's horizon
		}
		z := seen.Y / slope
		x := seen.X * (1 - nearing*z)
		if x, z = x*p.cos+z*p.sin, z*p.cos-x*p.sin; max(math.Abs(x), math.Abs(z)) < 0.5 {
			side := float64(p.shape.Side())
			return p.shape.Cell(board3d.Point{Level: level, Row: int((z + 0.5) * side), Column: int((x + 0.5) * side)})
		}
	}
	return board3d.NoCell
}

// Clears reports whether the box between two corners, which lies right of the
// cube's axis, keeps off the plates at Home and off every square's centre at any angle.
func (f Frame) Clears(shape *board3d.Shape, from, to paint.Point) bool {
	p, inner := f.Project(shape, Home), 1-1/float64(shape.Side())
	for level := range shape.Levels() {
		centre := p.centre(level)
		nearest := paint.P(from.X, max(from.Y, min(centre.Y, to.Y)))
		swing := nearest.Sub(centre).Times((1 - convergence) / inner)
		if math.Hypot(swing.X/f.Reach, swing.Y/f.Depth) <= 1 {
			return false
		}
		corners := p.corners(level)
		for i, corner := range corners {
			const samples = 64
			for n := range samples {
				at := corner.Towards(corners[(i+1)%4], float64(n)/samples)
				if at.X > from.X && at.X < to.X && at.Y > from.Y && at.Y < to.Y {
					return false
				}
			}
		}
	}
	return true
}

func (p Projection) corners(level int) paint.Path {
	return p.outline(level, paint.Points(-0.5, -0.5, 0.5, -0.5, 0.5, 0.5, -0.5, 0.5))
}

// outline projects a path on a plate, in place.
func (p Projection) outline(level int, path paint.Path) paint.Path {
	for i, place := range path {
		path[i], _ = p.on(level, place)
	}
	return path
}
