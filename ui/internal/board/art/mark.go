package art

import (
	"image/color"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/garden"
)

// Everything here is drawn in the unit square about the origin.

const markPen = 0.11

// Token draws a mark on an ivory disc, whose rim parts it from a light ground.
func Token(c paint.Canvas, p *theme.Palette, mark board3d.Square) {
	drawDisc(c)
	if p.Garden {
		garden.Flower(c.At(paint.Point{}, 0.84), mark, 1, 0)
	} else {
		drawPlainMark(c.At(paint.Point{}, 0.82), mark, 0.135)
	}
}

func drawDisc(c paint.Canvas) {
	c.Shade(paint.RGB(0xD9D3C4), paint.RGB(0xA9A290), paint.Circle(paint.Point{}, 0.5))
	c.Shade(theme.White, paint.Mix(theme.Ivory, paint.RGB(0xE8E0CB), 0.4), paint.Circle(paint.P(0, -0.008), 0.47))
}

func drawPlainMark(c paint.Canvas, mark board3d.Square, pen float64) {
	if mark == board3d.X {
		penMark(c, mark, theme.Red, pen)
	} else {
		penMark(c, mark, theme.Black, pen)
	}
}

func penMark(c paint.Canvas, mark board3d.Square, pigment color.NRGBA, pen float64) {
	const reach, radius = 0.235, 0.265
	switch mark {
	case board3d.X:
		c.Fill(pigment, paint.Points(-reach, -reach, reach, reach).Stroke(pen), paint.Points(reach, -reach, -reach, reach).Stroke(pen))
	case board3d.O:
		c.Ring(pigment, paint.Circle(paint.Point{}, radius+pen/2), paint.Circle(paint.Point{}, radius-pen/2))
	}
}

// drawStone draws a polished stone. A red one has a cross cut in it, so that the
// two differ in more than colour.
func drawStone(c paint.Canvas, p *theme.Palette, mark board3d.Square) {
	c.Fill(paint.Thin(theme.Black, 0.25), paint.Circle(paint.P(0.015, 0.04), 0.455))
	if p.Discs {
		c.Fill(theme.Ivory, paint.Circle(paint.Point{}, 0.46))
		c = c.At(paint.Point{}, 0.89)
	}
	top, bottom := paint.RGB(0x45474F), paint.RGB(0x08080B)
	if mark == board3d.X {
		top, bottom = paint.RGB(0xE93B3B), paint.RGB(0xB3141C)
	}
	c.Shade(top, bottom, paint.Circle(paint.Point{}, 0.455))
	c.Shade(paint.Thin(theme.White, 0.34), paint.Thin(theme.White, 0), paint.Ellipse(paint.P(0, -0.19), 0.29, 0.22))
	if mark == board3d.X {
		penMark(c.At(paint.Point{}, 0.52), mark, paint.RGB(0xFFE3DC), 0.15)
	}
}

// landing returns a mark's size as it lands: it swells a little past its own, and settles.
func landing(growth uint8) float64 {
	const spring = 2.2
	left := float64(growth)/Steps - 1
	return 1 + 0.6*left*left*((spring+1)*left+spring)
}

func (s Sprite) drawPiece(c paint.Canvas, p *theme.Palette) {
	if s.Growth == 0 {
		return
	}
	landed := c.At(paint.Point{}, landing(s.Growth))
	switch {
	case s.On == Wood && s.Last:
		drawStone(landed.At(paint.Point{}, 0.8), p, s.Mark) // inside its ring
	case s.On == Wood && s.Won:
		c.Fill(theme.Amber, paint.Circle(paint.Point{}, 0.5))
		drawStone(landed.At(paint.Point{}, 0.88), p, s.Mark)
	case s.On == Wood:
		drawStone(landed, p, s.Mark)
	case p.Garden:
		garden.Flower(c.At(paint.Point{}, 0.92), s.Mark, float64(s.Growth)/Steps, float64(s.Wilt)/Steps)
	case p.Discs:
		c.Fill(paint.Thin(theme.Black, 0.3), paint.Circle(paint.P(0, 0.03), 0.37*landing(s.Growth)))
		Token(landed.At(paint.Point{}, 0.74), p, s.Mark)
	default:
		if s.Won || s.Scored {
			penMark(landed, s.Mark, theme.Ivory, markPen+0.06) // parts the mark from the rod
		}
		drawPlainMark(landed, s.Mark, markPen)
	}
}

// drawGhost draws a mark that is not placed yet: faint, with a fine line that is not.
func (s Sprite) drawGhost(c paint.Canvas, p *theme.Palette) {
	pigment := theme.Red
	if s.Ghost == board3d.O {
		pigment = p.Markers.Chosen
	} else if p.Discs {
		pigment = p.Markers.Bad
	}
	if s.On == Wood {
		c.Fill(paint.Thin(pigment, 0.3), paint.Circle(paint.Point{}, 0.42))
		c.Ring(pigment, paint.Circle(paint.Point{}, 0.43), paint.Circle(paint.Point{}, 0.38))
		if s.Ghost == board3d.X {
			penMark(c.At(paint.Point{}, 0.6), s.Ghost, pigment, 0.13)
		}
		return
	}
	penMark(c, s.Ghost, paint.Thin(pigment, 0.16), markPen)
	penMark(c, s.Ghost, pigment, 0.028)
}

// BeadShare is how much of a sprite on Glass is its disc. The rest is for a ring.
const BeadShare = 0.76

// drawBead draws the sprite as the cube shows it: whatever it holds is on a disc.
func (s Sprite) drawBead(c paint.Canvas, p *theme.Palette) {
	const radius = BeadShare / 2
	disc := c.At(paint.Point{}, BeadShare)
	c.Fill(paint.Thin(theme.Black, 0.07), paint.Circle(paint.P(0, 0.06), radius+0.03))
	c.Fill(paint.Thin(theme.Black, 0.13), paint.Circle(paint.P(0, 0.04), radius))
	if s.Won {
		c.Fill(paint.Mix(theme.GoldRim, theme.Amber, 0.5), paint.Circle(paint.Point{}, radius+0.06))
		c.Fill(theme.Amber, paint.Circle(paint.Point{}, radius+0.046))
	} else if s.Last {
		c.Ring(p.Accent, paint.Circle(paint.Point{}, 0.495), paint.Circle(paint.Point{}, radius+0.055))
	}
	switch {
	case s.Mark != board3d.Blank:
		if Token(disc, p, s.Mark); s.Won {
			c.Ring(theme.Amber, paint.Circle(paint.Point{}, radius+0.02), paint.Circle(paint.Point{}, radius-0.03))
		}
		if s.Growth < Steps {
			c.Fade(paint.Unit(3 * float64(s.Growth) / Steps))
		}
	case s.Hint:
		drawDisc(disc)
		drawStar(disc.At(paint.Point{}, 1.15), theme.Violet)
	default:
		Token(disc, p, s.Ghost)
		c.Fade(0.75)
	}
}
