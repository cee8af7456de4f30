package search

import (
	"sync"

	"tictactoe3d/board3d"
)

// geometry is a shape indexed for search. It is worked out once, and never changed.
type geometry struct {
	shape    *board3d.Shape
	lines    []board3d.Line
	through  [][]int32 // the lines through each cell
	lineBits []uint64  // each line's cells, on boards of at most 64
	central  []int32   // below tieRange, and greatest in the middle of the board
}

var geometries sync.Map // *board3d.Shape → geometry

func geometryOf(shape *board3d.Shape) geometry {
	if known, ok := geometries.Load(shape); ok {
		return known.(geometry)
	}
	g := geometry{shape: shape, lines: shape.Lines(), through: make([][]int32, shape.Cells()), lineBits: make([]uint64, len(shape.Lines()))}
	for i, line := range g.lines {
		for _, c := range line {
			g.through[c] = append(g.through[c], int32(i))
			g.lineBits[i] |= 1 << (c & 63)
		}
	}
	for c := range board3d.Cell(shape.Cells()) {
		p, far := shape.Point(c), shape.Side()-1
		g.central = append(g.central, int32(2*(min(p.Row, far-p.Row)+min(p.Column, far-p.Column))))
	}
	geometries.Store(shape, g)
	return g
}
