package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Canvas paints into an image through an origin and a scale. Copies share the image.
type Canvas struct {
	Image  *image.RGBA
	origin Point
	scale  float64
	tools  *tools
}

type tools struct {
	raster vector.Rasterizer
	mask   []uint8
}

// blank returns a mask to be overwritten, which lasts until the next call.
func (t *tools) blank(pixels int) []uint8 {
	t.mask = slices.Grow(t.mask[:0], pixels)[:pixels]
	return t.mask
}

// New returns a transparent canvas on which a unit is a pixel.
func New(width, height int) Canvas {
	return Canvas{Image: image.NewRGBA(image.Rect(0, 0, width, height)), scale: 1, tools: &tools{}}
}

// At returns the canvas with its origin at a point, and a unit worth scale of the present ones.
func (c Canvas) At(origin Point, scale float64) Canvas {
	c.origin, c.scale = c.pixel(origin), c.scale*scale
	return c
}

func (c Canvas) pixel(p Point) Point { return c.origin.Add(p.Times(c.scale)) }

// Pixels returns how many pixels a length spans.
func (c Canvas) Pixels(length float64) int { return int(math.Round(length * c.scale)) }

// Ring paints the band between a shape and another inside it.
func (c Canvas) Ring(paint color.NRGBA, outer, inner Path) {
	hole := slices.Clone(inner)
	slices.Reverse(hole)
	c.Fill(paint, outer, hole)
}

// Fill paints the union of the shapes, which must all run the same way round.
func (c Canvas) Fill(paint color.NRGBA, shapes ...Path) { c.Shade(paint, paint, shapes...) }

// Line strokes a path with a round pen.
func (c Canvas) Line(paint color.NRGBA, width float64, path Path) { c.Fill(paint, path.Stroke(width)) }

// Shade is Fill with a colour that changes from the shapes' top to their bottom.
func (c Canvas) Shade(top, bottom color.NRGBA, shapes ...Path) {
	whole := c.bounds(shapes)
	area := whole.Intersect(c.Image.Rect)
	if area.Empty() {
		return
	}
	mask := c.cover(area, shapes)
	for y := range area.Dy() {
		paint := Mix(top, bottom, float64(area.Min.Y+y-whole.Min.Y)/float64(whole.Dy()))
		blend(c.Image.Pix[c.Image.PixOffset(area.Min.X, area.Min.Y+y):], mask[y*area.Dx():][:area.Dx()], paint)
	}
}

// Stamp lays a picture over the canvas, pixel for pixel, centred on a point.
func (c Canvas) Stamp(picture *image.RGBA, centre Point) {
	at, size := c.pixel(centre), picture.Rect.Size()
	corner := image.Pt(int(math.Round(at.X-float64(size.X)/2)), int(math.Round(at.Y-float64(size.Y)/2)))
	draw.Draw(c.Image, image.Rectangle{corner, corner.Add(size)}, picture, image.Point{}, draw.Over)
}

// Fade makes all that has been painted more transparent, as one sheet.
func (c Canvas) Fade(opacity float64) {
	for i, value := range c.Image.Pix {
		c.Image.Pix[i] = uint8(float64(value) * opacity)
	}
}

func (c Canvas) bounds(shapes []Path) image.Rectangle {
	least, most := P(math.MaxInt32, math.MaxInt32), P(math.MinInt32, math.MinInt32)
	for _, shape := range shapes {
		for _, point := range shape {
			p := c.pixel(point)
			least, most = P(min(least.X, p.X), min(least.Y, p.Y)), P(max(most.X, p.X), max(most.Y, p.Y))
		}
	}
	return image.Rectangle{
		image.Pt(int(math.Floor(least.X)), int(math.Floor(least.Y))),
		image.Pt(int(math.Ceil(most.X)), int(math.Ceil(most.Y))),
	}
}

// cover returns how much of each pixel of area the shapes cover.
func (c Canvas) cover(area image.Rectangle, shapes []Path) []uint8 {
	raster := &c.tools.raster
	raster.Reset(area.Dx(), area.Dy())
	raster.DrawOp = draw.Src
	for _, shape := range shapes {
		pen := raster.MoveTo
		for _, point := range shape {
			p := c.pixel(point)
			pen(float32(p.X)-float32(area.Min.X), float32(p.Y)-float32(area.Min.Y))
			pen = raster.LineTo
		}
		raster.ClosePath()
	}
	mask := &image.Alpha{Pix: c.tools.blank(area.Dx() * area.Dy()), Stride: area.Dx(), Rect: raster.Bounds()}
	raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask.Pix
}

// blend lays paint over a row of premultiplied pixels.
func blend(row, cover []uint8, paint color.NRGBA) {
	for x, covered := range cover {
		if covered == 0 {
			continue
		}
		pixel := row[4*x : 4*x+4 : 4*x+4]
		alpha := uint32(covered) * uint32(paint.A) / 255
		if alpha == 255 {
			pixel[0], pixel[1], pixel[2], pixel[3] = paint.R, paint.G, paint.B, 255
			continue
		}
		for i, channel := range [4]uint8{paint.R, paint.G, paint.B, 255} {
			pixel[i] = uint8((uint32(channel)*alpha + uint32(pixel[i])*(255-alpha) + 127) / 255)
		}
	}
}
