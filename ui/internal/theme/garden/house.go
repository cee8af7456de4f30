package garden

import "tictactoe3d/ui/internal/paint"

// chimneyTop is where the smoke leaves a house that stands on the origin, one unit tall.
var chimneyTop = paint.P(0.33, -1)

var (
	plaster = paint.RGB(0xFFF4DC)
	timber  = paint.RGB(0x7B5539)
	teal    = paint.RGB(0x3F8A8C)
)

// house draws a cottage that stands on the origin and is one unit tall.
func house(c paint.Canvas) {
	c.Fill(shadow, paint.Ellipse(paint.P(-0.1, 0), 0.85, 0.045))
	c.Shade(paint.RGB(0xEFD9B4), plaster, paint.Points(-0.58, 0, -0.56, -0.5, 0.56, -0.5, 0.58, 0))
	c.Fill(paint.RGB(0xCDBB9B), paint.Box(-0.59, -0.06, 1.18, 0.06, 0.015))

	c.Fill(paint.RGB(0xB5705A), paint.Points(0.26, -0.7, 0.27, -0.96, 0.39, -0.96, 0.4, -0.7))
	c.Fill(paint.RGB(0x8E4F3F), paint.Box(0.245, -1, 0.17, 0.05, 0.015))
	roof(c)

	// A gabled porch, with the door under it.
	c.Fill(plaster, paint.Points(-0.2, -0.05, -0.2, -0.46, 0, -0.7, 0.2, -0.46, 0.2, -0.05))
	for _, side := range []float64{-1, 1} {
		c.Line(paint.RGB(0x9E4130), 0.05, paint.Points(0, -0.72, side*0.12, -0.56, side*0.25, -0.44).Curve())
		window(c.At(paint.P(side*0.385, -0.26), 1))
	}
	c.Fill(timber, paint.Circle(paint.P(0, -0.5), 0.052))
	c.Fill(paint.RGB(0xFFDF8E), paint.Circle(paint.P(0, -0.5), 0.036))
	arch := func(radius float64) paint.Path {
		return append(paint.Arc(paint.P(0, -0.25), radius, 0.5, 1), paint.P(radius, 0), paint.P(-radius, 0))
	}
	c.Fill(timber, arch(0.118))
	c.Shade(paint.RGB(0x54A3A1), teal, arch(0.098))
	for _, x := range []float64{-0.033, 0.033} {
		c.Line(paint.RGB(0x347577), 0.006, paint.Points(x, -0.33, x, -0.01))
	}
	c.Fill(pollen, paint.Circle(paint.P(0.062, -0.16), 0.013))

	r := newChance(3)
	foliage(c, r, 0.1, paint.Points(-0.58, -0.3, -0.62, -0.17, -0.68, -0.07, -0.54, -0.06, 0.6, -0.08, 0.71, -0.06))
	for _, at := range paint.Points(-0.58, -0.32, -0.64, -0.18, -0.55, -0.09, -0.7, -0.08, 0.62, -0.1) {
		blossom(c, r, at, 0.028)
	}
}

// roof lays rows of rounded tiles, the lowest first.
func roof(c paint.Canvas) {
	const rows, top, eaves = 5, -0.86, -0.47
	c.Fill(paint.RGB(0xB04A35), paint.Points(-0.66, eaves, -0.46, top, 0.46, top, 0.66, eaves))
	for row := rows - 1; row >= 0; row-- {
		down := (float64(row) + 0.75) / rows
		half, tiles := 0.47+0.2*down, 10+row
		radius := half / float64(tiles)
		for i := range tiles {
			at := paint.P(-half+radius*float64(2*i+1), top+(eaves-top)*down)
			tone := paint.Mix(paint.RGB(0xCE5F43), paint.RGB(0xE8875C), 0.6*(at.X+0.6)+0.2*float64((i*7+row*3)%3)/2)
			c.Fill(paint.RGB(0xA2422F), paint.Ellipse(at.Add(paint.P(0, 0.012)), radius, 0.05))
			c.Fill(tone, paint.Ellipse(at, radius, 0.05))
		}
	}
	c.Line(paint.RGB(0x9E4130), 0.045, paint.Points(-0.47, top-0.005, 0, top+0.008, 0.47, top-0.005).Curve())
}

func window(c paint.Canvas) {
	c.Fill(teal, paint.Box(-0.135, -0.09, 0.27, 0.18, 0.012))
	c.Fill(paint.RGB(0xFFFFFF), paint.Box(-0.08, -0.095, 0.16, 0.19, 0.01))
	for _, corner := range paint.Points(-0.066, -0.08, 0.006, -0.08, -0.066, 0.006, 0.006, 0.006) {
		c.Shade(paint.RGB(0x86BFDD), paint.RGB(0xC5E5F2), paint.Box(corner.X, corner.Y, 0.06, 0.074, 0.004))
	}
	c.Fill(timber, paint.Box(-0.1, 0.09, 0.2, 0.04, 0.01))
	for i := range 5 {
		at := paint.P(-0.08+0.04*float64(i), 0.085)
		c.Fill(leafMid, paint.Circle(at, 0.022))
		c.Fill(paint.RGB(0xEE6A70), paint.Circle(at.Add(paint.P(0.004, -0.012)), 0.013))
	}
}

// fence runs a picket fence along the ground between two places.
func fence(c paint.Canvas, from, to, ground, height float64) {
	r := newChance(9)
	for _, rail := range []float64{0.3, 0.66} {
		c.Fill(paint.RGB(0xD9D2BC), paint.Box(from, ground-rail*height, to-from, 0.1*height, 0))
	}
	picket := paint.Points(-0.11, 0, -0.11, -0.84, 0, -1, 0.11, -0.84, 0.11, 0)
	for x := from; x <= to; x += (to - from) / max(1, float64(int((to-from)/(0.38*height)))) {
		post, shape := c.At(paint.P(x, ground), height*r.between(0.95, 1.04)), picket.Turned(r.between(-0.005, 0.005))
		post.Fill(paint.RGB(0xBFC0A6), shape.Moved(paint.P(-0.035, 0.01)))
		post.Shade(paint.RGB(0xFFFFFF), paint.RGB(0xF1ECD9), shape)
	}
}
