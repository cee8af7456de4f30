package art

import (
	"image/color"
	"math"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// drawMarkers shows that a square is closed, on an open line, the last move or selected.
// The crossings of a wooden board are small, so markers are bolder there.
func (s Sprite) drawMarkers(c paint.Canvas, m *theme.Markers) {
	if s.Closed {
		drawHatching(c, m)
	}
	if s.Dot {
		s.drawDot(c, m)
	}
	if s.Last {
		s.drawLastMoveRing(c, m)
	}
	if s.Selected {
		s.drawBrackets(c, m.Chosen)
	}
}

// drawHatching draws three diagonal strokes, of which the middle one is the longest.
func drawHatching(c paint.Canvas, m *theme.Markers) {
	for _, offset := range []float64{-0.3, 0, 0.3} {
		reach := 0.3 - math.Abs(offset)/2
		stroke := paint.Points(-reach, reach, reach, -reach).Moved(paint.P(offset/2, offset/2))
		c.Line(paint.Thin(m.Neutral, 0.8), 0.045, stroke)
	}
}

func (s Sprite) drawDot(c paint.Canvas, m *theme.Markers) {
	radius := 0.042
	if s.On == Wood || s.On == Plate {
		radius = 0.1
	}
	c.Fill(m.Last, circle(radius))
}

func (s Sprite) drawLastMoveRing(c paint.Canvas, m *theme.Markers) {
	if s.On == Wood {
		c.Ring(m.Last, circle(0.5), circle(0.405))
	} else {
		c.Ring(m.Last, roundedSquare(0.5), roundedSquare(0.452))
	}
}

// drawBrackets draws the selection marker, which is a rounded bracket in each corner.
func (s Sprite) drawBrackets(c paint.Canvas, colour color.NRGBA) {
	const bend, arm = 0.07, 0.19
	corner, pen := 0.385, 0.055
	switch s.On {
	case Wood:
		corner, pen = 0.45, 0.095
	case Hole:
		corner = 0.46
	}
	bracket := paint.Points(corner, corner-arm)
	bracket = append(bracket, paint.Arc(paint.P(corner-bend, corner-bend), bend, 0, 0.25)...)
	bracket = append(bracket, paint.P(corner-arm, corner))
	for quarter := range 4 {
		c.Line(colour, pen, bracket.Turned(float64(quarter)/4))
	}
}
