package glass

import (
	"math"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
)

// perspective is the fraction by which things come closer to the eye over one plate's width.
const perspective = convergence * math.Sqrt2

// Projection maps the cube into a picture, and back. Every plate has the same perspective about its own centre.
type Projection struct {
	shape        *board3d.Shape
	frame        Frame
	sin, cos     float64 // of the camera's yaw
	tilt         float64 // a plate's height in the picture divided by its width
	plateWidth   float64
	plateOpacity float64 // at the back of a plate
	beadSize     float64 // the diameter of a marble, as a fraction of a square's width
}

// Project returns the view from a camera. As the camera rises, the plates shrink to stay within the frame.
// Turning it does not change their size.
func (f Frame) Project(shape *board3d.Shape, camera Camera) Projection {
	homeTilt := min(f.Depth/f.Reach, steepest)
	tilt := homeTilt * camera.Rise
	sin, cos := math.Sincos(camera.Yaw)
	return Projection{
		shape:        shape,
		frame:        f,
		sin:          sin,
		cos:          cos,
		tilt:         tilt,
		plateWidth:   math.Sqrt2 * min(f.Reach, f.Depth/tilt),
		plateOpacity: 0.14,
		beadSize:     min(0.68, 1.22*homeTilt), // on a flatter plate, large beads would hide each other
	}
}

// Miniature returns the view for a thumbnail, with bolder colours and marks. Nobody taps a thumbnail, so its
// plates may overlap, which lets them be larger.
func Miniature(shape *board3d.Shape, width, height float64) Projection {
	const depthPerStep = 0.72
	frame := fitFrame(shape, width, 0.96*height, depthPerStep)
	frame.Top.Y += 0.03 * height // leaves room for the beads on the top plate

	p := frame.Project(shape, Home)
	p.plateOpacity = 0.2
	// The smaller the squares are, the more of each one its bead fills.
	squareWidth := p.plateWidth / float64(shape.Width())
	p.beadSize = 0.56 + 0.3*paint.Clamp01(1.4-squareWidth/20)
	return p
}

// onPlate projects a place on a plate. The place is measured in plate widths from the plate's centre, with X to
// the right and Y to the front. The scale is how much perspective enlarges things there.
func (p Projection) onPlate(level int, place paint.Point) (at paint.Point, scale float64) {
	x := place.X*p.cos - place.Y*p.sin
	z := place.X*p.sin + place.Y*p.cos
	scale = 1 / (1 - perspective*z)
	offset := paint.P(x, z*p.tilt).Times(scale * p.plateWidth)
	return p.frame.centre(level).Add(offset), scale
}

// pathOnPlate projects every point of a path as onPlate does. It overwrites the path, and returns it.
func (p Projection) pathOnPlate(level int, path paint.Path) paint.Path {
	for i, place := range path {
		path[i], _ = p.onPlate(level, place)
	}
	return path
}

// corners returns the corners of a level's plate, clockwise.
func (p Projection) corners(level int) paint.Path { return p.pathOnPlate(level, unitSquare()) }

func unitSquare() paint.Path { return paint.Points(-0.5, -0.5, 0.5, -0.5, 0.5, 0.5, -0.5, 0.5) }

// At projects a place on a square, measured in square widths from its centre.
// It also returns how wide a square looks there.
func (p Projection) At(c board3d.Cell, offset paint.Point) (at paint.Point, width float64) {
	point := p.shape.Point(c)
	side := float64(p.shape.Width())
	place := paint.P(
		(float64(point.Column)+0.5+offset.X)/side-0.5,
		(float64(point.Row)+0.5+offset.Y)/side-0.5,
	)
	at, scale := p.onPlate(point.Level, place)
	return at, scale * p.plateWidth / side
}

// Bead returns the centre and the diameter of the marble that rests on a square.
func (p Projection) Bead(c board3d.Cell) (centre paint.Point, diameter float64) {
	const raised = 0.2 // in diameters
	at, width := p.At(c, paint.Point{})
	diameter = p.beadSize * width
	return at.Sub(paint.P(0, raised*diameter)), diameter
}

// Hit returns the square under a point of the picture, or NoCell.
func (p Projection) Hit(at paint.Point) board3d.Cell {
	side := float64(p.shape.Width())
	for level := range p.shape.Levels() {
		place, ok := p.unproject(level, at)
		if ok && max(math.Abs(place.X), math.Abs(place.Y)) < 0.5 {
			row := int((place.Y + 0.5) * side)
			column := int((place.X + 0.5) * side)
			return p.shape.Cell(board3d.Point{Level: level, Row: row, Column: column})
		}
	}
	return board3d.NoCell
}

// unproject is the inverse of onPlate. It reports false for a point above the plate's horizon.
func (p Projection) unproject(level int, at paint.Point) (place paint.Point, ok bool) {
	seen := at.Sub(p.frame.centre(level)).Times(1 / p.plateWidth)
	slope := p.tilt + perspective*seen.Y
	if slope <= 0 {
		return paint.Point{}, false
	}
	z := seen.Y / slope
	x := seen.X * (1 - perspective*z)
	return paint.P(x*p.cos+z*p.sin, z*p.cos-x*p.sin), true
}
