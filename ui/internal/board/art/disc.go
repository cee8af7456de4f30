package art

import (
	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// HoleShare is the fraction of a square's width that the coach's advice may take in a hole.
const HoleShare = 0.8

// LooseDisc is a disc that is in no hole: it waits above a column, or is falling down it.
type LooseDisc struct {
	Mark   board3d.Square // Blank if there is none
	Column int
	Row    float64 // negative above the frame
}

// Sprite returns what the disc looks like.
func (d LooseDisc) Sprite() Sprite { return Sprite{On: Hole, Mark: d.Mark, Growth: Steps} }

// drawInHole draws the sprite as an upright frame shows it. A disc that has not landed is left out, as it is loose.
func (s Sprite) drawInHole(c paint.Canvas, p *theme.Palette) {
	switch {
	case s.Mark != board3d.Blank && s.Growth == Steps:
		drawPlayingDisc(c, p, s.Mark)
		if s.Won {
			c.Ring(theme.Amber, circle(0.49), circle(holeRadius-0.015))
		} else if s.Last {
			c.Ring(p.Frame.Label, circle(0.485), circle(holeRadius+0.025))
		}
	case s.Ghost != board3d.Blank:
		colour := s.ghostColour(p)
		c.Fill(paint.Thin(colour, 0.16), circle(holeRadius))
		strokeMark(scaled(c, 0.62), s.Ghost, paint.Thin(colour, 0.7), 0.13)
	}
	s.drawAdvice(scaled(c, HoleShare), &p.Markers)
	if s.Dot {
		s.drawDot(c, &p.Markers)
	}
	if s.Selected {
		s.drawBrackets(c, p.Frame.Label)
	}
}

// drawPlayingDisc draws a red or a black disc that just fills a hole. It has a raised rim, and its sign in the middle.
func drawPlayingDisc(c paint.Canvas, p *theme.Palette, mark board3d.Square) {
	light, shade := paint.RGB(0x4C4F59), paint.RGB(0x0C0C10)
	if mark == board3d.X {
		light, shade = paint.RGB(0xF4524D), paint.RGB(0xB0121A)
	}
	c = scaled(c, 2*holeRadius)
	if p.Discs { // the holes are dark too
		c.Fill(theme.Ivory, circle(0.5))
		c = scaled(c, 0.93)
	}
	c.FillGradient(light, shade, circle(0.5))
	c.FillGradient(shade, paint.Mix(light, shade, 0.1), circle(0.395))
	c.FillGradient(paint.Mix(light, shade, 0.65), paint.Mix(light, shade, 0.4), circle(0.365))
	c.Line(paint.Thin(theme.White, 0.4), 0.03, paint.Arc(paint.Point{}, 0.447, 0.58, 0.72))
	strokeMark(scaled(c, 0.66), mark, theme.Ivory, 0.135)
}
