package art

import (
	"image/color"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/garden"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/look"
)

// Everything here is drawn in the unit square about the origin.

const markPen = 0.11

// Token draws a mark on an ivory disc, whose rim parts it from a light ground.
func Token(c ink.Canvas, p *look.Palette, mark board3d.Square) {
	drawDisc(c)
	if p.Garden {
		garden.Flower(c.At(ink.Point{}, 0.84), mark, 1, 0)
	} else {
		drawPlainMark(c.At(ink.Point{}, 0.82), mark, 0.135)
	}
}

func drawDisc(c ink.Canvas) {
	c.Shade(ink.RGB(0xD9D3C4), ink.RGB(0xA9A290), ink.Circle(ink.Point{}, 0.5))
	c.Shade(look.White, ink.Mix(look.Ivory, ink.RGB(0xE8E0CB), 0.4), ink.Circle(ink.P(0, -0.008), 0.47))
}

func drawPlainMark(c ink.Canvas, mark board3d.Square, pen float64) {
	if mark == board3d.X {
		penMark(c, mark, look.Red, pen)
	} else {
		penMark(c, mark, look.Black, pen)
	}
}

func penMark(c ink.Canvas, mark board3d.Square, paint color.NRGBA, pen float64) {
	const reach, radius = 0.235, 0.265
	switch mark {
	case board3d.X:
		c.Fill(paint, ink.Points(-reach, -reach, reach, reach).Stroke(pen), ink.Points(reach, -reach, -reach, reach).Stroke(pen))
	case board3d.O:
		c.Ring(paint, ink.Circle(ink.Point{}, radius+pen/2), ink.Circle(ink.Point{}, radius-pen/2))
	}
}

// drawStone draws a polished stone. A red one has a cross cut in it, so that the
// two differ in more than colour.
func drawStone(c ink.Canvas, p *look.Palette, mark board3d.Square) {
	c.Fill(ink.Thin(look.Black, 0.25), ink.Circle(ink.P(0.015, 0.04), 0.455))
	if p.Discs {
		c.Fill(look.Ivory, ink.Circle(ink.Point{}, 0.46))
		c = c.At(ink.Point{}, 0.89)
	}
	top, bottom := ink.RGB(0x45474F), ink.RGB(0x08080B)
	if mark == board3d.X {
		top, bottom = ink.RGB(0xE93B3B), ink.RGB(0xB3141C)
	}
	c.Shade(top, bottom, ink.Circle(ink.Point{}, 0.455))
	c.Shade(ink.Thin(look.White, 0.34), ink.Thin(look.White, 0), ink.Ellipse(ink.P(0, -0.19), 0.29, 0.22))
	if mark == board3d.X {
		penMark(c.At(ink.Point{}, 0.52), mark, ink.RGB(0xFFE3DC), 0.15)
	}
}

// landing returns a mark's size as it lands: it swells a little past its own, and settles.
func landing(growth uint8) float64 {
	const spring = 2.2
	left := float64(growth)/Steps - 1
	return 1 + 0.6*left*left*((spring+1)*left+spring)
}

func (s Sprite) drawPiece(c ink.Canvas, p *look.Palette) {
	if s.Growth == 0 {
		return
	}
	landed := c.At(ink.Point{}, landing(s.Growth))
	switch {
	case s.On == Wood && s.Last:
		drawStone(landed.At(ink.Point{}, 0.8), p, s.Mark) // inside its ring
	case s.On == Wood && s.Won:
		c.Fill(look.Amber, ink.Circle(ink.Point{}, 0.5))
		drawStone(landed.At(ink.Point{}, 0.88), p, s.Mark)
	case s.On == Wood:
		drawStone(landed, p, s.Mark)
	case p.Garden:
		garden.Flower(c.At(ink.Point{}, 0.92), s.Mark, float64(s.Growth)/Steps, float64(s.Wilt)/Steps)
	case p.Discs:
		c.Fill(ink.Thin(look.Black, 0.3), ink.Circle(ink.P(0, 0.03), 0.37*landing(s.Growth)))
		Token(landed.At(ink.Point{}, 0.74), p, s.Mark)
	default:
		if s.Won || s.Scored {
			penMark(landed, s.Mark, look.Ivory, markPen+0.06) // parts the mark from the rod
		}
		drawPlainMark(landed, s.Mark, markPen)
	}
}

// drawGhost draws a mark that is not placed yet: faint, with a fine line that is not.
func (s Sprite) drawGhost(c ink.Canvas, p *look.Palette) {
	paint := look.Red
	if s.Ghost == board3d.O {
		paint = p.Markers.Chosen
	} else if p.Discs {
		paint = p.Markers.Bad
	}
	if s.On == Wood {
		c.Fill(ink.Thin(paint, 0.3), ink.Circle(ink.Point{}, 0.42))
		c.Ring(paint, ink.Circle(ink.Point{}, 0.43), ink.Circle(ink.Point{}, 0.38))
		if s.Ghost == board3d.X {
			penMark(c.At(ink.Point{}, 0.6), s.Ghost, paint, 0.13)
		}
		return
	}
	penMark(c, s.Ghost, ink.Thin(paint, 0.16), markPen)
	penMark(c, s.Ghost, paint, 0.028)
}

// BeadShare is how much of a sprite on Glass is its disc. The rest is for a ring.
const BeadShare = 0.76

// drawBead draws the sprite as the cube shows it: whatever it holds is on a disc.
func (s Sprite) drawBead(c ink.Canvas, p *look.Palette) {
	const radius = BeadShare / 2
	disc := c.At(ink.Point{}, BeadShare)
	c.Fill(ink.Thin(look.Black, 0.07), ink.Circle(ink.P(0, 0.06), radius+0.03))
	c.Fill(ink.Thin(look.Black, 0.13), ink.Circle(ink.P(0, 0.04), radius))
	if s.Won {
		c.Fill(ink.Mix(look.GoldRim, look.Amber, 0.5), ink.Circle(ink.Point{}, radius+0.06))
		c.Fill(look.Amber, ink.Circle(ink.Point{}, radius+0.046))
	} else if s.Last {
		c.Ring(p.Accent, ink.Circle(ink.Point{}, 0.495), ink.Circle(ink.Point{}, radius+0.055))
	}
	switch {
	case s.Mark != board3d.Blank:
		if Token(disc, p, s.Mark); s.Won {
			c.Ring(look.Amber, ink.Circle(ink.Point{}, radius+0.02), ink.Circle(ink.Point{}, radius-0.03))
		}
		if s.Growth < Steps {
			c.Fade(ink.Unit(3 * float64(s.Growth) / Steps))
		}
	case s.Hint:
		drawDisc(disc)
		drawStar(disc.At(ink.Point{}, 1.15), look.Violet)
	default:
		Token(disc, p, s.Ghost)
		c.Fade(0.75)
	}
}
