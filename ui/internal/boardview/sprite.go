package boardview

import (
	"image"
	"image/color"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/garden"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/look"
)

// sprite is all that is drawn on a square's face. Each meaning has a shape of
// its own, so that none depends on colour.
type sprite struct {
	mark, ghost       board3d.Square
	growth, fade      uint8
	closed, last      bool
	selected, pointed bool
	dot, hint         bool
	threatX, threatO  bool
	valued            bool
	verdict           search.Verdict
	bead              bool // set the mark on a light disc, as in the cube
}

type spriteKey struct {
	sprite
	pixels int
	garden bool
}

// sprites caches pictures for the UI goroutine, up to spriteBudget pixels.
var sprites struct {
	pictures map[spriteKey]*image.RGBA
	pixels   int
}

const spriteBudget = 2 << 20

func (s sprite) picture(pixels int, palette *look.Palette) *image.RGBA {
	key := spriteKey{s, max(1, pixels), palette.Garden}
	if picture, ok := sprites.pictures[key]; ok {
		return picture
	}
	if sprites.pictures == nil || sprites.pixels > spriteBudget {
		sprites.pictures, sprites.pixels = map[spriteKey]*image.RGBA{}, 0
	}
	c, size := ink.New(key.pixels, key.pixels), float64(key.pixels)
	s.draw(c.At(ink.P(size/2, size/2), size), palette)
	sprites.pictures[key] = c.Image
	sprites.pixels += key.pixels * key.pixels
	return c.Image
}

// draw paints in the unit square about the origin.
func (s sprite) draw(c ink.Canvas, palette *look.Palette) {
	growth, fade := float64(s.growth)/steps, float64(s.fade)/steps
	switch {
	case s.bead:
		c.Fill(ink.Thin(look.Black, 0.28*growth), ink.Circle(ink.P(0, 0.025), 0.47))
		c.Fill(ink.Thin(look.White, growth), ink.Circle(ink.P(0, -0.015), 0.45))
		drawMark(c.At(ink.P(0, -0.015), 0.82), palette, s.mark, growth, fade)
	case s.mark != board3d.Blank:
		drawMark(c, palette, s.mark, growth, fade)
	case s.ghost != board3d.Blank:
		drawMark(c, palette, s.ghost, 1, 0)
		c.Fade(0.3)
	}
	if fade > 0 {
		c.Fade(1 - 0.6*fade)
	}
	s.drawMarkers(c)
}

func (s sprite) drawMarkers(c ink.Canvas) {
	if s.closed {
		for _, slant := range []float64{-0.3, 0, 0.3} {
			reach := 0.33 - max(slant, -slant)/2
			c.Line(ink.Thin(look.Neutral, 0.55), 0.04, ink.Points(-reach, reach, reach, -reach).Moved(ink.P(slant/2, slant/2)))
		}
	}
	if s.dot {
		c.Fill(ink.Thin(look.Neutral, 0.4), ink.Circle(ink.Point{}, 0.045))
	}
	if s.last {
		c.Fill(look.Black, ink.Points(0.28, -0.43, 0.43, -0.43, 0.43, -0.28))
	}
	if s.valued {
		drawVerdict(c.At(ink.P(0, -0.13), 1), s.verdict)
	}
	if s.hint && s.valued {
		c.Fill(look.Violet, ink.Star(ink.P(0.3, -0.28), 0.16, 0.07, 5))
	} else if s.hint {
		c.Fill(look.Violet, ink.Star(ink.P(0, 0.02), 0.3, 0.135, 5))
	}
	for i, threatens := range []bool{s.threatX, s.threatO} {
		if threatens {
			badge := c.At(ink.P(-0.28, -0.28+0.56*float64(i)), 0.34)
			badge.Fill(look.GoldRim, ink.Circle(ink.Point{}, 0.56))
			badge.Fill(look.White, ink.Circle(ink.Point{}, 0.47))
			drawPlainMark(badge.At(ink.Point{}, 0.85), board3d.X+board3d.Square(i), 1)
		}
	}
	if s.selected {
		for side := range 4 {
			corner := append(ink.Points(0.465, 0.2), append(ink.Arc(ink.P(0.365, 0.365), 0.1, 0, 0.25), ink.P(0.2, 0.465))...)
			c.Line(look.Marker, 0.06, corner.Turned(float64(side)/4))
		}
	}
}

func verdictColour(v search.Verdict) color.NRGBA {
	return map[search.Verdict]color.NRGBA{search.Win: look.Good, search.Loss: look.Bad, search.Draw: look.Neutral, search.Unknown: look.Neutral}[v]
}

func drawVerdict(c ink.Canvas, v search.Verdict) {
	colour, arrow := verdictColour(v), ink.Points(0, -0.14, 0.16, 0.12, -0.16, 0.12)
	switch v {
	case search.Win:
		c.Fill(colour, arrow)
	case search.Loss:
		c.Fill(colour, arrow.Turned(0.5))
	case search.Draw:
		c.Fill(colour, ink.Box(-0.14, -0.085, 0.28, 0.06, 0.02), ink.Box(-0.14, 0.035, 0.28, 0.06, 0.02))
	default:
		c.Line(colour, 0.045, ink.Points(-0.07, -0.07, -0.04, -0.125, 0.04, -0.125, 0.068, -0.06, 0.01, 0, 0, 0.05).Curve())
		c.Fill(colour, ink.Circle(ink.P(0, 0.13), 0.03))
	}
}

// DrawMark draws a whole mark, in the current theme, in the unit square about the origin.
func DrawMark(c ink.Canvas, mark board3d.Square) { drawMark(c, look.Current(), mark, 1, 0) }

func drawMark(c ink.Canvas, palette *look.Palette, mark board3d.Square, growth, wilt float64) {
	switch {
	case growth == 0:
	case palette.Garden:
		garden.Flower(c, mark, growth, wilt)
	default:
		drawPlainMark(c, mark, growth)
	}
}

// drawPlainMark draws as much of a mark as a pen would have by growth.
func drawPlainMark(c ink.Canvas, mark board3d.Square, growth float64) {
	const pen, reach = 0.115, 0.255
	if mark == board3d.O {
		c.Line(look.Black, pen, ink.Arc(ink.Point{}, 0.28, -0.25, growth-0.25))
		return
	}
	for i, from := range ink.Points(-reach, -reach, reach, -reach) {
		if drawn := min(1, 2*growth-float64(i)); drawn > 0 {
			c.Line(look.Red, pen, ink.Path{from, from.Towards(from.Times(-1), drawn)})
		}
	}
}
