package paint

import (
	"image/color"
	"math"
)

// Fill visits every pixel of a shape's bounding box. The methods in this file visit only the pixels that they paint,
// which makes them fast enough to redraw the cube at every frame.

// halfPixel is the distance from a pixel's edge to its centre.
const halfPixel = 0.5

// StraightLine strokes a straight line with a round pen. It is a faster Line for a path of two points.
func (c Canvas) StraightLine(colour color.NRGBA, width float64, from, to Point) {
	width *= c.scale
	if width < 1 {
		// A line cannot be thinner than a pixel, so it is made fainter instead.
		colour = Thin(colour, width)
		width = 1
	}
	line := newSegment(c.toPixels(from), c.toPixels(to), width)
	size := c.Image.Rect.Size()
	top, bottom := line.rows(size.Y)
	for y := top; y < bottom; y++ {
		first, end := line.columns(y, size.X)
		if first >= end {
			continue
		}
		coverage := c.buffers.mask(end - first)
		line.cover(coverage, first, y)
		blendMasked(c.row(y, first, end), coverage, colour)
	}
}

// Outline strokes each side of a polygon with StraightLine.
func (c Canvas) Outline(colour color.NRGBA, width float64, polygon Path) {
	for i, from := range polygon {
		c.StraightLine(colour, width, from, polygon[(i+1)%len(polygon)])
	}
}

// segment is a straight line with round ends, measured in pixels.
type segment struct {
	from, to         Point   // from is never below to
	step             Point   // to minus from
	perLengthSquared float64 // 1 over the square of the step's length
	reach            float64 // a pixel is painted if its centre is nearer to the line than this
}

func newSegment(from, to Point, width float64) segment {
	const minLengthSquared = 1e-9 // so that a line of no length does not divide by zero
	if from.Y > to.Y {
		from, to = to, from
	}
	step := to.Sub(from)
	return segment{
		from:             from,
		to:               to,
		step:             step,
		perLengthSquared: 1 / max(minLengthSquared, step.X*step.X+step.Y*step.Y),
		reach:            width/2 + halfPixel,
	}
}

// rows returns the range of rows that the segment may touch, in an image of the given height.
func (s *segment) rows(height int) (first, end int) {
	first = max(0, int(s.from.Y-s.reach))
	end = min(height, int(s.to.Y+s.reach)+1)
	return first, end
}

// columns returns the range of columns that the segment may touch in row y, in an image of the given width.
func (s *segment) columns(y, width int) (first, end int) {
	// The part of the line that is within reach of the row runs from x1 to x2, measured from the line's start.
	x1, x2 := 0.0, s.step.X
	if s.step.Y > 0 {
		down := float64(y) + halfPixel - s.from.Y
		x1 = s.step.X * Clamp01((down-s.reach)/s.step.Y)
		x2 = s.step.X * Clamp01((down+s.reach)/s.step.Y)
	}
	first = max(0, int(s.from.X+min(x1, x2)-s.reach))
	end = min(width, int(s.from.X+max(x1, x2)+s.reach)+1)
	return first, end
}

// cover works out the coverage of the pixels in row y, from column first on, by their distance from the line.
func (s *segment) cover(coverage []uint8, first, y int) {
	down := float64(y) + halfPixel - s.from.Y
	for i := range coverage {
		across := float64(first+i) + halfPixel - s.from.X
		// The point of the line that is nearest to the pixel is this fraction of the way along it.
		nearest := Clamp01((across*s.step.X + down*s.step.Y) * s.perLengthSquared)
		dx := across - nearest*s.step.X
		dy := down - nearest*s.step.Y
		coverage[i] = uint8(opaque * Clamp01(s.reach-math.Sqrt(dx*dx+dy*dy)))
	}
}

// Dashes is like StraightLine, but draws a dashed line.
func (c Canvas) Dashes(colour color.NRGBA, width float64, from, to Point) {
	const (
		period             = 3.4        // the length of a dash and a gap, in widths of the pen
		dashStart, dashEnd = 0.28, 0.72 // as fractions of the period
	)
	count := max(1, math.Round(from.Distance(to)/(period*width)))
	for i := 0.0; i < count; i++ {
		start := from.Towards(to, (i+dashStart)/count)
		end := from.Towards(to, (i+dashEnd)/count)
		c.StraightLine(colour, width, start, end)
	}
}

// FillConvex is a faster FillGradient for one convex shape. Its edges are not anti-aliased,
// so cover them with StraightLine.
func (c Canvas) FillConvex(top, bottom color.NRGBA, shape Path) {
	bounds := c.bounds([]Path{shape})
	area := bounds.Intersect(c.Image.Rect)
	corners := shape.transformed(c.toPixels)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		left, right, ok := span(corners, float64(y)+halfPixel)
		if !ok {
			continue
		}
		first := max(area.Min.X, int(left+halfPixel))
		end := min(area.Max.X, int(right+halfPixel))
		if first < end {
			blendEvenly(c.row(y, first, end), gradient(top, bottom, bounds, y))
		}
	}
}

// span returns where a horizontal line enters and leaves a convex polygon, or false if it misses.
func span(corners Path, y float64) (left, right float64, ok bool) {
	left, right = math.Inf(1), math.Inf(-1)
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		crosses := (a.Y <= y) != (b.Y <= y)
		if crosses {
			x := a.X + (b.X-a.X)*(y-a.Y)/(b.Y-a.Y)
			left = min(left, x)
			right = max(right, x)
		}
	}
	return left, right, left <= right
}
