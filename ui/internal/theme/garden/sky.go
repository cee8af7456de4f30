package garden

import (
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

func (l landscape) drawSky(c paint.Canvas) {
	c.FillGradient(SkyHigh, SkyLow, paint.Box(0, 0, l.width, l.horizon+horizonOverlap, 0))
	sunRadius := min(l.horizon*0.17, l.width/22)
	sunCentre := paint.P(l.width-max(1.9*sunRadius, l.width*0.075), 1.75*sunRadius)
	drawSun(c.At(sunCentre, sunRadius))
}

// drawSun draws a sun of radius 1 at the origin, with a glow, and rays that are long and short in turn.
func drawSun(c paint.Canvas) {
	const rays = 12
	for _, radius := range []float64{3.2, 2.4, 1.7} {
		c.Fill(paint.Thin(paint.RGB(0xFFF6C9), 0.26), paint.Circle(paint.Point{}, radius))
	}
	for i := range rays {
		ray := paint.Points(1.24, 0, 1.42+0.16*float64(i%2), 0)
		c.Line(paint.RGB(0xFFD560), 0.13, ray.Turned(float64(i)/rays))
	}
	c.FillGradient(paint.RGB(0xFFE27D), paint.RGB(0xFFC13B), paint.Circle(paint.Point{}, 1))
}

// A cloud is drawn in a box of this width and shape.
const (
	cloudWidth  = 100
	cloudAspect = 0.44 // height over width
)

// cloudShape describes one of the scene's clouds.
type cloudShape struct {
	scale float64 // its width, as a fraction of the greatest that a cloud may have
	top   float64 // how far down the sky it is, as a fraction
	puffs []puff  // from left to right
}

// puff is one of the circles that make up a cloud.
type puff struct {
	centre paint.Point
	radius float64
}

var cloudShapes = []cloudShape{
	{scale: 0.9, top: 0.04, puffs: []puff{
		{paint.P(18, 31), 10}, {paint.P(36, 23), 15}, {paint.P(57, 20), 18},
		{paint.P(76, 28), 12}, {paint.P(88, 34), 7},
	}},
	{scale: 0.75, top: 0.3, puffs: []puff{
		{paint.P(10, 35), 6}, {paint.P(24, 31), 9}, {paint.P(42, 28), 12},
		{paint.P(60, 32), 8}, {paint.P(74, 31), 9}, {paint.P(89, 36), 5},
	}},
	{scale: 0.55, top: 0.1, puffs: []puff{
		{paint.P(30, 31), 10}, {paint.P(48, 21), 17}, {paint.P(68, 29), 12},
	}},
	{scale: 0.7, top: 0.2, puffs: []puff{
		{paint.P(16, 33), 8}, {paint.P(32, 25), 14}, {paint.P(50, 31), 9},
		{paint.P(66, 27), 12}, {paint.P(82, 34), 7},
	}},
}

// drawCloud draws puffs on a flat base, and a highlight on each.
func drawCloud(c paint.Canvas, puffs []puff) {
	left := puffs[0].centre.X
	right := puffs[len(puffs)-1].centre.X
	body := []paint.Path{paint.Box(left, 31, right-left, 10, 0)}
	var highlights []paint.Path
	for _, p := range puffs {
		body = append(body, paint.Circle(p.centre, p.radius))
		lit := p.centre.Add(paint.P(0.6, -0.14*p.radius))
		highlights = append(highlights, paint.Circle(lit, 0.86*p.radius))
	}
	c.FillGradient(theme.White, paint.RGB(0xDFEEF7), body...)
	c.FillGradient(theme.White, paint.Thin(theme.White, 0.5), highlights...)
}
