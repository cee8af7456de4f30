// Package plan decides where a board's grids, its cube and their names lie in a view.
package plan

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/theme"
)

// Needs is all that a plan depends on.
type Needs struct {
	Shape  *board3d.Shape
	Room   fyne.Size
	Touch  bool
	Hedges bool // each level is a garden bed
	Cube   bool // the cube is wanted
}

// Plan is where a view puts things.
type Plan struct {
	Grids
	Cube Cube // empty if it is left out
}

const (
	mousePitch = 36  // the least square worth stacking for; theme.Finger is a finger's
	roomy      = 500 // the least side of a room that can spare margins
)

// New stacks the levels beside the cube where that leaves squares large enough,
// and otherwise makes the squares as large as they can be.
func New(n Needs) Plan {
	if n.Shape.Levels() == 1 {
		return Plan{Grids: n.flat()}
	}
	if g, ok := n.stack(); ok {
		return n.stacked(g)
	}
	return n.spread()
}

func (n Needs) short() float32 { return min(n.Room.Width, n.Room.Height) }

// edge returns the Edge that the room deserves.
func (n Needs) edge() float32 {
	switch {
	case n.Hedges:
		return floor(max(6, min(n.short()/44, 20)))
	case n.short() >= roomy:
		return theme.Gap
	}
	return 0
}

// gap returns the room between two levels. Beds share the hedge that parts them.
func (n Needs) gap(edge float32) float32 {
	if n.Hedges {
		return edge
	}
	return theme.Gap + edge/2
}

// nameColumn returns the width that names take on the left of a stack.
func (n Needs) nameColumn() float32 {
	if n.short() >= roomy {
		return NameWidth + theme.Margin
	}
	return NameWidth + theme.Gap/2
}

func (n Needs) flat() Grids {
	g := Grids{Shape: n.Shape, Across: 1, Down: 1, Edge: n.edge()}
	if art.GroundOf(n.Shape) == art.Wood {
		g.Gutter = floor(max(16, min(n.short()/26, 32)))
		g.Rim = floor(g.Gutter / 4)
		if n.short() >= roomy {
			g.Rim = g.Gutter
		}
	}
	return g.fitted(n.Room).Centred(n.Room)
}

func (n Needs) leastPitch() float32 {
	if n.Touch {
		return theme.Finger
	}
	return mousePitch
}

// stack returns the levels one above another, with thinner edges if need be,
// and reports whether their squares are large enough.
func (n Needs) stack() (Grids, bool) {
	thinnest := float32(0)
	if n.Hedges {
		thinnest = 4
	}
	for edge := n.edge(); edge >= thinnest; edge-- {
		g := Grids{Shape: n.Shape, Across: 1, Down: n.Shape.Levels(), Edge: edge, gap: fyne.NewSquareSize(n.gap(edge))}
		if g = g.fitted(n.Room.SubtractWidthHeight(n.nameColumn(), 0)); g.Pitch >= n.leastPitch() {
			return g, true
		}
	}
	return Grids{}, false
}

func (n Needs) stacked(g Grids) Plan {
	named := g
	named.left = n.nameColumn()
	if !n.Cube {
		return Plan{Grids: named.aloneIn(n.Room)}
	}
	// In a tall room the grids leave the cube the greater part of the width.
	gridShare := float32(0.42)
	if n.short() >= roomy {
		gridShare = 0.34
	}
	g.Pitch = min(g.Pitch, max(n.leastPitch(), floor(gridShare*n.Room.Width/float32(n.Shape.Side()))))
	const namedCube = 300 // the least width of a cube that leaves the names to the grids
	if n.Room.Width-g.Size().Width-named.left >= namedCube {
		g.left = named.left
	}
	const gap = theme.Gap - 2
	// A stack of small squares is no reason for a cube as wide as the window.
	const widestCube = 3.1 // in steps
	width := floor(min(n.Room.Width-g.Size().Width-gap, widestCube*g.step().Height))
	g = g.Centred(n.Room.SubtractWidthHeight(gap+width, 0))
	box := Box{g.Origin.AddXY(g.Size().Width+gap, 0), fyne.NewSize(width, g.Size().Height)}
	if spare := min(g.Origin.Y, theme.Finger); !n.Hedges {
		// Any height to spare takes the button further from the plates.
		box.At.Y, box.Size.Height = box.At.Y-spare, box.Size.Height+2*spare
	}
	if cube := cubeBeside(g, box); cube.good(n.Shape) {
		return Plan{g, cube}
	}
	return Plan{Grids: named.aloneIn(n.Room)}
}

// aloneIn centres the squares, and not their names with them, if there is room to.
func (g Grids) aloneIn(room fyne.Size) Grids {
	g = g.Centred(room)
	g.Origin.X = max(0, g.Origin.X-floor(g.left/2))
	return g
}

// spread finds the largest squares, and then the best room that is left for the cube.
func (n Needs) spread() Plan {
	var best Grids
	edge, levels := n.edge(), n.Shape.Levels()
	for across := 1; across <= levels; across++ {
		g := Grids{Shape: n.Shape, Across: across, Down: (levels + across - 1) / across, Edge: edge, above: NameHeight}
		g.gap = fyne.NewSize(n.gap(edge), max(2*edge, 2))
		if g = g.fitted(n.Room); g.Pitch > best.Pitch || (g.Pitch == best.Pitch && g.Down < best.Down) {
			best = g
		}
	}
	p := Plan{Grids: best.Centred(n.Room)}
	if n.Cube {
		for _, other := range n.leftovers(p.Grids) {
			if other.Cube.good(n.Shape) && other.Cube.Frame.Reach > p.Cube.Frame.Reach {
				p = other
			}
		}
	}
	return p
}

// leftovers returns the ways to put the cube beside the grids, below them, and
// in the hole that an uneven number of levels leaves.
func (n Needs) leftovers(g Grids) []Plan {
	size := g.Size()
	spare := n.Room.Subtract(size).SubtractWidthHeight(theme.Gap, theme.Gap)
	width, height := min(spare.Width, n.Room.Height), min(spare.Height, size.Width)
	left, high := g.Centred(n.Room.SubtractWidthHeight(width+theme.Gap, 0)), g.Centred(n.Room.SubtractWidthHeight(0, height+theme.Gap))
	plans := []Plan{
		{left, cubeWithin(n.Shape, Box{fyne.NewPos(left.Origin.X+size.Width+theme.Gap, 0), fyne.NewSize(width, n.Room.Height)})},
		{high, cubeWithin(n.Shape, Box{high.Origin.AddXY(0, size.Height+theme.Gap), fyne.NewSize(size.Width, height)})},
	}
	if levels := n.Shape.Levels(); g.Across*g.Down > levels {
		// The hole runs on to the room's corner, so the grids move away from that a little.
		g.Origin = fyne.NewPos(max(0, g.Origin.X-theme.Finger/2), max(0, g.Origin.Y-theme.Finger))
		at := g.Level(levels).At.AddXY(2, -g.above)
		if n.Hedges {
			at.Y -= g.Edge - 2
		}
		far := n.Room.Subtract(g.Origin.AddXY(-theme.Finger, -2*theme.Finger)).Min(n.Room)
		plans = append(plans, Plan{g, cubeWithin(n.Shape, Box{at, far.Subtract(at)})})
	}
	return plans
}
