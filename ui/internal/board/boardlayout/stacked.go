package boardlayout

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/theme"
)

// FingerPitch is the side of the smallest square that a finger hits reliably.
const FingerPitch = 34

// thinnestBed is the least that a hedge round a level shrinks to.
const thinnestBed = 4

// leastStackedPitch returns the size of the smallest squares that a stack may have.
func (p Params) leastStackedPitch() float32 {
	const forMouse = 24
	if p.Touch {
		return FingerPitch
	}
	return forMouse
}

// comfortablePitch returns the size of square for which a stack gives up its borders.
func (p Params) comfortablePitch() float32 {
	const forMouse = 36
	if p.Touch {
		return theme.Finger
	}
	return forMouse
}

// nameColumn returns the width that the levels' names take on the left of a stack.
func (p Params) nameColumn() float32 {
	if p.large() {
		return NameWidth + theme.Margin
	}
	return NameWidth + theme.Gap/2
}

// stackedGrids puts the levels one above another, thinning their borders if the squares need the room.
// It reports false if the squares would still be too small.
func (p Params) stackedGrids() (Grids, bool) {
	var thinnest float32
	if p.Hedges {
		thinnest = thinnestBed
	}
	room := p.Room.SubtractWidthHeight(p.nameColumn(), 0)
	var stack Grids
	for edge := p.edge(); edge >= thinnest && stack.Pitch < p.comfortablePitch(); edge-- {
		stack = Grids{Shape: p.Shape, Edge: edge, gap: p.gap(edge)}.fitted(room)
	}
	if p.Touch && stack.Pitch < theme.Finger && stack.gap > theme.Gap/2 {
		stack.gap = theme.Gap / 2
		stack = stack.fitted(room)
	}
	return stack, stack.Pitch >= p.leastStackedPitch()
}

// stackedLayout places a stack in the room, with the cube beside it if that is wanted and can be read.
func (p Params) stackedLayout(stack Grids) Layout {
	if p.Cube {
		layout := p.stackBesideCube(stack)
		if layout.Cube.legible(p.Shape) {
			return layout
		}
	}
	stack.nameLeft = p.nameColumn()
	return Layout{Grids: stack.squaresCentred(p.Room)}
}

// stackBesideCube shares the room's width between a stack on the left and the cube on the right.
func (p Params) stackBesideCube(stack Grids) Layout {
	const (
		gap = theme.Gap - 2 // between the stack and the cube
		// The grids get a column for their names only if that leaves the cube this wide.
		leastCubeBesideNames = 300
		// The cube is at most this many times as wide as the step from grid to grid, so that a stack of small
		// squares does not get a cube as wide as the window.
		widestCube = 3.1
	)
	stack.Pitch = min(stack.Pitch, p.largestPitchBesideCube())
	if p.Room.Width-stack.Size().Width-p.nameColumn() >= leastCubeBesideNames {
		stack.nameLeft = p.nameColumn()
	}
	size := stack.Size()
	cubeWidth := floor(min(p.Room.Width-size.Width-gap, widestCube*stack.step()))
	stack = stack.Centred(p.Room.SubtractWidthHeight(gap+cubeWidth, 0))

	box := Box{At: stack.Origin.AddXY(size.Width+gap, 0), Size: fyne.NewSize(cubeWidth, size.Height)}
	if !p.Hedges {
		// Any spare height moves the reset button further from the plates.
		spare := min(stack.Origin.Y, theme.Finger)
		box.At.Y -= spare
		box.Size.Height += 2 * spare
	}
	return Layout{Grids: stack, Cube: cubeBeside(stack, box)}
}

// largestPitchBesideCube limits the squares, so that in a tall room the cube still gets most of the width.
func (p Params) largestPitchBesideCube() float32 {
	gridShare := float32(0.42)
	if p.large() {
		gridShare = 0.34
	}
	return max(p.comfortablePitch(), floor(gridShare*p.Room.Width/float32(p.Shape.Width())))
}
