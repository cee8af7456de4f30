// Package icon holds the game's line icons. They are painted in whatever colour is asked
// for, so they follow the theme without going through Fyne's cache of tinted pictures.
package icon

import (
	"image/color"

	"tictactoe3d/ui/internal/paint"
)

const (
	gridSide    = 24
	strokeWidth = 1.9
)

// Icon is a list of pen strokes on a grid of 24 by 24.
type Icon []paint.Path

// Draw paints the icon in the unit square that is centred on the origin.
func (i Icon) Draw(c paint.Canvas, colour color.NRGBA) {
	c = c.At(paint.P(-0.5, -0.5), 1.0/gridSide)
	for _, stroke := range i {
		c.Line(colour, strokeWidth, stroke)
	}
}

var line = paint.Points

func ring(x, y, radius float64) paint.Path { return paint.Circle(paint.P(x, y), radius) }
func dot(x, y float64) paint.Path          { return ring(x, y, 0.7) }
func closed(p paint.Path) paint.Path       { return append(p, p[0]) }

// box returns the outline of a rectangle with round corners.
func box(x, y, width, height float64) paint.Path { return closed(paint.Box(x, y, width, height, 2.5)) }

// mirrored returns the icon flipped from left to right.
func (i Icon) mirrored() Icon {
	var other Icon
	for _, stroke := range i {
		other = append(other, stroke.Scaled(-1, 1).Moved(paint.P(gridSide, 0)))
	}
	return other
}
