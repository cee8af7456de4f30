package boardview

import (
	"math"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
)

// box is a rectangle in a view.
type box struct {
	at   fyne.Position
	size fyne.Size
}

// spacing is the room that a level needs besides its squares.
type spacing struct{ edge, label, gap float32 }

// grids is an arrangement of the levels.
type grids struct {
	spacing
	shape        *board3d.Shape
	across, down int
	pitch        float32 // the side of a square
}

const (
	largestPitch = 200
	smallestCube = 130
	tallCube     = 240 // the least height of a cube under the grids, where width is no help
)

// arrangeGrids returns the arrangement with the largest squares that fits room.
func arrangeGrids(shape *board3d.Shape, room fyne.Size, space spacing) grids {
	best := grids{spacing: space, shape: shape, across: 1, down: shape.Levels(), pitch: 1}
	for across := 1; across <= shape.Levels(); across++ {
		g := grids{spacing: space, shape: shape, across: across, down: (shape.Levels() + across - 1) / across}
		spare, side := room.Subtract(g.size()), float32(shape.Side())
		g.pitch = min(spare.Width/float32(g.across)/side, spare.Height/float32(g.down)/side, largestPitch)
		if g.pitch = float32(math.Floor(float64(g.pitch))); g.pitch > best.pitch || (g.pitch == best.pitch && g.down < best.down) {
			best = g
		}
	}
	return best
}

// level returns the size of one level with its edge and label.
func (g grids) level() fyne.Size {
	side := g.pitch*float32(g.shape.Side()) + 2*g.edge
	return fyne.NewSize(side, side+g.label)
}

func (g grids) size() fyne.Size {
	level := g.level()
	return fyne.NewSize(float32(g.across)*(level.Width+g.gap)-g.gap, float32(g.down)*(level.Height+g.rowGap())-g.rowGap())
}

// rowGap is small, as the label parts the rows already.
func (g grids) rowGap() float32 { return g.gap / 4 }

// corner returns where a level's label begins.
func (g grids) corner(level int) fyne.Position {
	size := g.level()
	return fyne.NewPos(float32(level%g.across)*(size.Width+g.gap), float32(level/g.across)*(size.Height+g.rowGap()))
}

func (g grids) square(c board3d.Cell) fyne.Position {
	p := g.shape.Point(c)
	return g.corner(p.Level).AddXY(g.edge+float32(p.Column)*g.pitch, g.label+g.edge+float32(p.Row)*g.pitch)
}

// plan is where a view puts things. The cube's box is empty if it is left out.
type plan struct {
	grids
	origin fyne.Position
	cube   box
}

func centred(size fyne.Size, in box) fyne.Position {
	return in.at.AddXY(float32(int(in.size.Width-size.Width)/2), float32(int(in.size.Height-size.Height)/2))
}

// arrange lays out the grids, and the cube if it is wanted. The squares shrink
// for the cube's sake no further than comfortablePitch.
func arrange(shape *board3d.Shape, room fyne.Size, space spacing, cube bool, comfortablePitch float32) plan {
	alone := plan{grids: arrangeGrids(shape, room, space)}
	alone.origin = centred(alone.size(), box{size: room})
	if !cube || shape.Levels() == 1 {
		return alone
	}
	best := plan{}
	for _, p := range []plan{withCubeBeside(alone.grids, room), withCubeBelow(alone.grids, room), withCubeInSpareSlot(alone)} {
		roomy := min(p.cube.size.Width, p.cube.size.Height) >= smallestCube
		if roomy && p.pitch >= min(alone.pitch, comfortablePitch) && p.pitch > best.pitch {
			best = p
		}
	}
	if best.pitch == 0 {
		return alone
	}
	return best
}

func withCubeBeside(alone grids, room fyne.Size) plan {
	gap := max(alone.gap, 12)
	p := plan{grids: arrangeGrids(alone.shape, room.SubtractWidthHeight(max(smallestCube, room.Width/4)+gap, 0), alone.spacing)}
	size := p.size()
	width := min(room.Width-size.Width-gap, room.Height*0.85)
	p.origin = centred(fyne.NewSize(size.Width+gap+width, size.Height), box{size: room})
	height := min(room.Height, max(size.Height, width*1.5))
	p.cube = box{fyne.NewPos(p.origin.X+size.Width+gap, float32(int(room.Height-height)/2)), fyne.NewSize(width, height)}
	return p
}

func withCubeBelow(alone grids, room fyne.Size) plan {
	const gap = 8
	p := plan{grids: arrangeGrids(alone.shape, room.SubtractWidthHeight(0, max(tallCube, room.Height*0.3)+gap), alone.spacing)}
	size := p.size()
	height := min(room.Height-size.Height-gap, size.Width)
	p.origin = centred(size.AddWidthHeight(0, gap+height), box{size: room})
	p.cube = box{p.origin.AddXY(0, size.Height+gap), fyne.NewSize(size.Width, height)}
	return p
}

// withCubeInSpareSlot uses the hole that an uneven number of levels leaves.
func withCubeInSpareSlot(alone plan) plan {
	if levels := alone.shape.Levels(); alone.across*alone.down > levels {
		corner := alone.origin.Add(alone.corner(levels)).AddXY(2, alone.label+2)
		alone.cube = box{corner, fyne.NewSquareSize(alone.level().Width - 4)}
	}
	return alone
}
