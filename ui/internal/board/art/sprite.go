package art

import (
	"image"
	"image/color"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
)

// Ground is what a sprite lies on.
type Ground uint8

// The grounds.
const (
	Tile  Ground = iota // a square of a grid
	Wood                // a crossing on a large flat board
	Glass               // a plate of the cube
)

// GroundOf returns what the grids of a shape are made of.
func GroundOf(shape *board3d.Shape) Ground {
	if words.Lettered(shape) {
		return Wood
	}
	return Tile
}

// Steps is the number of pictures in a mark's landing, and in a flower's wilting.
const Steps = 12

// Sprite is all that is drawn on a square. Each meaning has a shape of its own,
// so that none depends on colour.
type Sprite struct {
	On                Ground
	Mark, Ghost       board3d.Square
	Growth, Wilt      uint8 // up to Steps
	Closed, Last, Won bool
	Scored            bool // under most lines, it is in a full one
	Selected          bool
	Dot, Hint         bool
	ThreatX, ThreatO  bool
	Valued            bool
	Verdict           search.Verdict
}

// Empty reports whether there is nothing to draw.
func (s Sprite) Empty() bool { return s == Sprite{On: s.On} }

type spriteKey struct {
	Sprite
	pixels  int
	palette *theme.Palette
}

// sprites caches pictures for the UI goroutine, up to spriteBudget pixels.
var sprites struct {
	pictures map[spriteKey]*image.RGBA
	pixels   int
}

const spriteBudget = 2 << 20

// Picture returns the sprite at a size. The picture is shared: do not change it.
func (s Sprite) Picture(pixels int, p *theme.Palette) *image.RGBA {
	key := spriteKey{s, max(1, pixels), p}
	if picture, ok := sprites.pictures[key]; ok {
		return picture
	}
	if sprites.pictures == nil || sprites.pixels > spriteBudget {
		sprites.pictures, sprites.pixels = map[spriteKey]*image.RGBA{}, 0
	}
	c, size := paint.New(key.pixels, key.pixels), float64(key.pixels)
	s.draw(c.At(paint.P(size/2, size/2), size), p)
	sprites.pictures[key] = c.Image
	sprites.pixels += key.pixels * key.pixels
	return c.Image
}

// Stamp draws the sprite with a side of size about a point.
func (s Sprite) Stamp(c paint.Canvas, p *theme.Palette, at paint.Point, size float64) {
	if !s.Empty() {
		c.Stamp(s.Picture(c.Pixels(size), p), at)
	}
}

// draw paints in the unit square about the origin, on a canvas that holds nothing else.
func (s Sprite) draw(c paint.Canvas, p *theme.Palette) {
	if s.On == Glass {
		s.drawBead(c, p)
		return
	}
	if s.Mark != board3d.Blank {
		s.drawPiece(c, p)
	} else if s.Ghost != board3d.Blank {
		s.drawGhost(c, p)
	}
	if s.On == Wood && (s.Valued || s.Hint) {
		c.Fill(paint.Mix(p.Wood.Light, p.Wood.Shade, 0.5), rounded(0.46)) // clears the lines away
	}
	s.drawAdvice(c, &p.Markers)
	s.drawThreats(c, &p.Markers)
	s.drawMarkers(c, &p.Markers)
}

func (s Sprite) drawMarkers(c paint.Canvas, m *theme.Markers) {
	if s.Closed {
		for _, slant := range []float64{-0.3, 0, 0.3} {
			reach := 0.3 - max(slant, -slant)/2
			c.Line(paint.Thin(m.Neutral, 0.8), 0.045, paint.Points(-reach, reach, reach, -reach).Moved(paint.P(slant/2, slant/2)))
		}
	}
	corner, pen, dot := 0.385, 0.055, 0.042
	if s.On == Wood {
		corner, pen, dot = 0.45, 0.095, 0.1
	}
	if s.Dot {
		c.Fill(m.Last, paint.Circle(paint.Point{}, dot))
	}
	if s.Last && s.On == Wood {
		c.Ring(m.Last, paint.Circle(paint.Point{}, 0.5), paint.Circle(paint.Point{}, 0.405))
	} else if s.Last {
		c.Ring(m.Last, rounded(0.5), rounded(0.442))
	}
	if s.Selected {
		const bend, arm = 0.07, 0.19
		bracket := append(paint.Points(corner, corner-arm), paint.Arc(paint.P(corner-bend, corner-bend), bend, 0, 0.25)...)
		bracket = append(bracket, paint.P(corner-arm, corner))
		for side := range 4 {
			c.Line(m.Chosen, pen, bracket.Turned(float64(side)/4))
		}
	}
}

