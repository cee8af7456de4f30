// Package boardlayout works out where a board's grids, its cube and the names of its levels lie in a view.
// It only does arithmetic, and moves no widgets.
package boardlayout

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/theme"
)

// Params is everything that a Layout depends on.
type Params struct {
	Shape  *board3d.Shape
	Room   fyne.Size // the size of the view
	Touch  bool      // the pointer is a finger, which needs larger squares than a mouse
	Hedges bool      // each level is a garden bed with a hedge round it
	Cube   bool      // the player wants to see the cube
}

// Layout says where a view puts things.
type Layout struct {
	Grids
	Cube Cube // zero if it is not wanted or does not fit
}

// largeRoom is the shortest side of a room that can spare space for margins.
const largeRoom = 500

// New lays out a board. The levels of a cube are square grids, in a stack or else in a row, if that leaves the
// squares large enough. Otherwise they are slanted plates.
func New(p Params) Layout {
	if art.GroundOf(p.Shape) == art.Hole {
		return Layout{Grids: p.uprightFrame()}
	}
	if p.Shape.Levels() == 1 {
		return Layout{Grids: p.flatGrid()}
	}
	stack, stacks := p.stackedGrids()
	if row, ok := p.gridsInARow(p.Room); ok && p.Touch && stack.Pitch < theme.Finger {
		return p.rowLayout(row)
	}
	if stacks {
		return p.stackedLayout(stack)
	}
	return Layout{Grids: p.slantedPlates()}
}

func (p Params) shortSide() float32 { return min(p.Room.Width, p.Room.Height) }

func (p Params) large() bool { return p.shortSide() >= largeRoom }

// edge returns the width of the border round each level.
func (p Params) edge() float32 {
	const thinnestHedge, thickestHedge = 6, 20
	switch {
	case p.Hedges:
		return floor(max(thinnestHedge, min(p.shortSide()/44, thickestHedge)))
	case p.large():
		return theme.Gap
	}
	return 0
}

// gap returns the distance between two levels. Garden beds share the hedge between them.
func (p Params) gap(edge float32) float32 {
	if p.Hedges {
		return edge
	}
	return theme.Gap + edge/2
}

// flatGrid lays out a board of one level.
func (p Params) flatGrid() Grids {
	const narrowestGutter, widestGutter = 16, 32
	g := Grids{Shape: p.Shape, Edge: p.edge()}
	if art.GroundOf(p.Shape) == art.Wood {
		g.Gutter = floor(max(narrowestGutter, min(p.shortSide()/26, widestGutter)))
		g.Rim = floor(g.Gutter / 4)
		if p.large() {
			g.Rim = g.Gutter
		}
	}
	return g.fitted(p.Room).Centred(p.Room)
}

// uprightFrame lays out a flat board with gravity. No hedge grows round it, so its Edge is the room for its base
// to jut out.
func (p Params) uprightFrame() Grids {
	g := Grids{Shape: p.Shape, Edge: 3, Gutter: 4, Rim: 4, Base: 22, headroom: 1}
	if p.large() {
		g.Edge, g.Gutter, g.Rim, g.Base = 14, 10, 10, 32
	}
	return g.fitted(p.Room).Centred(p.Room)
}
