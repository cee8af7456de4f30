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
)

// Flower draws a mark as a flower, one unit wide and centred on the origin. X is four red petals, and O is a ring of
// black ones. Growth and wilt each run from 0 to 1; a fresh, open flower has a growth of 1 and a wilt of 0.
func Flower(c paint.Canvas, mark board3d.Square, growth, wilt float64) {
	openness := 1 - math.Pow(1-growth, 3) // it opens quickly at first, and then slows
	f := flower{canvas: c, openness: openness, wilt: wilt}
	if mark == board3d.X {
		f.drawX()
	} else {
		f.drawO()
	}
}

type flower struct {
	canvas         paint.Canvas
	openness, wilt float64
}

// fill paints a part of the flower, given its colour and shape when fresh and open.
// A flower turns as it opens. As it wilts, it shrinks, droops and goes brown.
func (f flower) fill(colour color.NRGBA, shape paint.Path) {
	turn := 0.12*(f.openness-1) + 0.035*f.wilt
	width := f.openness * (1 - 0.14*f.wilt)
	height := width * (1 - 0.22*f.wilt)
	droop := paint.P(0, 0.07*f.wilt)
	f.canvas.Fill(paint.Mix(colour, withered, 0.55*f.wilt), shape.Turned(turn).Scaled(width, height).Moved(droop))
}

func (f flower) drawX() {
	const petals = 4
	petal := paint.Points(
		0.02, 0, 0.14, -0.062, 0.33, -0.112, 0.47, -0.07,
		0.54, 0, 0.47, 0.07, 0.33, 0.112, 0.14, 0.062,
	).Blob()
	highlight := paint.Points(0.12, 0, 0.3, -0.05, 0.44, -0.02, 0.42, 0.012, 0.28, 0.012).Blob()

	// The leaves show between the petals.
	for i := range petals {
		f.fill(leafMid, leaf.Scaled(0.23, 0.26).Turned(float64(i)/petals))
	}
	// The petals lie on the diagonals, each over its shadow.
	for i := range petals {
		turn := (float64(i) + 0.5) / petals
		f.fill(paint.RGB(0x9C1219), petal.Turned(turn).Moved(paint.P(0.004, 0.016)))
		f.fill(theme.Red, petal.Turned(turn))
		f.fill(paint.RGB(0xEE5548), highlight.Turned(turn))
	}
	// The centre has a dark rim, pollen and a highlight.
	f.fill(paint.RGB(0x7E0E14), paint.Circle(paint.Point{}, 0.088))
	f.fill(pollen, paint.Circle(paint.Point{}, 0.062))
	f.fill(paint.RGB(0xFFEBA6), paint.Circle(paint.P(-0.016, -0.018), 0.022))
}

func (f flower) drawO() {
	const petals = 11
	petal := paint.Ellipse(paint.P(0.305, 0), 0.098, 0.088)
	highlight := paint.Ellipse(paint.P(0.315, -0.008), 0.052, 0.022)

	// Two leaves show at the lower right.
	f.fill(leafMid, leaf.Scaled(0.24, 0.3).Moved(paint.P(0.31, 0)).Turned(0.11))
	f.fill(leafDark, leaf.Scaled(0.2, 0.26).Moved(paint.P(0.31, 0)).Turned(0.18))
	// A ring joins the petals.
	f.fill(theme.Black, paint.Circle(paint.Point{}, 0.26).Stroke(0.12))
	for i := range petals {
		f.fill(theme.Black, petal.Turned(float64(i)/petals))
	}
	// Each petal has a highlight, and a grain of pollen between it and the next.
	for i := range petals {
		f.fill(paint.RGB(0x4B3F5E), highlight.Turned(float64(i)/petals))
		f.fill(pollen, paint.Circle(paint.Polar(0.205, (float64(i)+0.5)/petals), 0.017))
	}
}
