package garden

import "tictactoe3d/ui/internal/ink"

// chimneyTop is where the smoke leaves a house that stands on the origin, one unit tall.
var chimneyTop = ink.P(0.33, -1)

var (
	plaster = ink.RGB(0xFFF4DC)
	timber  = ink.RGB(0x7B5539)
	paint   = ink.RGB(0x3F8A8C)
)

// house draws a cottage that stands on the origin and is one unit tall.
func house(c ink.Canvas) {
	c.Fill(shadow, ink.Ellipse(ink.P(-0.1, 0), 0.85, 0.045))
	c.Shade(ink.RGB(0xEFD9B4), plaster, ink.Points(-0.58, 0, -0.56, -0.5, 0.56, -0.5, 0.58, 0))
	c.Fill(ink.RGB(0xCDBB9B), ink.Box(-0.59, -0.06, 1.18, 0.06, 0.015))

	c.Fill(ink.RGB(0xB5705A), ink.Points(0.26, -0.7, 0.27, -0.96, 0.39, -0.96, 0.4, -0.7))
	c.Fill(ink.RGB(0x8E4F3F), ink.Box(0.245, -1, 0.17, 0.05, 0.015))
	roof(c)

	// A gabled porch, with the door under it.
	c.Fill(plaster, ink.Points(-0.2, -0.05, -0.2, -0.46, 0, -0.7, 0.2, -0.46, 0.2, -0.05))
	for _, side := range []float64{-1, 1} {
		c.Line(ink.RGB(0x9E4130), 0.05, ink.Points(0, -0.72, side*0.12, -0.56, side*0.25, -0.44).Curve())
		window(c.At(ink.P(side*0.385, -0.26), 1))
	}
	c.Fill(timber, ink.Circle(ink.P(0, -0.5), 0.052))
	c.Fill(ink.RGB(0xFFDF8E), ink.Circle(ink.P(0, -0.5), 0.036))
	arch := func(radius float64) ink.Path {
		return append(ink.Arc(ink.P(0, -0.25), radius, 0.5, 1), ink.P(radius, 0), ink.P(-radius, 0))
	}
	c.Fill(timber, arch(0.118))
	c.Shade(ink.RGB(0x54A3A1), paint, arch(0.098))
	for _, x := range []float64{-0.033, 0.033} {
		c.Line(ink.RGB(0x347577), 0.006, ink.Points(x, -0.33, x, -0.01))
	}
	c.Fill(pollen, ink.Circle(ink.P(0.062, -0.16), 0.013))

	r := newChance(3)
	foliage(c, r, 0.1, ink.Points(-0.58, -0.3, -0.62, -0.17, -0.68, -0.07, -0.54, -0.06, 0.6, -0.08, 0.71, -0.06))
	for _, at := range ink.Points(-0.58, -0.32, -0.64, -0.18, -0.55, -0.09, -0.7, -0.08, 0.62, -0.1) {
		blossom(c, r, at, 0.028)
	}
}

// roof lays rows of rounded tiles, the lowest first.
func roof(c ink.Canvas) {
	const rows, top, eaves = 5, -0.86, -0.47
	c.Fill(ink.RGB(0xB04A35), ink.Points(-0.66, eaves, -0.46, top, 0.46, top, 0.66, eaves))
	for row := rows - 1; row >= 0; row-- {
		down := (float64(row) + 0.75) / rows
		half, tiles := 0.47+0.2*down, 10+row
		radius := half / float64(tiles)
		for i := range tiles {
			at := ink.P(-half+radius*float64(2*i+1), top+(eaves-top)*down)
			tone := ink.Mix(ink.RGB(0xCE5F43), ink.RGB(0xE8875C), 0.6*(at.X+0.6)+0.2*float64((i*7+row*3)%3)/2)
			c.Fill(ink.RGB(0xA2422F), ink.Ellipse(at.Add(ink.P(0, 0.012)), radius, 0.05))
			c.Fill(tone, ink.Ellipse(at, radius, 0.05))
		}
	}
	c.Line(ink.RGB(0x9E4130), 0.045, ink.Points(-0.47, top-0.005, 0, top+0.008, 0.47, top-0.005).Curve())
}

func window(c ink.Canvas) {
	c.Fill(paint, ink.Box(-0.135, -0.09, 0.27, 0.18, 0.012))
	c.Fill(ink.RGB(0xFFFFFF), ink.Box(-0.08, -0.095, 0.16, 0.19, 0.01))
	for _, corner := range ink.Points(-0.066, -0.08, 0.006, -0.08, -0.066, 0.006, 0.006, 0.006) {
		c.Shade(ink.RGB(0x86BFDD), ink.RGB(0xC5E5F2), ink.Box(corner.X, corner.Y, 0.06, 0.074, 0.004))
	}
	c.Fill(timber, ink.Box(-0.1, 0.09, 0.2, 0.04, 0.01))
	for i := range 5 {
		at := ink.P(-0.08+0.04*float64(i), 0.085)
		c.Fill(leafMid, ink.Circle(at, 0.022))
		c.Fill(ink.RGB(0xEE6A70), ink.Circle(at.Add(ink.P(0.004, -0.012)), 0.013))
	}
}

// fence runs a picket fence along the ground between two places.
func fence(c ink.Canvas, from, to, ground, height float64) {
	r := newChance(9)
	for _, rail := range []float64{0.3, 0.66} {
		c.Fill(ink.RGB(0xD9D2BC), ink.Box(from, ground-rail*height, to-from, 0.1*height, 0))
	}
	picket := ink.Points(-0.11, 0, -0.11, -0.84, 0, -1, 0.11, -0.84, 0.11, 0)
	for x := from; x <= to; x += (to - from) / max(1, float64(int((to-from)/(0.38*height)))) {
		post, shape := c.At(ink.P(x, ground), height*r.between(0.95, 1.04)), picket.Turned(r.between(-0.005, 0.005))
		post.Fill(ink.RGB(0xBFC0A6), shape.Moved(ink.P(-0.035, 0.01)))
		post.Shade(ink.RGB(0xFFFFFF), ink.RGB(0xF1ECD9), shape)
	}
}
