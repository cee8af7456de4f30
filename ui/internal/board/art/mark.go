package art

import (
	"image/color"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/garden"
)

// markPen is the width of the strokes of an X or O on a tile.
const markPen = 0.11

// circle returns a circle about the origin.
func circle(radius float64) paint.Path { return paint.Circle(paint.Point{}, radius) }

// scaled returns a canvas that draws larger or smaller about the same origin.
func scaled(c paint.Canvas, scale float64) paint.Canvas { return c.At(paint.Point{}, scale) }

// DrawToken draws a mark on an ivory disc, which stands out on any background.
func DrawToken(c paint.Canvas, p *theme.Palette, mark board3d.Square) {
	drawDisc(c)
	if p.Garden {
		garden.Flower(scaled(c, 0.84), mark, 1, 0)
	} else {
		drawPlainMark(scaled(c, 0.82), mark, 0.135)
	}
}

// drawDisc draws an ivory disc with a darker rim, which separates it from a light background.
func drawDisc(c paint.Canvas) {
	c.FillGradient(paint.RGB(0xD9D3C4), paint.RGB(0xA9A290), circle(0.5))
	lowerEdge := paint.Mix(theme.Ivory, paint.RGB(0xE8E0CB), 0.4)
	c.FillGradient(theme.White, lowerEdge, paint.Circle(paint.P(0, -0.008), 0.47))
}

// drawPlainMark draws a red X or a black O.
func drawPlainMark(c paint.Canvas, mark board3d.Square, pen float64) {
	if mark == board3d.X {
		strokeMark(c, mark, theme.Red, pen)
	} else {
		strokeMark(c, mark, theme.Black, pen)
	}
}

// strokeMark draws an X or an O in any colour, with strokes as wide as pen.
func strokeMark(c paint.Canvas, mark board3d.Square, colour color.NRGBA, pen float64) {
	switch mark {
	case board3d.X:
		const reach = 0.235
		falling := paint.Points(-reach, -reach, reach, reach)
		rising := paint.Points(reach, -reach, -reach, reach)
		c.Fill(colour, falling.Stroke(pen), rising.Stroke(pen))
	case board3d.O:
		const radius = 0.265
		c.Ring(colour, circle(radius+pen/2), circle(radius-pen/2))
	}
}

// drawStone draws a polished stone. A red one has a cross on it, so that the two differ in more than colour.
func drawStone(c paint.Canvas, p *theme.Palette, mark board3d.Square) {
	shadow := paint.Circle(paint.P(0.015, 0.04), 0.455)
	c.Fill(paint.Thin(theme.Black, 0.25), shadow)
	if p.Discs {
		c.Fill(theme.Ivory, circle(0.46))
		c = scaled(c, 0.89)
	}
	top, bottom := paint.RGB(0x45474F), paint.RGB(0x08080B)
	if mark == board3d.X {
		top, bottom = paint.RGB(0xE93B3B), paint.RGB(0xB3141C)
	}
	c.FillGradient(top, bottom, circle(0.455))
	shine := paint.Ellipse(paint.P(0, -0.19), 0.29, 0.22)
	c.FillGradient(paint.Thin(theme.White, 0.34), paint.Thin(theme.White, 0), shine)
	if mark == board3d.X {
		strokeMark(scaled(c, 0.52), mark, paint.RGB(0xFFE3DC), 0.15)
	}
}

// landingScale returns a mark's size as it lands. It swells a little past its full size of 1, and then settles.
func landingScale(growth uint8) float64 {
	const overshoot = 2.2
	t := float64(growth)/Steps - 1 // runs from -1 to 0
	return 1 + 0.6*t*t*((overshoot+1)*t+overshoot)
}

// drawMark draws a played mark as a stone, a flower, a token or a plain X or O, to suit the ground and the theme.
func (s Sprite) drawMark(c paint.Canvas, p *theme.Palette) {
	if s.Growth == 0 {
		return
	}
	scale := landingScale(s.Growth)
	landing := scaled(c, scale)
	switch {
	case s.On == Wood && s.Last:
		drawStone(scaled(landing, 0.8), p, s.Mark) // small enough to fit in the last move's ring
	case s.On == Wood && s.Won:
		c.Fill(theme.Amber, circle(0.5))
		drawStone(scaled(landing, 0.88), p, s.Mark)
	case s.On == Wood:
		drawStone(landing, p, s.Mark)
	case p.Garden:
		garden.Flower(scaled(c, 0.92), s.Mark, float64(s.Growth)/Steps, float64(s.Wilt)/Steps)
	case p.Discs:
		shadow := paint.Circle(paint.P(0, 0.03), 0.37*scale)
		c.Fill(paint.Thin(theme.Black, 0.3), shadow)
		DrawToken(scaled(landing, 0.74), p, s.Mark)
	default:
		if s.Won || s.Scored {
			// An ivory outline separates the mark from the rod beneath it.
			strokeMark(landing, s.Mark, theme.Ivory, markPen+0.06)
		}
		drawPlainMark(landing, s.Mark, markPen)
	}
}

// drawGhost previews a mark. It is faint, with a fine line at full strength so that it can still be seen.
func (s Sprite) drawGhost(c paint.Canvas, p *theme.Palette) {
	colour := s.ghostColour(p)
	if s.On == Wood {
		c.Fill(paint.Thin(colour, 0.3), circle(0.42))
		c.Ring(colour, circle(0.43), circle(0.38))
		if s.Ghost == board3d.X {
			strokeMark(scaled(c, 0.6), s.Ghost, colour, 0.13)
		}
		return
	}
	strokeMark(c, s.Ghost, paint.Thin(colour, 0.16), markPen)
	strokeMark(c, s.Ghost, colour, 0.028)
}

func (s Sprite) ghostColour(p *theme.Palette) color.NRGBA {
	switch {
	case s.Ghost == board3d.O:
		return p.Markers.Chosen
	case p.Discs:
		return p.Markers.Bad
	}
	return theme.Red
}
