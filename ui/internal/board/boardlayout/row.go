package boardlayout

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/theme"
)

// gridsInARow puts the levels side by side, each under its name. That suits a phone that is held sideways.
// It reports false if the squares would be too small for one tap.
func (p Params) gridsInARow(room fyne.Size) (Grids, bool) {
	row := Grids{Shape: p.Shape, inRow: true, gap: theme.Gap}
	if p.Hedges {
		row.Edge = thinnestBed
	}
	row = row.fitted(room)
	return row, row.Pitch >= theme.Finger
}

// rowLayout places a row in the room, with the cube after it if that is wanted and can be read.
func (p Params) rowLayout(row Grids) Layout {
	const widestCube, narrowestCube = 200, 120
	for width := float32(widestCube); p.Cube && width >= narrowestCube; width -= theme.Gap {
		left := p.Room.SubtractWidthHeight(width, 0)
		narrowed, ok := p.gridsInARow(left)
		if !ok {
			continue
		}
		cube := CubeAlone(p.Shape, fyne.NewSize(width, p.Room.Height))
		cube.At.X = left.Width
		cube.Named = false
		if cube.legible(p.Shape) {
			return Layout{Grids: narrowed.Centred(left), Cube: cube}
		}
	}
	return Layout{Grids: row.Centred(p.Room)}
}
