package art

import (
	"image/color"

	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// Face is how one square looks: its sprite, the colour of its tile and its text.
// Faces are comparable, so that only the squares that change need be redrawn.
type Face struct {
	Sprite
	Lit         bool         // it is on a traced line, or on an open line through the pointer
	Pointed     bool         // it is under the pointer
	Unsupported bool         // under gravity, a mark played here would fall further
	Reply       bool         // its Ghost previews the next move, instead of following the pointer
	Value       engine.Value // what a move here leads to, if it is Valued and has no Estimate
	Estimate    int          // its rank among the squares that look best, from 1; otherwise 0
}

// TileRadius is the radius of a tile's corners, as a fraction of its side.
const TileRadius = 0.17

// TileColour returns the colour of the square's tile, on a level with the given tint.
func (f *Face) TileColour(p *theme.Palette, tint theme.Tint) color.NRGBA {
	switch {
	case f.Won:
		return p.Markers.Won
	case f.Closed:
		return paint.Mix(tint.Face, p.Markers.Neutral, 0.12)
	case f.Unsupported:
		return paint.Mix(tint.Face, p.Card, 0.4)
	case f.Pointed && p.DarkBoard:
		return paint.Mix(tint.Face, theme.White, 0.1)
	case f.Pointed:
		return paint.Mix(tint.Face, theme.White, 0.45)
	case f.Lit:
		return paint.Mix(tint.Face, tint.Deep, 0.08)
	}
	return tint.Face
}

// DrawTile paints the square's tile with a fine outline, in the unit square about the origin.
// It leaves out the sprite, so that a line can be drawn between the two.
func (f *Face) DrawTile(c paint.Canvas, p *theme.Palette, tint theme.Tint) {
	outline := paint.Mix(tint.Face, tint.Deep, 0.25)
	if f.Won {
		outline = theme.Amber
	}
	c.Fill(outline, roundedSquare(0.5))
	c.Fill(f.TileColour(p, tint), roundedSquare(0.47))
}

// roundedSquare returns a square about the origin whose corners run parallel to a tile's.
func roundedSquare(halfSide float64) paint.Path {
	return paint.Box(-halfSide, -halfSide, 2*halfSide, 2*halfSide, TileRadius-(0.5-halfSide))
}
