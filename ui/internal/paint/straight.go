package paint

import (
	"image/color"
	"math"
)

// Fill visits every pixel of a shape's bounding box. The painters here visit only
// those that they paint, which is what lets the cube be redrawn at every frame.

// Rule strokes a straight line with a round pen.
func (c Canvas) Rule(paint color.NRGBA, width float64, from, to Point) {
	from, to = c.pixel(from), c.pixel(to)
	if from.Y > to.Y {
		from, to = to, from
	}
	if width *= c.scale; width < 1 {
		paint, width = Thin(paint, width), 1
	}
	reach, step, size := width/2+0.5, to.Sub(from), c.Image.Rect.Size()
	perLength := 1 / max(1e-9, step.X*step.X+step.Y*step.Y)
	for y := max(0, int(from.Y-reach)); y < min(size.Y, int(to.Y+reach)+1); y++ {
		down, left, right := float64(y)+0.5-from.Y, 0.0, step.X
		if step.Y > 0 {
			left, right = step.X*Unit((down-reach)/step.Y), step.X*Unit((down+reach)/step.Y)
		}
		first, end := max(0, int(from.X+min(left, right)-reach)), min(size.X, int(from.X+max(left, right)+reach)+1)
		if first >= end {
			continue
		}
		cover := c.tools.blank(end - first)
		for i := range cover {
			across := float64(first+i) + 0.5 - from.X
			along := Unit((across*step.X + down*step.Y) * perLength)
			dx, dy := across-along*step.X, down-along*step.Y
			cover[i] = uint8(255 * Unit(reach-math.Sqrt(dx*dx+dy*dy)))
		}
		blend(c.Image.Pix[c.Image.PixOffset(first, y):], cover, paint)
	}
}

// Dashes is Rule with a broken line.
func (c Canvas) Dashes(paint color.NRGBA, width float64, from, to Point) {
	count := max(1, math.Round(from.Distance(to)/(3.4*width)))
	for i := 0.0; i < count; i++ {
		c.Rule(paint, width, from.Towards(to, (i+0.28)/count), from.Towards(to, (i+0.72)/count))
	}
}

// Pane is Shade for one convex shape. Its edges are not smoothed: rule lines over them.
func (c Canvas) Pane(top, bottom color.NRGBA, shape Path) {
	whole := c.bounds([]Path{shape})
	area, corners := whole.Intersect(c.Image.Rect), shape.mapped(c.pixel)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		middle, left, right := float64(y)+0.5, float64(area.Max.X), float64(area.Min.X)
		for i, a := range corners {
			if b := corners[(i+1)%len(corners)]; (a.Y <= middle) != (b.Y <= middle) {
				x := a.X + (b.X-a.X)*(middle-a.Y)/(b.Y-a.Y)
				left, right = min(left, x), max(right, x)
			}
		}
		if first, end := max(area.Min.X, int(left+0.5)), min(area.Max.X, int(right+0.5)); first < end {
			paint := Mix(top, bottom, float64(y-whole.Min.Y)/float64(whole.Dy()))
			wash(c.Image.Pix[c.Image.PixOffset(first, y):c.Image.PixOffset(end, y)], paint)
		}
	}
}

// wash lays paint evenly over a row of premultiplied pixels.
func wash(row []uint8, paint color.NRGBA) {
	alpha := uint32(paint.A)
	r, g, b, a := uint32(paint.R)*alpha+127, uint32(paint.G)*alpha+127, uint32(paint.B)*alpha+127, 255*alpha+127
	for rest := 255 - alpha; len(row) >= 4; row = row[4:] {
		row[0], row[1] = uint8((r+uint32(row[0])*rest)/255), uint8((g+uint32(row[1])*rest)/255)
		row[2], row[3] = uint8((b+uint32(row[2])*rest)/255), uint8((a+uint32(row[3])*rest)/255)
	}
}

// Unit returns x brought within 0 and 1.
func Unit(x float64) float64 {
	switch {
	case x < 0:
		return 0
	case x > 1:
		return 1
	}
	return x
}
