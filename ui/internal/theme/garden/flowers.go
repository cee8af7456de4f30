package garden

import (
	"image/color"
	"math"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

var (
	pollen   = paint.RGB(0xFFCB3D)
	withered = paint.RGB(0x8A6B45)
	leaf     = paint.Points(0, 0, 0.3, -0.2, 0.68, -0.17, 1, 0, 1, 0, 0.68, 0.17, 0.3, 0.2).Blob()
)

// Flower draws a mark as a flower that fills the unit square about the origin:
// X is four red petals, O a ring of black ones. It grows from 0 to 1, and wilts from 0 to 1.
func Flower(c paint.Canvas, mark board3d.Square, growth, wilt float64) {
	opened := 1 - math.Pow(1-growth, 3)
	// A flower unfurls as it grows, and hangs its head as it wilts.
	pose := func(p paint.Path) paint.Path {
		size := opened * (1 - 0.14*wilt)
		return p.Turned(0.12*(opened-1)+0.035*wilt).Scaled(size, size*(1-0.22*wilt)).Moved(paint.P(0, 0.07*wilt))
	}
	f := flower{c, pose, wilt}
	if mark == board3d.X {
		f.cross()
	} else {
		f.ring()
	}
}

type flower struct {
	canvas paint.Canvas
	pose   func(paint.Path) paint.Path
	wilt   float64
}

func (f flower) paint(colour color.NRGBA, shape paint.Path) {
	f.canvas.Fill(paint.Mix(colour, withered, 0.55*f.wilt), f.pose(shape))
}

func (f flower) cross() {
	petal := paint.Points(0.02, 0, 0.14, -0.062, 0.33, -0.112, 0.47, -0.07, 0.54, 0, 0.47, 0.07, 0.33, 0.112, 0.14, 0.062).Blob()
	blush := paint.Points(0.12, 0, 0.3, -0.05, 0.44, -0.02, 0.42, 0.012, 0.28, 0.012).Blob()
	for i := range 4 {
		f.paint(leafMid, leaf.Scaled(0.23, 0.26).Turned(float64(i)/4))
	}
	for i := range 4 {
		turn := (float64(i) + 0.5) / 4
		f.paint(paint.RGB(0x9C1219), petal.Turned(turn).Moved(paint.P(0.004, 0.016)))
		f.paint(theme.Red, petal.Turned(turn))
		f.paint(paint.RGB(0xEE5548), blush.Turned(turn))
	}
	f.paint(paint.RGB(0x7E0E14), paint.Circle(paint.Point{}, 0.088))
	f.paint(pollen, paint.Circle(paint.Point{}, 0.062))
	f.paint(paint.RGB(0xFFEBA6), paint.Circle(paint.P(-0.016, -0.018), 0.022))
}

func (f flower) ring() {
	const petals = 11
	f.paint(leafMid, leaf.Scaled(0.24, 0.3).Moved(paint.P(0.31, 0)).Turned(0.11))
	f.paint(leafDark, leaf.Scaled(0.2, 0.26).Moved(paint.P(0.31, 0)).Turned(0.18))
	f.paint(theme.Black, paint.Circle(paint.Point{}, 0.26).Stroke(0.12))
	for i := range petals {
		f.paint(theme.Black, paint.Ellipse(paint.P(0.305, 0), 0.098, 0.088).Turned(float64(i)/petals))
	}
	for i := range petals {
		f.paint(paint.RGB(0x4B3F5E), paint.Ellipse(paint.P(0.315, -0.008), 0.052, 0.022).Turned(float64(i)/petals))
		f.paint(pollen, paint.Circle(paint.Polar(0.205, (float64(i)+0.5)/petals), 0.017))
	}
}
