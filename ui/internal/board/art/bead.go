package art

import (
	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// BeadShare is the fraction of its width that a sprite on Glass fills with its disc. The rest is room for a ring.
const BeadShare = 0.76

const beadRadius = BeadShare / 2

// drawBead draws the sprite as the cube shows it: a mark, a hint or a preview, on a disc.
func (s Sprite) drawBead(c paint.Canvas, p *theme.Palette) {
	s.drawBehindBead(c, p)
	disc := scaled(c, BeadShare)
	switch {
	case s.Mark != board3d.Blank:
		DrawToken(disc, p, s.Mark)
		if s.Won {
			c.Ring(theme.Amber, circle(beadRadius+0.02), circle(beadRadius-0.03))
		}
		if s.Growth < Steps {
			c.Fade(paint.Clamp01(3 * float64(s.Growth) / Steps)) // it fades in over the first third of its fall
		}
	case s.Hint:
		drawDisc(disc)
		drawStar(scaled(disc, 1.15), theme.Violet)
	default:
		DrawToken(disc, p, s.Ghost)
		c.Fade(0.75)
	}
}

// drawBehindBead draws a soft shadow, and the ring of a winning bead or of the last move.
func (s Sprite) drawBehindBead(c paint.Canvas, p *theme.Palette) {
	c.Fill(paint.Thin(theme.Black, 0.07), paint.Circle(paint.P(0, 0.06), beadRadius+0.03))
	c.Fill(paint.Thin(theme.Black, 0.13), paint.Circle(paint.P(0, 0.04), beadRadius))
	if s.Won {
		c.Fill(paint.Mix(theme.GoldRim, theme.Amber, 0.5), circle(beadRadius+0.06))
		c.Fill(theme.Amber, circle(beadRadius+0.046))
	} else if s.Last {
		c.Ring(p.Accent, circle(0.495), circle(beadRadius+0.055))
	}
}
