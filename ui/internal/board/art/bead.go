package art

import (
	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// BeadShare is the fraction of its width that a sprite on Glass or on a Peg fills with its marble. The rest is room
// for a shadow, a ring or a glow.
const BeadShare = 0.68

const beadRadius = BeadShare / 2

// Bead returns the square's mark, hint or preview, as it is seen from the side on Glass or on a Peg. It keeps only
// what a bead shows, so that beads that look alike share a picture.
func (s Sprite) Bead(on Ground) Sprite {
	bead := Sprite{On: on, Mark: s.Mark, Ghost: s.Ghost, Growth: s.Growth, Last: s.Last, Won: s.Won, Hint: s.Hint}
	if on == Peg && s.Mark != board3d.Blank {
		bead.Growth = Steps // it slides down in plain sight
	}
	return bead
}

// drawBead draws a mark, a hint or a preview as a ball that is seen from the side.
func (s Sprite) drawBead(c paint.Canvas, p *theme.Palette) {
	ball := scaled(c, BeadShare)
	switch {
	case s.Mark != board3d.Blank:
		s.drawBehindBead(c, p)
		DrawToken(ball, p, s.Mark)
		s.fadeIn(c)
	case s.Hint:
		ball.Fill(theme.Violet, circle(0.5))
		ball.FillGradient(theme.White, theme.Ivory, circle(0.45))
		drawStar(scaled(ball, 1.15), theme.Violet)
	case s.Ghost != board3d.Blank:
		DrawToken(ball, p, s.Ghost)
		c.Fade(0.55)
	}
}

// drawBehindBead draws the shadow on the glass, and the glow of a winning bead or the ring of the last move.
func (s Sprite) drawBehindBead(c paint.Canvas, p *theme.Palette) {
	if s.On == Glass {
		c.Blur(paint.Thin(theme.Black, 0.5*(1-s.Height())), paint.P(0.08, 0.27), 0.41, 0.19)
	}
	if s.Won {
		drawGlow(c, beadRadius)
	} else if s.Last {
		// An edge in the opposite colour lets the ring show on pale wood and on a dark page alike.
		c.Ring(p.OnAccent, circle(beadRadius+0.105), circle(beadRadius+0.02))
		c.Ring(p.Accent, circle(beadRadius+0.085), circle(beadRadius+0.035))
	}
}
