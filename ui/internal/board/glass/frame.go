package glass

import (
	"math"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
)

const (
	// A plate's tilt is its height in the picture divided by its width. Seen from Home, it lies between these.
	flattest, steepest = 0.35, 0.58
	// convergence is the strength of the perspective. A plate's nearest corner is at most this fraction closer
	// to the eye than its centre is.
	convergence = 0.09
	// depthWithoutOverlap is the greatest Depth, as a fraction of Step, at which no plate covers another.
	depthWithoutOverlap = 0.49
)

// Frame says where the plates lie in a picture. Their centres stay still whatever the camera does, so that each
// plate stays beside its grid.
type Frame struct {
	Top   paint.Point // the centre of the top plate
	Step  float64     // the distance down from one plate's centre to the next
	Reach float64     // how far a plate's corners swing to either side of its centre
	Depth float64     // how far they swing above and below it
}

// Beside returns the frame of the largest plates that fit a picture of the given width, with their centres step
// apart. The first centre is at the height top, and the picture must have as much room below the last.
func Beside(width, top, step float64) Frame {
	const margin = 3
	depth := min(depthWithoutOverlap*step, (top-margin)*(1-convergence))
	return newFrame(width, top, step, depth)
}

// Within returns the frame of the largest cube that fits a picture.
func Within(shape *board3d.Shape, width, height float64) Frame {
	return fitFrame(shape, width, height, depthWithoutOverlap)
}

// fitFrame fits a cube into a picture, with plates whose Depth is at most depthPerStep times their Step.
func fitFrame(shape *board3d.Shape, width, height, depthPerStep float64) Frame {
	const (
		margins     = 4    // above and below, together
		outerDepths = 2.2  // the top and bottom plates stick out by a Depth each, and perspective adds a little
		longestStep = 0.72 // as a fraction of the width
	)
	gaps := float64(shape.Levels() - 1)
	step := min((height-margins)/(gaps+outerDepths*depthPerStep), longestStep*width)
	top := (height-gaps*step)/2 - 1
	return newFrame(width, top, step, depthPerStep*step)
}

// newFrame centres the plates in the width, and makes them as wide as they can be without looking too flat.
func newFrame(width, top, step, depth float64) Frame {
	const margin = 2
	reach := max(1, min(width/2-margin, depth/flattest))
	return Frame{
		Top:   paint.P(width/2, top),
		Step:  step,
		Reach: reach,
		Depth: max(flattest, min(depth, reach)),
	}
}

// SquareWidth returns the width of a square at the centre of a plate, seen from Home.
func (f Frame) SquareWidth(shape *board3d.Shape) float64 {
	return f.Reach * math.Sqrt2 / float64(shape.Width())
}

// centre returns the centre of a level's plate.
func (f Frame) centre(level int) paint.Point {
	return f.Top.Add(paint.P(0, f.Step*float64(level)))
}

// Clears reports whether the box with corners from and to is clear of the plates as seen from Home, and clear of
// every square's centre from any angle. The box must lie to the right of the cube's axis.
func (f Frame) Clears(shape *board3d.Shape, from, to paint.Point) bool {
	home := f.Project(shape, Home)
	for level := range shape.Levels() {
		if f.squaresSwingInto(shape, level, from, to) || entersBox(home.corners(level), from, to) {
			return false
		}
	}
	return true
}

// squaresSwingInto reports whether a box touches the ellipse that the centres of a level's corner squares trace
// as the cube turns.
func (f Frame) squaresSwingInto(shape *board3d.Shape, level int, from, to paint.Point) bool {
	centre := f.centre(level)
	nearest := paint.P(from.X, max(from.Y, min(centre.Y, to.Y)))
	// A corner square's centre lies this fraction of the way out to the plate's corner.
	outermost := 1 - 1/float64(shape.Width())
	offset := nearest.Sub(centre).Times((1 - convergence) / outermost)
	return math.Hypot(offset.X/f.Reach, offset.Y/f.Depth) <= 1
}

// entersBox reports whether the outline of a polygon passes through a box, by sampling points along each edge.
func entersBox(polygon paint.Path, from, to paint.Point) bool {
	const samples = 64
	for i, corner := range polygon {
		next := polygon[(i+1)%len(polygon)]
		for n := range samples {
			at := corner.Towards(next, float64(n)/samples)
			if at.X > from.X && at.X < to.X && at.Y > from.Y && at.Y < to.Y {
				return true
			}
		}
	}
	return false
}
