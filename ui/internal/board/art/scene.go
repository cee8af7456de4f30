// Package art paints the flat parts of a board: squares, wood, marks and markers.
package art

import (
	"image/color"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// Scene is one frame of a board: what both the grids and the cube draw.
type Scene struct {
	Shape  *board3d.Shape
	Faces  []Face
	Won    []board3d.Line // under most lines, the full lines of both sides
	Struck float64        // how much of each winning line is struck through, from 0 to 1
	Open   []board3d.Line // through the square pointed at
	Trace  []board3d.Line
	Danger bool // those lines are the opponent's
}

// Face is how one square looks. It is comparable, so only changed squares are redrawn.
type Face struct {
	Sprite
	Lit, Pointed bool
	Aloft        bool // under gravity, a mark would fall past it
	Reply        bool // its Ghost is the next move, and not the pointer's
	Value        search.Value
	Estimate     int // its place among the squares that look best, from 1
}

// Fill returns the colour of the square on a level with this tint.
func (f *Face) Fill(p *theme.Palette, tint theme.Tint) color.NRGBA {
	switch {
	case f.Won:
		return p.Markers.Won
	case f.Closed:
		return paint.Mix(tint.Face, p.Markers.Neutral, 0.12)
	case f.Aloft:
		return paint.Mix(tint.Face, p.Card, 0.7)
	case f.Pointed && p.Discs:
		return paint.Mix(tint.Face, theme.White, 0.1)
	case f.Pointed:
		return paint.Mix(tint.Face, theme.White, 0.45)
	case f.Lit:
		return paint.Mix(tint.Face, tint.Deep, 0.08)
	}
	return tint.Face
}

// TileRadius rounds a square's corners, as a share of its side.
const TileRadius = 0.17

// Tile paints the whole square, with a fine outline, in the unit square about the origin.
// Its mark is left for the Sprite, so that a line can be struck between the two.
func (f *Face) Tile(c paint.Canvas, p *theme.Palette, tint theme.Tint) {
	rim := paint.Mix(tint.Face, tint.Deep, 0.25)
	if f.Won {
		rim = theme.Amber
	}
	c.Fill(rim, rounded(0.5))
	c.Fill(f.Fill(p, tint), rounded(0.47))
}

// rounded returns a square about the origin that runs parallel to a tile's edge.
func rounded(half float64) paint.Path {
	return paint.Box(-half, -half, 2*half, 2*half, TileRadius-(0.5-half))
}

// Rod strikes as much of a line as is Struck, along a path. The rod is gold, but
// under most lines, where there are many, it is thin and in its owner's colour.
func (s *Scene) Rod(c paint.Canvas, line board3d.Line, width float64, path paint.Path) {
	rim, body, part := paint.Mix(theme.GoldRim, theme.Amber, 0.25), theme.Amber, s.Struck
	if s.Shape.Rules().MostLines {
		rim, body, width = theme.Ivory, paint.RGB(0x3A3D47), 0.62*width
		if s.Faces[line[0]].Mark == board3d.X {
			body = theme.Red
		}
	}
	for _, coat := range []struct {
		pigment     color.NRGBA
		width, lift float64
	}{{rim, 1, 0}, {body, 0.78, 0}, {paint.Mix(body, theme.White, 0.55), 0.2, 0.13}} {
		lift := paint.P(-1, -1).Times(coat.lift * width)
		for i, from := range path[:len(path)-1] {
			if drawn := paint.Unit(part*float64(len(path)-1) - float64(i)); drawn > 0 {
				c.Rule(coat.pigment, coat.width*width, from.Add(lift), from.Towards(path[i+1], drawn).Add(lift))
			}
		}
	}
}

// Strike draws the scene's traced and winning lines over a flat picture of it, in
// which squares are pitch apart and have their centres where at says.
func (s *Scene) Strike(c paint.Canvas, p *theme.Palette, pitch float64, at func(board3d.Cell) paint.Point) {
	pigment, pen := p.Markers.Last, max(1.5, 0.045*pitch)
	if s.Danger {
		pigment, pen = p.Markers.Danger, 1.4*pen
	}
	for _, line := range s.Trace {
		for i := 1; i < len(line); i++ {
			c.Dashes(pigment, pen, at(line[i-1]), at(line[i]))
		}
	}
	for _, line := range s.Won {
		path := make(paint.Path, len(line))
		for i, cell := range line {
			path[i] = at(cell)
		}
		if !zigzags(path) {
			s.Rod(c, line, min(0.18*pitch, 5+0.1*pitch), path)
			continue
		}
		// A bent rod would belie the line, so each square gets a piece that points the line's way.
		from, next := s.Shape.Point(line[0]), s.Shape.Point(line[1])
		half := paint.P(float64(next.Column-from.Column), float64(next.Row-from.Row)).Times(0.42 * pitch)
		if half == (paint.Point{}) {
			half.Y = 0.42 * pitch
		}
		for _, at := range path {
			s.Rod(c, line, 0.2*pitch, paint.Path{at.Sub(half), at.Add(half)})
		}
	}
}

// zigzags reports whether a path strays from straight, as a line does across grids that wrap.
func zigzags(path paint.Path) bool {
	length := 0.0
	for i := 1; i < len(path); i++ {
		length += path[i].Distance(path[i-1])
	}
	return length > 1.02*path[0].Distance(path[len(path)-1])
}
