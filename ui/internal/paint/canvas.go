// Package paint draws anti-aliased vector shapes into images. All the game's art is made with it.
//
// A drawing is a series of [Path] values, each filled or stroked on a [Canvas]. Y grows downwards, and angles are in
// turns, clockwise from three o'clock: a quarter turn points down.
package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Canvas paints into an image, with an origin and a scale of its own. Copies of a canvas share its image and its
// buffers, so they must all be used on one goroutine.
type Canvas struct {
	Image   *image.RGBA
	origin  Point   // in pixels
	scale   float64 // pixels per unit
	buffers *buffers
}

// buffers is the memory that a canvas reuses from one shape to the next.
type buffers struct {
	rasterizer vector.Rasterizer
	coverage   []uint8
}

// mask returns room for the coverage of a number of pixels. It is not cleared, and is valid until the next call.
func (b *buffers) mask(pixels int) []uint8 {
	b.coverage = slices.Grow(b.coverage[:0], pixels)[:pixels]
	return b.coverage
}

// New returns a transparent canvas whose origin is at the top left, and on which a unit is a pixel.
func New(width, height int) Canvas {
	return Canvas{Image: image.NewRGBA(image.Rect(0, 0, width, height)), scale: 1, buffers: &buffers{}}
}

// At returns a canvas on the same image whose origin is at a point of c, and whose unit is scale units of c.
func (c Canvas) At(origin Point, scale float64) Canvas {
	c.origin = c.toPixels(origin)
	c.scale *= scale
	return c
}

func (c Canvas) toPixels(p Point) Point {
	return c.origin.Add(p.Times(c.scale))
}

// Pixels returns how many pixels a length spans.
func (c Canvas) Pixels(length float64) int {
	return int(math.Round(length * c.scale))
}

// Fill paints the union of the shapes. They must all run the same way round, or their overlaps become holes.
func (c Canvas) Fill(colour color.NRGBA, shapes ...Path) {
	c.FillGradient(colour, colour, shapes...)
}

// Ring paints the band between a shape and another inside it.
func (c Canvas) Ring(colour color.NRGBA, outer, inner Path) {
	hole := slices.Clone(inner)
	slices.Reverse(hole)
	c.Fill(colour, outer, hole)
}

// Line strokes a path with a round pen.
func (c Canvas) Line(colour color.NRGBA, width float64, path Path) {
	c.Fill(colour, path.Stroke(width))
}

// FillGradient is like Fill, but paints a gradient from the top of the shapes to their bottom.
func (c Canvas) FillGradient(top, bottom color.NRGBA, shapes ...Path) {
	bounds := c.bounds(shapes)
	area := bounds.Intersect(c.Image.Rect)
	if area.Empty() {
		return
	}
	coverage := c.rasterize(area, shapes)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		blendMasked(c.row(y, area.Min.X, area.Max.X), coverage[:area.Dx()], gradient(top, bottom, bounds, y))
		coverage = coverage[area.Dx():]
	}
}

// Stamp draws a picture over the canvas, centred on a point. The picture is not scaled.
func (c Canvas) Stamp(picture *image.RGBA, centre Point) {
	middle := c.toPixels(centre)
	size := picture.Rect.Size()
	left := int(math.Round(middle.X - float64(size.X)/2))
	top := int(math.Round(middle.Y - float64(size.Y)/2))
	area := image.Rect(left, top, left+size.X, top+size.Y).Intersect(c.Image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		blendPicture(c.row(y, area.Min.X, area.Max.X), picture.Pix[picture.PixOffset(area.Min.X-left, y-top):])
	}
}

// Fade multiplies the opacity of the whole image. Unlike painting in transparent colours, it does not let one shape
// show through another.
func (c Canvas) Fade(opacity float64) {
	for i, value := range c.Image.Pix {
		c.Image.Pix[i] = uint8(float64(value) * opacity)
	}
}

// bounds returns the smallest rectangle of pixels that contains the shapes. It is empty if they have no points.
func (c Canvas) bounds(shapes []Path) image.Rectangle {
	least := P(math.MaxInt32, math.MaxInt32)
	greatest := P(math.MinInt32, math.MinInt32)
	for _, shape := range shapes {
		for _, point := range shape {
			p := c.toPixels(point)
			least = P(min(least.X, p.X), min(least.Y, p.Y))
			greatest = P(max(greatest.X, p.X), max(greatest.Y, p.Y))
		}
	}
	return image.Rectangle{
		Min: image.Pt(int(math.Floor(least.X)), int(math.Floor(least.Y))),
		Max: image.Pt(int(math.Ceil(greatest.X)), int(math.Ceil(greatest.Y))),
	}
}

// rasterize returns how much the shapes cover each pixel of an area, from 0 to 255, row by row.
func (c Canvas) rasterize(area image.Rectangle, shapes []Path) []uint8 {
	rasterizer := &c.buffers.rasterizer
	rasterizer.Reset(area.Dx(), area.Dy())
	rasterizer.DrawOp = draw.Src
	for _, shape := range shapes {
		for i, point := range shape {
			p := c.toPixels(point)
			x := float32(p.X) - float32(area.Min.X)
			y := float32(p.Y) - float32(area.Min.Y)
			if i == 0 {
				rasterizer.MoveTo(x, y)
			} else {
				rasterizer.LineTo(x, y)
			}
		}
		rasterizer.ClosePath()
	}
	mask := &image.Alpha{Pix: c.buffers.mask(area.Dx() * area.Dy()), Stride: area.Dx(), Rect: rasterizer.Bounds()}
	rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask.Pix
}

// row returns the bytes of the pixels in row y, from first up to but not including end.
func (c Canvas) row(y, first, end int) []uint8 {
	start := c.Image.PixOffset(first, y)
	return c.Image.Pix[start : start+bytesPerPixel*(end-first)]
}

// gradient returns the colour at row y of a gradient that runs from the top of bounds to the bottom.
func gradient(top, bottom color.NRGBA, bounds image.Rectangle, y int) color.NRGBA {
	return Mix(top, bottom, float64(y-bounds.Min.Y)/float64(bounds.Dy()))
}
