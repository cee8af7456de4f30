package art

import (
	"math"
	"math/rand/v2"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// Slab paints a wooden board of a size, from the origin.
func Slab(c paint.Canvas, wood *theme.Wood, width, height float64) {
	radius, thickness := min(theme.Radius, 0.12*min(width, height)), max(1.5, min(height/120, 5))
	c.Fill(wood.Side, paint.Box(0, height-2*radius-thickness, width, 2*radius+thickness, radius))
	height -= thickness
	c.Shade(wood.Light, wood.Shade, paint.Box(0, 0, width, height, radius))
	chance := rand.New(rand.NewPCG(3, 5))
	for y := radius; y < height-radius; y += 2 + 7*chance.Float64() {
		from, length := width*(1.4*chance.Float64()-0.5), width*(0.3+0.6*chance.Float64())
		left, right := max(2, from), min(width-2, from+length)
		if pigment := paint.Thin(wood.Side, 0.04+0.07*chance.Float64()); left < right {
			c.Rule(pigment, 0.8+1.6*chance.Float64(), paint.P(left, y), paint.P(right, y+3*chance.Float64()-1.5))
		}
	}
}

// Lines rules a board of side crossings each way, pitch apart, the first of them
// at first. Only what lies between the corners from and to is drawn.
func Lines(c paint.Canvas, wood *theme.Wood, side int, pitch float64, first, from, to paint.Point) {
	last := first.Add(paint.P(1, 1).Times(pitch * float64(side-1)))
	from, to = paint.P(max(from.X, first.X), max(from.Y, first.Y)), paint.P(min(to.X, last.X), min(to.Y, last.Y))
	// Whole pixels keep the lines crisp and alike.
	perUnit := float64(c.Pixels(1000)) / 1000
	snap := func(x float64) float64 { return math.Round(x*perUnit) / perUnit }
	fine := max(1/perUnit, snap(min(pitch/20, max(1, pitch/50))))
	for i := range side {
		pen, at := fine, first.Add(paint.P(1, 1).Times(pitch*float64(i)))
		if (i == 0 || i == side-1) && pitch > 20 {
			pen = max(2/perUnit, snap(1.6*fine))
		}
		left, top := snap(from.X-fine/2), snap(from.Y-fine/2)
		if x := snap(at.X - pen/2); at.X >= from.X && at.X <= to.X {
			c.Pane(wood.Line, wood.Line, paint.Points(x, top, x+pen, top, x+pen, to.Y, x, to.Y))
		}
		if y := snap(at.Y - pen/2); at.Y >= from.Y && at.Y <= to.Y {
			c.Pane(wood.Line, wood.Line, paint.Points(left, y, to.X, y, to.X, y+pen, left, y+pen))
		}
	}
	for _, star := range starPoints(side) {
		if at := first.Add(star.Times(pitch)); at.X >= from.X && at.X <= to.X && at.Y >= from.Y && at.Y <= to.Y {
			c.Fill(wood.Line, paint.Circle(paint.P(snap(at.X-fine/2)+fine/2, snap(at.Y-fine/2)+fine/2), min(0.11*pitch, 5)))
		}
	}
}

// starPoints returns the crossings that bear a dot, to help the eye.
func starPoints(side int) (points paint.Path) {
	last := float64(side - 1)
	if side%2 == 1 {
		points = paint.Points(last/2, last/2)
	}
	if in := min(3, math.Floor(last/4)); side >= 9 {
		points = append(points, paint.Points(in, in, last-in, in, in, last-in, last-in, last-in)...)
	}
	return points
}
