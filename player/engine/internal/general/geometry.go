package general

import (
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// geometry is a shape indexed for search. It is worked out once, and never changed.
type geometry struct {
	emptyKey uint64
	through  [][]int32 // the lines through each cell, by their index in the shape
	lineBits []uint64  // each line's cells, on boards of at most 64
	central  []int32   // below tieRange, and greatest in the middle of the board
}

var geometries sync.Map // *board3d.Shape → *geometry

func geometryOf(shape *board3d.Shape) *geometry {
	if known, ok := geometries.Load(shape); ok {
		return known.(*geometry)
	}
	g := &geometry{
		emptyKey: search.ShapeKey(shape),
		through:  make([][]int32, shape.Cells()),
		lineBits: make([]uint64, len(shape.Lines())),
	}
	for i, line := range shape.Lines() {
		for _, c := range line {
			g.through[c] = append(g.through[c], int32(i))
			g.lineBits[i] |= 1 << (c & 63)
		}
	}
	for c := range board3d.Cell(shape.Cells()) {
		p := shape.Point(c)
		fromEdges := min(p.Row, shape.Height()-1-p.Row) + min(p.Column, shape.Width()-1-p.Column)
		g.central = append(g.central, int32(2*fromEdges))
	}
	geometries.Store(shape, g)
	return g
}
