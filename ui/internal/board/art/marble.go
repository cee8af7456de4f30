package art

import (
	"image/color"
	"math"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// material holds the colours of one side's pieces.
type material struct {
	light, body, shade color.NRGBA // from the side that faces the lamp to the side that faces away
	rim                color.NRGBA // the outline that sets a piece off from a dark ground
}

func materialOf(mark board3d.Square) material {
	if mark == board3d.X {
		return material{paint.RGB(0xFF6A55), paint.RGB(0xE0222A), paint.RGB(0x7A0812), paint.RGB(0xFFBFB4)}
	}
	return material{paint.RGB(0x555B70), paint.RGB(0x1B1D26), paint.RGB(0x040407), paint.RGB(0xD8DCEC)}
}

// DrawToken draws a mark as a marble that fills the unit square about the origin. X is red and O is black, and each
// bears its sign, so that the two differ in more than colour.
func DrawToken(c paint.Canvas, p *theme.Palette, mark board3d.Square) {
	m := materialOf(mark)
	c.Shade(paint.Point{}, 0.5, 0.5, m.onSphere)
	m.drawRim(c, p)
	drawSign(c, mark)
}

// onSphere returns the colour at a place on a polished ball of radius 1, which is lit from the top left.
func (m material) onSphere(at paint.Point) color.NRGBA {
	height := math.Sqrt(max(0, 1-at.X*at.X-at.Y*at.Y))
	lit := paint.Clamp01(-0.42*at.X - 0.56*at.Y + 0.71*height)
	colour := paint.Mix(m.shade, m.body, paint.Clamp01(1.35*lit))
	colour = paint.Mix(colour, m.light, paint.Clamp01(4*lit-3)*lit*0.8)

	// The ground throws some light back onto the lower edge.
	reflected := (1 - height) * paint.Clamp01(0.4*at.X+0.9*at.Y)
	colour = paint.Mix(colour, m.light, 0.75*reflected*reflected)

	// The lamp itself is mirrored as an oval that follows the curve of the ball.
	across, along := (at.X+at.Y+0.98)/0.24, (at.X-at.Y-0.2)/0.46
	gleam := paint.Clamp01(1 - across*across - along*along)
	return paint.Mix(colour, theme.White, 0.9*gleam*gleam)
}

// drawRim outlines a piece of diameter 1 in a dark theme. The line is never thinner than a pixel.
func (m material) drawRim(c paint.Canvas, p *theme.Palette) {
	if p.Dark {
		pen := max(0.022, 1.1/float64(max(8, c.Pixels(1))))
		c.Ring(m.rim, circle(0.5), circle(0.5-pen))
	}
}

// drawSign inlays an ivory X or O in a piece of diameter 1.
func drawSign(c paint.Canvas, mark board3d.Square) {
	const size, pen = 0.68, 0.135
	strokeMark(c.At(paint.P(0.006, 0.016), size), mark, paint.Thin(theme.Black, 0.35), pen)
	strokeMark(scaled(c, size), mark, theme.Ivory, pen)
}

// drawGlow lights the unit square from its middle, behind a winning piece.
func drawGlow(c paint.Canvas, pieceRadius float64) {
	c.Shade(paint.Point{}, 0.5, 0.5, func(at paint.Point) color.NRGBA {
		nearness := paint.Clamp01((1 - math.Hypot(at.X, at.Y)) / (1 - 2*pieceRadius))
		return paint.Thin(theme.Amber, nearness*math.Sqrt(nearness))
	})
	c.Fill(theme.Gold, circle(pieceRadius+0.022))
}

// FallingHeight maps steady progress to a fall from 1 to 0 that gathers speed, and ends in one small bounce.
func FallingHeight(progress float64) float64 {
	const touchdown, bounce = 0.7, 0.06
	if progress < touchdown {
		fallen := progress / touchdown
		return 1 - fallen*fallen
	}
	bounced := (progress - touchdown) / (1 - touchdown)
	return 4 * bounce * bounced * (1 - bounced)
}

// Height returns how far the mark still has to fall, from 1 to 0.
func (s Sprite) Height() float64 { return FallingHeight(float64(s.Growth) / Steps) }

// drawFromAbove draws a marble of the given diameter on a flat board. While it falls it is nearer to the eye, and
// its shadow is fainter.
func (s Sprite) drawFromAbove(c paint.Canvas, p *theme.Palette, diameter float64) {
	height := s.Height()
	shadowRadius := min(0.57*diameter, 0.47)
	shadowCentre := paint.P(0.45, 1).Times(0.5 - shadowRadius)
	c.Blur(paint.Thin(theme.Black, 0.5-0.3*height), shadowCentre, shadowRadius, shadowRadius)
	DrawToken(scaled(c, diameter+(1-diameter)*height), p, s.Mark)
	s.fadeIn(c)
}

// fadeIn makes a mark appear over the first third of its fall.
func (s Sprite) fadeIn(c paint.Canvas) {
	if 3*s.Growth < Steps {
		c.Fade(3 * float64(s.Growth) / Steps)
	}
}
