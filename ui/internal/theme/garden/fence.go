package garden

import (
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// picket stands on the origin and is one unit tall.
var picket = paint.Points(-0.11, 0, -0.11, -0.84, 0, -1, 0.11, -0.84, 0.11, 0)

// drawFence draws two rails from left to right, and slightly uneven pickets that stand at the y of ground.
func drawFence(c paint.Canvas, left, right, ground, height float64) {
	length := right - left
	for _, rail := range []float64{0.3, 0.66} {
		c.Fill(paint.RGB(0xD9D2BC), paint.Box(left, ground-rail*height, length, 0.1*height, 0))
	}
	gaps := max(1, int(length/(0.38*height)))
	spacing := length / float64(gaps)
	r := newRandom(9)
	for x := left; x <= right; x += spacing {
		atPicket := c.At(paint.P(x, ground), height*r.between(0.95, 1.04))
		leaning := picket.Turned(r.between(-0.005, 0.005))
		atPicket.Fill(paint.RGB(0xBFC0A6), leaning.Moved(paint.P(-0.035, 0.01))) // its shadow
		atPicket.FillGradient(theme.White, paint.RGB(0xF1ECD9), leaning)
	}
}
