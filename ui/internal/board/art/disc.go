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

// drawPlayingDisc draws a red or a black disc that just fills a hole. It has a raised and milled rim, and its sign
// in a hollow in the middle.
func drawPlayingDisc(c paint.Canvas, p *theme.Palette, mark board3d.Square) {
	const notches = 28
	m := materialOf(mark)
	c = scaled(c, 2*holeRadius)
	c.FillGradient(paint.Mix(m.light, m.body, 0.3), paint.Mix(m.body, m.shade, 0.6), circle(0.5))
	for i := range notches {
		turn := float64(i) / notches
		c.StraightLine(paint.Thin(m.shade, 0.3), 0.02, paint.Polar(0.42, turn), paint.Polar(0.47, turn))
	}
	c.FillGradient(m.shade, paint.Mix(m.light, m.body, 0.2), circle(0.385))
	c.FillGradient(paint.Mix(m.body, m.shade, 0.25), paint.Mix(m.body, m.light, 0.2), circle(0.355))
	c.Line(paint.Thin(theme.White, 0.55), 0.03, paint.Arc(paint.Point{}, 0.445, 0.58, 0.7))
	m.drawRim(c, p)
	drawSign(c, mark)
}
