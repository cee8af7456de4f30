package art

import (
	"image/color"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/garden"
)

// tileMarble is the diameter of a marble on a tile of side 1.
const tileMarble = 0.74

// circle returns a circle about the origin.
func circle(radius float64) paint.Path { return paint.Circle(paint.Point{}, radius) }

// scaled returns a canvas that draws larger or smaller about the same origin.
func scaled(c paint.Canvas, scale float64) paint.Canvas { return c.At(paint.Point{}, scale) }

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

// drawMark draws a played mark as a marble, or as a flower in the garden's beds.
func (s Sprite) drawMark(c paint.Canvas, p *theme.Palette) {
	switch {
	case s.Growth == 0:
	case s.On == Wood && s.Won:
		c.Fill(theme.Amber, circle(0.5))
		s.drawFromAbove(c, p, 0.78)
	case s.On == Wood && s.Last:
		s.drawFromAbove(c, p, 0.74) // small enough to fit in the last move's ring
	case s.On == Wood:
		s.drawFromAbove(c, p, 0.9)
	case p.Garden:
		garden.Flower(scaled(c, 0.92), s.Mark, float64(s.Growth)/Steps, float64(s.Wilt)/Steps)
	default:
		s.drawFromAbove(c, p, tileMarble)
	}
}

// drawGhost previews a mark. It is faint, with an outline at full strength so that it can still be seen.
func (s Sprite) drawGhost(c paint.Canvas, p *theme.Palette) {
	colour := s.ghostColour(p)
	if s.On == Tile {
		c = scaled(c, 0.86)
	}
	c.Fill(paint.Thin(colour, 0.14), circle(0.42))
	c.Ring(colour, circle(0.43), circle(0.395))
	strokeMark(scaled(c, 0.58), s.Ghost, colour, 0.1)
}

func (s Sprite) ghostColour(p *theme.Palette) color.NRGBA {
	switch {
	case s.Ghost == board3d.O:
		return p.Markers.Chosen
	case p.DarkBoard:
		return p.Markers.Bad
	}
	return theme.Red
}
