package plan

import (
	"math"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/theme"
)

// Box is a rectangle in a view.
type Box struct {
	At   fyne.Position
	Size fyne.Size
}

// Grown returns the box with a margin on every side.
func (b Box) Grown(margin float32) Box {
	return Box{b.At.SubtractXY(margin, margin), b.Size.AddWidthHeight(2*margin, 2*margin)}
}

// End returns the bottom right corner.
func (b Box) End() fyne.Position { return b.At.Add(b.Size) }

// Grids is an arrangement of the levels' squares.
type Grids struct {
	Shape        *board3d.Shape
	Origin       fyne.Position
	Across, Down int
	Pitch        float32 // the side of a square, as it is tapped

	Edge   float32 // round every level: its hedge in the Garden, else a margin
	Gutter float32 // left of and below a wooden board's squares, for its coordinates
	Rim    float32 // above and right of them
	gap    fyne.Size
	above  float32 // for the name over each level
	left   float32 // for the name beside each level
}

const (
	largestPitch = 240
	// NameHeight and NameWidth are the room for a level's name.
	NameHeight, NameWidth = 18, 56
)

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }

// fitted returns the arrangement with the largest squares that fit room.
func (g Grids) fitted(room fyne.Size) Grids {
	g.Pitch = 0
	spare, side := room.Subtract(g.Size()), float32(g.Shape.Side())
	g.Pitch = max(1, floor(min(spare.Width/float32(g.Across)/side, spare.Height/float32(g.Down)/side, largestPitch)))
	return g
}

// Centred returns the arrangement in the middle of room.
func (g Grids) Centred(room fyne.Size) Grids {
	spare := room.Subtract(g.Size())
	g.Origin = fyne.NewPos(floor(spare.Width/2), floor(spare.Height/2))
	return g
}

func (g Grids) side() float32 { return g.Pitch * float32(g.Shape.Side()) }

// step returns how far it is from one level to the next, across and down.
func (g Grids) step() fyne.Size { return g.gap.AddWidthHeight(g.side(), g.side()+g.above) }

// Size returns the room that the arrangement takes.
func (g Grids) Size() fyne.Size {
	step, round := g.step(), 2*g.Edge+g.Gutter+g.Rim
	return fyne.NewSize(float32(g.Across)*step.Width+g.left+round, float32(g.Down)*step.Height+round).Subtract(g.gap)
}

// Level returns where the squares of a level lie.
func (g Grids) Level(level int) Box {
	step := g.step()
	first := g.Origin.AddXY(g.left+g.Edge+g.Gutter, g.above+g.Edge+g.Rim)
	return Box{first.AddXY(float32(level%g.Across)*step.Width, float32(level/g.Across)*step.Height), fyne.NewSquareSize(g.side())}
}

// Board returns a level with its gutter and rim.
func (g Grids) Board(level int) Box {
	squares, round := g.Level(level), g.Gutter+g.Rim
	return Box{squares.At.SubtractXY(g.Gutter, g.Rim), squares.Size.AddWidthHeight(round, round)}
}

// Square returns where a square lies.
func (g Grids) Square(c board3d.Cell) Box {
	p := g.Shape.Point(c)
	return Box{g.Level(p.Level).At.AddXY(float32(p.Column)*g.Pitch, float32(p.Row)*g.Pitch), fyne.NewSquareSize(g.Pitch)}
}

// Name returns where a level's name goes and how it is aligned. The box is
// empty if the grids bear no names.
func (g Grids) Name(level int) (Box, fyne.TextAlign) {
	squares := g.Level(level)
	switch {
	case g.left > 0:
		const height = NameHeight + theme.Gap/2
		at := fyne.NewPos(g.Origin.X, floor(squares.At.Y+(g.side()-height)/2))
		return Box{at, fyne.NewSize(g.left-theme.Gap/2, height)}, fyne.TextAlignTrailing
	case g.above > 0:
		return Box{squares.At.AddXY(2, -g.above-g.Edge), fyne.NewSize(min(NameWidth, g.side()), NameHeight)}, fyne.TextAlignLeading
	}
	return Box{}, fyne.TextAlignLeading
}
