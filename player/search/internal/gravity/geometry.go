package gravity

import (
	"sync"

	"tictactoe3d/board3d"
)

// geometry is a shape indexed for search. It is worked out once, and never changed.
type geometry struct {
	shape        *board3d.Shape
	columnCount  int
	columnHeight int
	places       []place    // of each cell
	through      [][]uint16 // the lines through each cell
	effects      [2][fills]effect
}

// place is a cell's column, and its height in that column from 0 at the bottom.
type place struct{ column, height uint8 }

var geometries sync.Map // *board3d.Shape → *geometry

func geometryOf(shape *board3d.Shape) *geometry {
	if known, ok := geometries.Load(shape); ok {
		return known.(*geometry)
	}
	g := &geometry{
		shape:        shape,
		columnCount:  shape.Columns(),
		columnHeight: shape.Cells() / shape.Columns(),
		through:      make([][]uint16, shape.Cells()),
	}
	for c := range shape.Cells() {
		height := g.columnHeight - 1 - c/g.columnCount
		g.places = append(g.places, place{column: uint8(c % g.columnCount), height: uint8(height)})
	}
	for i, line := range shape.Lines() {
		for _, c := range line {
			g.through[c] = append(g.through[c], uint16(i))
		}
	}
	g.tabulateEffects()
	geometries.Store(shape, g)
	return g
}

func (g *geometry) tabulateEffects() {
	win := g.shape.Win()
	for s := range side(2) {
		// A mark has no effect on a line that both sides have played on.
		for marks := range win {
			g.effects[s][fill(marks)*oneMark(s.other())] = effect{gain: lineWorth(marks, win), closes: true}
			g.effects[s][fill(marks)*oneMark(s)] = effect{
				gain:      lineWorth(marks+1, win) - lineWorth(marks, win),
				closes:    marks == 0,
				threatens: marks == win-2,
				completes: marks == win-1,
			}
		}
	}
}