func (s Sprite) drawAdvice(c paint.Canvas, m *theme.Markers) {
	verdict, star := c.At(paint.P(0, -0.13), 1), c
	if s.On == Wood { // crossings are small
		verdict, star = c.At(paint.P(0, -0.22), 1.45), c.At(paint.Point{}, 1.4)
		if s.Verdict == search.Draw {
			verdict = c.At(paint.P(0, -0.06), 1.9) // no number goes under it
		}
	}
	if s.Valued && s.Verdict == search.Unknown { // an estimate, whose number goes inside
		const dashes = 8
		for i := 0.0; i < dashes; i++ {
			c.Line(m.Hint, 0.06, paint.Arc(paint.Point{}, 0.38, i/dashes, (i+0.5)/dashes))
		}
	} else if s.Valued {
		drawVerdict(verdict, s.Verdict, VerdictColour(m, s.Verdict))
		star = c.At(paint.P(0.31, -0.28), 0.55)
	}
	if s.Mark != board3d.Blank {
		star = c.At(paint.P(0.31, -0.28), 0.7)
	}
	if s.Hint {
		drawStar(star, m.Hint)
	}
}

// drawThreats draws a badge for each mark that would win here, clear of any value.
func (s Sprite) drawThreats(c paint.Canvas, m *theme.Markers) {
	at, size := paint.P(-0.27, -0.27), 0.4
	switch {
	case s.Valued:
		at, size = paint.P(-0.32, -0.32), 0.31
	case s.On == Wood && !s.Hint && s.ThreatX != s.ThreatO:
		at, size = paint.Point{}, 0.66
	case s.On == Wood:
		at, size = paint.P(-0.25, -0.25), 0.5
	}
	for i, threatens := range []bool{s.ThreatX, s.ThreatO} {
		if threatens {
			badge := c.At(at, size)
			badge.Fill(m.WonRim, paint.Box(-0.42, -0.42, 0.84, 0.84, 0.22).Turned(0.125))
			badge.Fill(theme.Ivory, paint.Box(-0.35, -0.35, 0.7, 0.7, 0.16).Turned(0.125))
			drawPlainMark(badge.At(paint.Point{}, 0.66), board3d.X+board3d.Square(i), 0.18)
			at.Y += size
		}
	}
}

func drawStar(c paint.Canvas, pigment color.NRGBA) {
	star := paint.Star(paint.P(0, 0.02), 0.27, 0.125, 5)
	c.Fill(pigment, star)
	for i, point := range star {
		c.Rule(pigment, 0.05, point, star[(i+1)%len(star)])
	}
}

// VerdictColour returns the colour in which a move's value is shown.
func VerdictColour(m *theme.Markers, v search.Verdict) color.NRGBA {
	switch v {
	case search.Win:
		return m.Good
	case search.Loss:
		return m.Bad
	}
	return m.Neutral
}

func drawVerdict(c paint.Canvas, v search.Verdict, pigment color.NRGBA) {
	arrow := paint.Points(0, -0.14, 0.16, 0.12, -0.16, 0.12)
	switch v {
	case search.Win:
		c.Fill(pigment, arrow)
	case search.Loss:
		c.Fill(pigment, arrow.Turned(0.5))
	case search.Draw:
		c.Fill(pigment, paint.Box(-0.14, -0.085, 0.28, 0.06, 0.02), paint.Box(-0.14, 0.035, 0.28, 0.06, 0.02))
	}
}
