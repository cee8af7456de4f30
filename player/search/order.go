package search

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
)

// rankedMove is a move with its promise; the most promising is tried first.
type rankedMove struct {
	cell board3d.Cell
	rank int32
}

// tieRange is the span of position.ties, which sit below a cell's worth in its rank.
const tieRange = 1 << 6

// weights gives an open line's worth to each of its free cells, by the number
// of marks that the line lacks. A line that lacks more is worth the last.
type weights [7]int32

func (w *weights) of(missing int) int32 { return w[min(missing, len(w)-1)] }

// focus says which lines matter in a position, and how much.
type focus struct {
	own, enemy           *weights
	ownReach, enemyReach int // lines that lack more marks than this are ignored
}

// pushMoves appends to the stack the free cells on lines that matter, the best
// first, and returns them. The caller pops them when it is done.
func (e *engine) pushMoves(f focus, first board3d.Cell) []rankedMove {
	start := len(e.stack)
	e.listMoves(f, first)
	moves := e.stack[start:]
	slices.SortFunc(moves, func(a, b rankedMove) int { return cmp.Compare(b.rank, a.rank) })
	return moves
}

func (e *engine) listMoves(f focus, first board3d.Cell) {
	p := e.pos
	var worth [board3d.MaxCells]int32
	for missing := 1; missing <= min(f.ownReach, p.shape.Win()); missing++ {
		weight := f.own.of(missing)
		for c := range p.gaps(p.mover, missing) {
			worth[c] += weight
		}
	}
	for missing := 1; missing <= min(f.enemyReach, p.shape.Win()); missing++ {
		weight := f.enemy.of(missing)
		for c := range p.gaps(p.mover.other(), missing) {
			worth[c] += weight
		}
	}
	if first != board3d.NoCell && p.owner[first] == nobody {
		worth[first] = 1 << 24
	}
	for c, w := range worth[:len(p.owner)] {
		if w > 0 {
			e.stack = append(e.stack, rankedMove{board3d.Cell(c), w*tieRange + p.ties[c]})
		}
	}
}

func (e *engine) pop(moves []rankedMove) { e.stack = e.stack[:len(e.stack)-len(moves)] }

// rootMoves returns every free cell, the most promising first: a win, a block,
// then the rest.
func (e *engine) rootMoves() []board3d.Cell {
	p := e.pos
	urgent, count := p.threats(p.mover)
	if count == 0 {
		urgent, _ = p.threats(p.mover.other())
	}
	ranked := e.pushMoves(focus{&building, &spoiling, board3d.MaxFlatSide, board3d.MaxFlatSide}, urgent)
	defer e.pop(ranked)
	cells, listed := make([]board3d.Cell, 0, p.free), make([]bool, len(p.owner))
	for _, m := range ranked {
		cells, listed[m.cell] = append(cells, m.cell), true
	}
	for c, owner := range p.owner {
		if owner == nobody && !listed[c] {
			cells = append(cells, board3d.Cell(c))
		}
	}
	return cells
}

// shuffleTies makes the choice among equal moves depend on random.
func (p *position) shuffleTies(random *rand.Rand) {
	p.random = random
	for c := range p.ties {
		p.ties[c] += random.Int32N(8)
	}
}
