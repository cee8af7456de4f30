package art

import (
	"slices"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// holeRadius is a fraction of the distance from one hole to the next.
const holeRadius = 0.41

// Frame is the upright frame of a flat board with gravity. Its back and its front are drawn apart, so that a disc
// can fall between them.
type Frame struct {
	Columns, Rows int
	Pitch         float64     // the distance from one hole to the next
	Corner        paint.Point // the top left corner of the first hole's square
	Rim           float64     // the width of the frame round the squares
	Base          float64     // the height of the bar on which it stands
	Overhang      float64     // how far that bar juts out on each side
}

// Centre returns the middle of a hole. The place gives its column and row, counted from 0.
func (f Frame) Centre(place paint.Point) paint.Point {
	return f.Corner.Add(place.Add(paint.P(0.5, 0.5)).Times(f.Pitch))
}

// holes returns a circle for each hole, moved down by drop. Both lengths are fractions of the pitch.
func (f Frame) holes(radius, drop float64) []paint.Path {
	var holes []paint.Path
	for row := range f.Rows {
		for column := range f.Columns {
			centre := f.Centre(paint.P(float64(column), float64(row)+drop))
			holes = append(holes, paint.Circle(centre, radius*f.Pitch))
		}
	}
	return holes
}

// pierced returns a plate and its holes, which run the other way round so that filling leaves them out.
func pierced(plate paint.Path, holes []paint.Path) []paint.Path {
	for _, hole := range holes {
		slices.Reverse(hole)
	}
	return append(holes, plate)
}

// DrawBack paints what is seen through the holes, with the shadow that the front throws into each.
func (f Frame) DrawBack(c paint.Canvas, colours *theme.Frame) {
	c.Fill(paint.Mix(colours.Hole, paint.Mix(colours.Shade, theme.Black, 0.5), 0.28), f.holes(holeRadius+0.03, 0)...)
	c.Fill(colours.Hole, f.holes(holeRadius, 0.055)...)
}

// DrawFront paints the plate with its holes, and the base.
func (f Frame) DrawFront(c paint.Canvas, colours *theme.Frame) {
	left, top := f.Corner.X-f.Rim, f.Corner.Y-f.Rim
	width := float64(f.Columns)*f.Pitch + 2*f.Rim
	height := float64(f.Rows)*f.Pitch + 2*f.Rim
	radius := min(f.Rim+0.2*f.Pitch, f.Base)

	// The plate's lower corners are hidden in the base.
	plate := paint.Box(left, top, width, height+0.9*f.Base, radius)
	c.FillGradient(colours.Light, colours.Shade, pierced(plate, f.holes(holeRadius, 0))...)
	f.drawBevels(c)
	f.drawRibs(c, top, top+height)
	shine := paint.Thin(theme.White, 0.35)
	shineY := top + 0.04*f.Pitch
	c.StraightLine(shine, 0.03*f.Pitch, paint.P(left+radius, shineY), paint.P(left+width-radius, shineY))

	base := paint.Box(left-f.Overhang, top+height, width+2*f.Overhang, f.Base, f.Base/3)
	c.FillGradient(paint.Mix(colours.Base, theme.White, 0.08), colours.Base, base)
}

// drawBevels gives each hole an edge that is shaded above and catches the light below.
func (f Frame) drawBevels(c paint.Canvas) {
	const bevel = 0.035
	outer, inner := f.holes(holeRadius+bevel, 0), f.holes(holeRadius, 0)
	for i, edge := range outer {
		ring := pierced(edge, []paint.Path{inner[i]})
		c.FillGradient(paint.Thin(theme.Black, 0.3), paint.Thin(theme.White, 0.3), ring...)
	}
}

// drawRibs draws the ridges between the columns, down which the discs slide.
func (f Frame) drawRibs(c paint.Canvas, top, bottom float64) {
	width := 0.025 * f.Pitch
	lit, shaded := paint.Thin(theme.White, 0.2), paint.Thin(theme.Black, 0.16)
	for column := 1; column < f.Columns; column++ {
		x := f.Corner.X + float64(column)*f.Pitch
		c.FillConvex(lit, lit, rectangle(x-width, top, x, bottom))
		c.FillConvex(shaded, shaded, rectangle(x, top, x+width, bottom))
	}
}
