package paint

import (
	"image"
	"image/color"
	"math"
)

// Shade paints an ellipse whose colour changes from pixel to pixel. The function colourAt is given each place as if
// the ellipse were a circle of radius 1 about the origin. It is slow, so keep the picture if it is needed again.
func (c Canvas) Shade(centre Point, rx, ry float64, colourAt func(Point) color.NRGBA) {
	centre, rx, ry = c.toPixels(centre), rx*c.scale, ry*c.scale
	area := image.Rect(int(centre.X-rx)-1, int(centre.Y-ry)-1, int(centre.X+rx)+2, int(centre.Y+ry)+2)
	area = area.Intersect(c.Image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			place := P((float64(x)+halfPixel-centre.X)/rx, (float64(y)+halfPixel-centre.Y)/ry)
			pixelsInside := (1 - math.Sqrt(place.X*place.X+place.Y*place.Y)) * min(rx, ry)
			if pixelsInside > -halfPixel {
				blendEvenly(c.row(y, x, x+1), Thin(colourAt(place), Clamp01(pixelsInside+halfPixel)))
			}
		}
	}
}

// Blur paints an ellipse that fades away towards its edge, as a shadow or a glow does.
func (c Canvas) Blur(colour color.NRGBA, centre Point, rx, ry float64) {
	c.Shade(centre, rx, ry, func(p Point) color.NRGBA {
		depth := Clamp01(1.5 * (1 - p.X*p.X - p.Y*p.Y))
		return Thin(colour, depth*depth)
	})
}
