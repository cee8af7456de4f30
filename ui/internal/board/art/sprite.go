package art

import (
	"image"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
)

// Ground is what a sprite lies on.
type Ground uint8

// A sprite lies on one of these.
const (
	Tile  Ground = iota // a square of a grid
	Wood                // a crossing of the lines on a large flat board
	Glass               // a plate of the cube
	Hole                // a hole in the upright frame of a flat board with gravity
	Peg                 // a peg of the wooden toy, which is a cube with gravity
	Plate               // a slanted plate, on which advice lies flat
	Badge               // nothing: it is advice that floats on a peg
)

// GroundOf returns what the grids of a shape are made of.
func GroundOf(shape *board3d.Shape) Ground {
	switch {
	case words.Upright(shape):
		return Hole
	case words.Lettered(shape):
		return Wood
	}
	return Tile
}

// Steps is the number of pictures in a mark's landing, and in a flower's wilting.
const Steps = 12

// Sprite is everything that is drawn on top of a square. Each meaning has a shape of its own, so that none
// depends on colour alone.
type Sprite struct {
	On               Ground
	Mark             board3d.Square
	Ghost            board3d.Square // a preview of a mark that has not been played
	Growth           uint8          // how far the mark has landed, from 0 to Steps
	Wilt             uint8          // how far the mark's flower has wilted, from 0 to Steps
	Closed           bool           // the rules allow no mark here
	Last             bool           // it holds the last move
	Won              bool           // it is in a winning line
	Scored           bool           // it is in a full line, under the most-lines rule
	Selected         bool
	Dot              bool           // it is a free square on an open line through the pointer
	Hint             bool           // the coach suggests it
	ThreatX, ThreatO bool           // that mark would complete a line here
	Valued           bool           // it shows its Verdict
	Verdict          engine.Verdict // Unknown stands for an estimate
	SignOnly         bool           // the Verdict leaves no room for a figure
}

// Empty reports whether there is nothing to draw.
func (s Sprite) Empty() bool { return s == Sprite{On: s.On} }

// Picture returns the sprite as a square image with a side of so many pixels. The image is shared, and must not
// be changed. Only the UI goroutine may call it.
func (s Sprite) Picture(pixels int, p *theme.Palette) *image.RGBA {
	pixels = max(1, pixels)
	key := spriteKey{sprite: s, pixels: pixels, palette: p}
	if picture, ok := sprites.pictures[key]; ok {
		return picture
	}
	c := paint.New(pixels, pixels)
	side := float64(pixels)
	s.draw(c.At(paint.P(side/2, side/2), side), p)
	sprites.add(key, c.Image)
	return c.Image
}

// Stamp draws the sprite on a canvas, with the given centre and side.
func (s Sprite) Stamp(c paint.Canvas, p *theme.Palette, centre paint.Point, side float64) {
	if !s.Empty() {
		c.Stamp(s.Picture(c.Pixels(side), p), centre)
	}
}

// draw needs a canvas that holds nothing else, because a bead may fade the whole of it.
func (s Sprite) draw(c paint.Canvas, p *theme.Palette) {
	switch s.On {
	case Glass, Peg:
		s.drawBead(c, p)
	case Badge:
		s.drawBadge(c)
	case Hole:
		s.drawInHole(c, p)
	default:
		s.drawOnSquare(c, p)
	}
}

func (s Sprite) drawOnSquare(c paint.Canvas, p *theme.Palette) {
	if s.Mark != board3d.Blank {
		s.drawMark(c, p)
	} else if s.Ghost != board3d.Blank {
		s.drawGhost(c, p)
	}
	if s.On == Wood && (s.Valued || s.Hint) {
		// A patch of bare wood hides the board's lines, which would run through the advice.
		c.Fill(paint.Mix(p.Wood.Light, p.Wood.Shade, 0.5), roundedSquare(0.46))
	}
	s.drawAdvice(c, &p.Markers)
	s.drawMarkers(c, &p.Markers)
}

type spriteKey struct {
	sprite  Sprite
	pixels  int
	palette *theme.Palette
}

// spriteCache keeps the pictures that have been drawn. It has no lock.
type spriteCache struct {
	pictures map[spriteKey]*image.RGBA
	pixels   int // in all the pictures together
}

var sprites spriteCache

// add keeps a picture. If the cache is over its budget, it first forgets all the others.
func (c *spriteCache) add(key spriteKey, picture *image.RGBA) {
	const pixelBudget = 2 << 20
	if c.pictures == nil || c.pixels > pixelBudget {
		c.pictures = map[spriteKey]*image.RGBA{}
		c.pixels = 0
	}
	c.pictures[key] = picture
	c.pixels += key.pixels * key.pixels
}
