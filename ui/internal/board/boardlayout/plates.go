package boardlayout

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
)

// slantedPlates stacks the levels as plates that are seen at a slant, with squares that are wider than they are
// tall. That fits a room which is too low for a stack of grids, and still keeps every line straight.
func (p Params) slantedPlates() Grids {
	const (
		widestSquare = 4  // in heights of a row
		leastSlant   = 17 // leaves room for a level's name beside the back rows
	)
	side := float32(p.Shape.Width())
	g := Grids{Shape: p.Shape, Edge: 2, Base: art.PlateThickness, headroom: 0.5, gap: art.PlateThickness + 4}
	g.Pitch = g.fitted(fyne.NewSize(side*largestPitch, p.Room.Height)).Pitch
	g.Slant = floor(max(leastSlant, NameWidth/(side-0.5)+1, 0.7*g.Pitch))
	g.Span = max(1, floor(min((p.Room.Width-2*g.Edge)/side-g.Slant, widestSquare*g.Pitch)))
	return g.Centred(p.Room)
}

// Slanted reports whether the levels are slanted plates, and not square grids.
func (g Grids) Slanted() bool { return g.Slant > 0 }

// Marble returns where the marble on a square of a slanted plate lies. It stands a little taller than its row.
func (g Grids) Marble(c board3d.Cell) Box {
	square := g.Square(c)
	diameter := min(g.Pitch+8, 1.5*g.Pitch, 0.68*g.Span)
	bottom := square.Centre().Y + 0.38*diameter
	return Box{At: fyne.NewPos(square.Centre().X-diameter/2, bottom-diameter), Size: fyne.NewSquareSize(diameter)}
}
