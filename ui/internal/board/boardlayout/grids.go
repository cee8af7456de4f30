package boardlayout

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/theme"
)

// NameWidth and NameHeight are the room that a level's name takes.
const (
	NameWidth  = 56
	NameHeight = 18
)

const largestPitch = 240

// Grids says where the squares lie. Each level of the board is one grid, and the grids stand in rows and columns.
type Grids struct {
	Shape        *board3d.Shape
	Origin       fyne.Position // the top left corner of the whole arrangement
	Across, Down int           // the numbers of columns and rows of grids
	Pitch        float32       // the distance from one square to the next

	Edge   float32 // the border round every level, which is a hedge in the Garden theme
	Gutter float32 // the room for coordinates, left of and below a wooden board's squares
	Rim    float32 // the bare wood above and right of those squares

	// An upright frame has a Gutter and a Rim of one width, and these as well.
	Base     float32 // the height of the bar on which it stands
	headroom float32 // the room above it for a waiting disc, counted in squares

	gap       fyne.Size // between neighbouring grids
	nameAbove float32   // the height kept for a name above each grid, or 0
	nameLeft  float32   // the width kept for a name left of each grid, or 0
}

// fitted returns the arrangement with the largest squares that fit in room.
func (g Grids) fitted(room fyne.Size) Grids {
	// With no squares, Size measures only the borders, gaps and names.
	g.Pitch = 0
	forSquares := room.Subtract(g.Size())

	byWidth := forSquares.Width / float32(g.Across*g.Shape.Width())
	byHeight := forSquares.Height / (float32(g.Down*g.Shape.Height()) + g.headroom)
	g.Pitch = max(1, floor(min(byWidth, byHeight, largestPitch)))
	return g
}

// Centred returns the arrangement moved to the middle of room.
func (g Grids) Centred(room fyne.Size) Grids {
	spare := room.Subtract(g.Size())
	g.Origin = fyne.NewPos(floor(spare.Width/2), floor(spare.Height/2))
	return g
}

// squaresCentred is like Centred, but lets the names hang out to the left where there is room.
func (g Grids) squaresCentred(room fyne.Size) Grids {
	g = g.Centred(room)
	g.Origin.X = max(0, g.Origin.X-floor(g.nameLeft/2))
	return g
}

// gridSize returns the size of one grid.
func (g Grids) gridSize() fyne.Size {
	return fyne.NewSize(g.Pitch*float32(g.Shape.Width()), g.Pitch*float32(g.Shape.Height()))
}

// step returns the distance from one grid to the next, across and down.
func (g Grids) step() fyne.Size { return g.gap.Add(g.gridSize()).AddWidthHeight(0, g.nameAbove) }

// Size returns the room that the whole arrangement takes.
func (g Grids) Size() fyne.Size {
	step := g.step()
	borders := 2*g.Edge + g.Gutter + g.Rim
	width := float32(g.Across)*step.Width + g.nameLeft + borders
	height := float32(g.Down)*step.Height + borders + g.headroom*g.Pitch + g.Base
	return fyne.NewSize(width, height).Subtract(g.gap) // no gap follows the last grid
}

// Level returns where the squares of a level lie.
func (g Grids) Level(level int) Box {
	step := g.step()
	first := g.Origin.AddXY(g.nameLeft+g.Edge+g.Gutter, g.nameAbove+g.Edge+g.Rim+g.headroom*g.Pitch)
	column, row := level%g.Across, level/g.Across
	return Box{
		At:   first.AddXY(float32(column)*step.Width, float32(row)*step.Height),
		Size: g.gridSize(),
	}
}

// Board returns where a level lies together with its gutter and rim.
func (g Grids) Board(level int) Box {
	squares := g.Level(level)
	borders := g.Gutter + g.Rim
	return Box{
		At:   squares.At.SubtractXY(g.Gutter, g.Rim),
		Size: squares.Size.AddWidthHeight(borders, borders),
	}
}

// Square returns where a square lies.
func (g Grids) Square(c board3d.Cell) Box {
	p := g.Shape.Point(c)
	return Box{
		At:   g.Level(p.Level).At.AddXY(float32(p.Column)*g.Pitch, float32(p.Row)*g.Pitch),
		Size: fyne.NewSquareSize(g.Pitch),
	}
}

// Column returns where a column of an upright frame lies, from the waiting disc down to its number.
func (g Grids) Column(column int) Box {
	left := g.Square(board3d.Cell(column)).At.X
	return Box{At: fyne.NewPos(left, g.Origin.Y), Size: fyne.NewSize(g.Pitch, g.Size().Height)}
}

// Name returns where a level's name goes and how it is aligned. The box is empty if the grids have no names.
func (g Grids) Name(level int) (Box, fyne.TextAlign) {
	squares := g.Level(level)
	switch {
	case g.nameLeft > 0:
		size := fyne.NewSize(g.nameLeft-theme.Gap/2, NameHeight+theme.Gap/2)
		at := fyne.NewPos(g.Origin.X, floor(squares.At.Y+(squares.Size.Height-size.Height)/2))
		return Box{at, size}, fyne.TextAlignTrailing
	case g.nameAbove > 0:
		size := fyne.NewSize(min(NameWidth, squares.Size.Width), NameHeight)
		at := squares.At.AddXY(2, -g.nameAbove-g.Edge)
		return Box{at, size}, fyne.TextAlignLeading
	}
	return Box{}, fyne.TextAlignLeading
}
