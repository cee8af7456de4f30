package garden

import (
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// chimneyTop is where the smoke leaves the house that drawHouse draws.
var chimneyTop = paint.P(0.33, -1)

var (
	plaster  = paint.RGB(0xFFF4DC)
	timber   = paint.RGB(0x7B5539)
	teal     = paint.RGB(0x3F8A8C)
	roofTrim = paint.RGB(0x9E4130)
)

// drawHouse draws a cottage that stands on the origin and is one unit tall.
func drawHouse(c paint.Canvas) {
	c.Fill(shadow, paint.Ellipse(paint.P(-0.1, 0), 0.85, 0.045))
	drawWall(c)
	drawChimney(c)
	drawRoof(c)
	drawPorch(c)
	drawWindow(c.At(paint.P(-0.385, -0.26), 1))
	drawWindow(c.At(paint.P(0.385, -0.26), 1))
	drawDoor(c)
	drawShrubs(c)
}

// drawWall draws the front wall and the stone along its foot.
func drawWall(c paint.Canvas) {
	c.FillGradient(paint.RGB(0xEFD9B4), plaster, paint.Points(-0.58, 0, -0.56, -0.5, 0.56, -0.5, 0.58, 0))
	c.Fill(paint.RGB(0xCDBB9B), paint.Box(-0.59, -0.06, 1.18, 0.06, 0.015))
}

func drawChimney(c paint.Canvas) {
	c.Fill(paint.RGB(0xB5705A), paint.Points(0.26, -0.7, 0.27, -0.96, 0.39, -0.96, 0.4, -0.7))
	c.Fill(paint.RGB(0x8E4F3F), paint.Box(0.245, -1, 0.17, 0.05, 0.015))
}

// drawRoof draws rows of rounded tiles, from the lowest up so that each overlaps the one below, and then the ridge.
func drawRoof(c paint.Canvas) {
	const (
		rows         = 5
		ridge, eaves = -0.86, -0.47
	)
	c.Fill(paint.RGB(0xB04A35), paint.Points(-0.66, eaves, -0.46, ridge, 0.46, ridge, 0.66, eaves))
	for row := rows - 1; row >= 0; row-- {
		down := (float64(row) + 0.75) / rows // as a fraction of the way from the ridge to the eaves
		halfWidth := 0.47 + 0.2*down
		tiles := 10 + row
		radius := halfWidth / float64(tiles)
		for i := range tiles {
			centre := paint.P(-halfWidth+radius*float64(2*i+1), ridge+(eaves-ridge)*down)
			// Tiles are lighter towards the sun, and vary a little from one to the next.
			lightness := 0.6*(centre.X+0.6) + 0.1*float64(i%3)
			colour := paint.Mix(paint.RGB(0xCE5F43), paint.RGB(0xE8875C), lightness)
			c.Fill(paint.RGB(0xA2422F), paint.Ellipse(centre.Add(paint.P(0, 0.012)), radius, 0.05))
			c.Fill(colour, paint.Ellipse(centre, radius, 0.05))
		}
	}
	c.Line(roofTrim, 0.045, paint.Points(-0.47, ridge-0.005, 0, ridge+0.008, 0.47, ridge-0.005).Curve())
}

// drawPorch draws the gable over the door, with a round, lit window in it.
func drawPorch(c paint.Canvas) {
	c.Fill(plaster, paint.Points(-0.2, -0.05, -0.2, -0.46, 0, -0.7, 0.2, -0.46, 0.2, -0.05))
	for _, side := range []float64{-1, 1} {
		c.Line(roofTrim, 0.05, paint.Points(0, -0.72, side*0.12, -0.56, side*0.25, -0.44).Curve())
	}
	c.Fill(timber, paint.Circle(paint.P(0, -0.5), 0.052))
	c.Fill(paint.RGB(0xFFDF8E), paint.Circle(paint.P(0, -0.5), 0.036))
}

// drawDoor draws an arched frame, a door of three planks, and its knob.
func drawDoor(c paint.Canvas) {
	arch := func(radius float64) paint.Path {
		top := paint.Arc(paint.P(0, -0.25), radius, 0.5, 1)
		return append(top, paint.P(radius, 0), paint.P(-radius, 0))
	}
	c.Fill(timber, arch(0.118))
	c.FillGradient(paint.RGB(0x54A3A1), teal, arch(0.098))
	for _, x := range []float64{-0.033, 0.033} {
		c.Line(paint.RGB(0x347577), 0.006, paint.Points(x, -0.33, x, -0.01))
	}
	c.Fill(pollen, paint.Circle(paint.P(0.062, -0.16), 0.013))
}

// drawWindow draws shutters, a frame and four panes about the origin, and a box of flowers below them.
func drawWindow(c paint.Canvas) {
	const flowers = 5
	c.Fill(teal, paint.Box(-0.135, -0.09, 0.27, 0.18, 0.012))
	c.Fill(theme.White, paint.Box(-0.08, -0.095, 0.16, 0.19, 0.01))
	for _, corner := range paint.Points(-0.066, -0.08, 0.006, -0.08, -0.066, 0.006, 0.006, 0.006) {
		c.FillGradient(paint.RGB(0x86BFDD), paint.RGB(0xC5E5F2), paint.Box(corner.X, corner.Y, 0.06, 0.074, 0.004))
	}
	c.Fill(timber, paint.Box(-0.1, 0.09, 0.2, 0.04, 0.01))
	for i := range flowers {
		at := paint.P(-0.08+0.04*float64(i), 0.085)
		c.Fill(leafMid, paint.Circle(at, 0.022))
		c.Fill(paint.RGB(0xEE6A70), paint.Circle(at.Add(paint.P(0.004, -0.012)), 0.013))
	}
}

// drawShrubs draws the flowering shrubs at the two corners of the house.
func drawShrubs(c paint.Canvas) {
	r := newRandom(3)
	shrubs := paint.Points(-0.58, -0.3, -0.62, -0.17, -0.68, -0.07, -0.54, -0.06, 0.6, -0.08, 0.71, -0.06)
	drawFoliage(c, r, 0.1, shrubs)
	for _, at := range paint.Points(-0.58, -0.32, -0.64, -0.18, -0.55, -0.09, -0.7, -0.08, 0.62, -0.1) {
		drawBlossom(c, r, at, 0.028)
	}
}
