package boardlayout

import (
	"cmp"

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

// Grids says where the squares lie. Each level of the board is one grid, and the grids are evenly spaced,
// so that a line which is straight in the cube is straight on the screen.
type Grids struct {
	Shape  *board3d.Shape
	Origin fyne.Position // the top left corner of the whole arrangement
	Pitch  float32       // the distance from one row to the next

	// Only slanted plates have these.
	Span  float32 // the width of a square
	Slant float32 // how far each row lies to the left of the one behind it

	Edge   float32 // the border round every level, which is a hedge in the Garden theme
	Gutter float32 // the room for coordinates, left of and below a wooden board's squares
	Rim    float32 // the bare wood above and right of those squares; an upright frame's is as wide as its Gutter

	Base     float32 // the height of the bar on which an upright frame stands, or of the last plate's edge
	headroom float32 // the room above the board for a waiting disc or a marble, counted in rows

	inRow    bool    // the grids stand side by side, and not one above another
	gap      float32 // between one grid and the next
	nameLeft float32 // the width kept for a name left of each grid, or 0
}

// InRow reports whether the grids stand side by side.
func (g Grids) InRow() bool { return g.inRow }

// fitted returns the arrangement with the largest squares that fit in room.
func (g Grids) fitted(room fyne.Size) Grids {
	// With no squares, Size measures only the borders, gaps and names.
	g.Pitch = 0
	forSquares := room.Subtract(g.Size())

	across, down := g.count()
	byWidth := forSquares.Width / (across * float32(g.Shape.Width()))
	byHeight := forSquares.Height / (down*float32(g.Shape.Height()) + g.headroom)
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

func (g Grids) squareSize() fyne.Size { return fyne.NewSize(cmp.Or(g.Span, g.Pitch), g.Pitch) }

// gridSize returns the size of one grid.
func (g Grids) gridSize() fyne.Size {
	columns, rows := float32(g.Shape.Width()), float32(g.Shape.Height())
	return fyne.NewSize(columns*g.squareSize().Width+rows*g.Slant, rows*g.Pitch)
}

// step returns the distance from one grid to the next. A cube's grids are square, so it serves for a row too.
func (g Grids) step() float32 { return g.gridSize().Height + g.gap }

// count returns how many grids there are in each direction.
func (g Grids) count() (across, down float32) {
	if g.inRow {
		return float32(g.Shape.Levels()), 1
	}
	return 1, float32(g.Shape.Levels())
}

// nameAbove returns the height that is kept for a name above each grid.
func (g Grids) nameAbove() float32 {
	if g.inRow {
		return NameHeight + theme.Gap/2
	}
	return 0
}

// Size returns the room that the whole arrangement takes.
func (g Grids) Size() fyne.Size {
	borders := 2*g.Edge + g.Gutter + g.Rim
	across, down := g.count()
	grids := g.gridSize().AddWidthHeight((across-1)*g.step(), (down-1)*g.step())
	return grids.AddWidthHeight(g.nameLeft+borders, g.nameAbove()+borders+g.headroom*g.Pitch+g.Base)
}

// Level returns where the squares of a level lie.
func (g Grids) Level(level int) Box {
	first := g.Origin.AddXY(g.nameLeft+g.Edge+g.Gutter, g.nameAbove()+g.Edge+g.Rim+floor(g.headroom*g.Pitch))
	if g.inRow {
		return Box{At: first.AddXY(float32(level)*g.step(), 0), Size: g.gridSize()}
	}
	return Box{At: first.AddXY(0, float32(level)*g.step()), Size: g.gridSize()}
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

// Square returns where a square lies. On a slanted plate it is the upright box with the same middle and area.
func (g Grids) Square(c board3d.Cell) Box {
	p, size := g.Shape.Point(c), g.squareSize()
	indent := floor(g.Slant * (float32(g.Shape.Height()-p.Row) - 0.5))
	return Box{At: g.Level(p.Level).At.AddXY(indent+float32(p.Column)*size.Width, float32(p.Row)*g.Pitch), Size: size}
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
	case g.inRow:
		size := fyne.NewSize(NameWidth+theme.Margin, NameHeight+2)
		return Box{fyne.NewPos(floor(squares.Centre().X-size.Width/2), g.Origin.Y), size}, fyne.TextAlignCenter
	case g.Slanted():
		return Box{squares.At.SubtractXY(0, theme.Gap/2), fyne.NewSize(NameWidth, NameHeight)}, fyne.TextAlignLeading
	}
	return Box{}, fyne.TextAlignLeading
}
