package position

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
)

// Move is a cell with its rank in the move ordering; the highest is tried first.
type Move struct {
	Cell board3d.Cell
	Rank int32
}

// TieRange is the span of the tie-breaks, which sit below a cell's worth in its rank.
const TieRange = 1 << 6

// Weights gives an open line's worth by the number of marks that it lacks.
type Weights [7]int32

// Of returns the last weight for a line that lacks more than are listed.
func (w *Weights) Of(missing int) int32 { return w[min(missing, len(w)-1)] }

// Ordering ranks a cell by the open lines of each side that run through it.
type Ordering struct{ Own, Enemy Weights }

// General is the ordering of a search that plays for both attack and defence.
var General = Ordering{Own: Weights{0, 1000, 40, 24, 6, 2, 1}, Enemy: Weights{0, 500, 48, 14, 4, 1, 1}}

// PushMoves is PushUnsorted with the best move first.
func (p *Position) PushMoves(o *Ordering, ownReach, enemyReach int, first board3d.Cell) []Move {
	moves := p.PushUnsorted(o, ownReach, enemyReach, first)
	slices.SortFunc(moves, func(a, b Move) int { return cmp.Compare(b.Rank, a.Rank) })
	return moves
}

// PushUnsorted ranks the free cells on lines that lack no more marks than their
// side's reach, and first, unless it is NoCell, above all. The caller must pop them.
func (p *Position) PushUnsorted(o *Ordering, ownReach, enemyReach int, first board3d.Cell) []Move {
	var worth [board3d.MaxCells]int32
	p.addWorth(&worth, p.Mover, &o.Own, ownReach)
	p.addWorth(&worth, p.Mover.Other(), &o.Enemy, enemyReach)
	if first != board3d.NoCell && p.IsFree(first) {
		worth[first] = 1 << 24
	}
	start := len(p.stack)
	for c, w := range worth[:len(p.owner)] {
		if w > 0 {
			p.stack = append(p.stack, Move{board3d.Cell(c), w*TieRange + p.ties[c]})
		}
	}
	return p.stack[start:]
}

func (p *Position) addWorth(worth *[board3d.MaxCells]int32, s Side, w *Weights, reach int) {
	for missing := 1; missing <= min(reach, p.Shape.Win()); missing++ {
		weight := w.Of(missing)
		for c := range p.Gaps(s, missing) {
			worth[c] += weight
		}
	}
}

// PopMoves frees the list that was pushed last.
func (p *Position) PopMoves(moves []Move) { p.stack = p.stack[:len(p.stack)-len(moves)] }

// AllMoves returns every free cell in order of promise: a win, a block, then the rest.
func (p *Position) AllMoves() []board3d.Cell {
	urgent, count := p.Threats(p.Mover)
	if count == 0 {
		urgent, _ = p.Threats(p.Mover.Other())
	}
	ranked := p.PushMoves(&General, p.Shape.Win(), p.Shape.Win(), urgent)
	defer p.PopMoves(ranked)
	cells, listed := make([]board3d.Cell, 0, p.Free), make([]bool, len(p.owner))
	for _, m := range ranked {
		cells, listed[m.Cell] = append(cells, m.Cell), true
	}
	for c := range board3d.Cell(len(p.owner)) {
		if p.IsFree(c) && !listed[c] {
			cells = append(cells, c)
		}
	}
	return cells
}

// ShuffleTies makes the order of equal moves depend on random.
func (p *Position) ShuffleTies(random *rand.Rand) {
	for c := range p.ties {
		p.ties[c] += random.Int32N(8)
	}
}
