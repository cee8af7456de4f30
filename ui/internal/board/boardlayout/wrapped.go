package boardlayout

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/theme"
)

// wrappedLayout makes the squares as large as they can be, and gives the cube the best of the room that is left.
func (p Params) wrappedLayout() Layout {
	grids := p.wrappedGrids().Centred(p.Room)
	best := Layout{Grids: grids}
	if !p.Cube {
		return best
	}
	candidates := []Layout{p.cubeRightOf(grids), p.cubeBelow(grids)}
	if grids.Across*grids.Down > p.Shape.Levels() {
		candidates = append(candidates, p.cubeInLastRow(grids))
	}
	for _, layout := range candidates {
		if layout.Cube.legible(p.Shape) && layout.Cube.Frame.Reach > best.Cube.Frame.Reach {
			best = layout
		}
	}
	return best
}

// wrappedGrids tries every number of columns. The largest squares win, and then the fewest rows.
func (p Params) wrappedGrids() Grids {
	var best Grids
	edge := p.edge()
	levels := p.Shape.Levels()
	for across := 1; across <= levels; across++ {
		g := Grids{
			Shape:     p.Shape,
			Across:    across,
			Down:      (levels + across - 1) / across,
			Edge:      edge,
			gap:       fyne.NewSize(p.gap(edge), max(2*edge, 2)),
			nameAbove: NameHeight,
		}
		g = g.fitted(p.Room)
		if g.Pitch > best.Pitch || (g.Pitch == best.Pitch && g.Down < best.Down) {
			best = g
		}
	}
	return best
}

func (p Params) cubeRightOf(g Grids) Layout {
	size := g.Size()
	width := min(p.Room.Width-size.Width-theme.Gap, p.Room.Height)
	g = g.Centred(p.Room.SubtractWidthHeight(width+theme.Gap, 0))
	box := Box{At: fyne.NewPos(g.Origin.X+size.Width+theme.Gap, 0), Size: fyne.NewSize(width, p.Room.Height)}
	return Layout{Grids: g, Cube: cubeWithin(p.Shape, box)}
}

func (p Params) cubeBelow(g Grids) Layout {
	size := g.Size()
	height := min(p.Room.Height-size.Height-theme.Gap, size.Width)
	g = g.Centred(p.Room.SubtractWidthHeight(0, height+theme.Gap))
	box := Box{At: g.Origin.AddXY(0, size.Height+theme.Gap), Size: fyne.NewSize(size.Width, height)}
	return Layout{Grids: g, Cube: cubeWithin(p.Shape, box)}
}

// cubeInLastRow puts the cube in the space after the last grid, when the levels do not fill their last row.
func (p Params) cubeInLastRow(g Grids) Layout {
	// The cube may spill over towards the room's bottom right corner, so the grids move a little the other way.
	g.Origin.X = max(0, g.Origin.X-theme.Finger/2)
	g.Origin.Y = max(0, g.Origin.Y-theme.Finger)

	// The cube starts where one more level would have its name.
	at := g.Level(p.Shape.Levels()).At.AddXY(2, -g.nameAbove)
	if p.Hedges {
		at.Y -= g.Edge - 2
	}
	margin := g.Origin.SubtractXY(theme.Finger, 2*theme.Finger)
	end := p.Room.Subtract(margin).Min(p.Room)
	return Layout{Grids: g, Cube: cubeWithin(p.Shape, Box{At: at, Size: end.Subtract(at)})}
}
