package gomoku

import (
	"iter"
	"math/bits"
	"slices"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/general"
)

// The grid has a margin, so that every cell has all its neighbours.
const (
	margin = 4
	stride = board3d.MaxFlatSide + margin
	points = (board3d.MaxFlatSide+2*margin)*stride + 2*margin
)

const sides = general.Side(2)

// point is an index in the grid. No cell is point 0.
type point int16

var (
	steps   = [4]point{1, stride, stride + 1, stride - 1}
	offsets = [8]point{-4, -3, -2, -1, 1, 2, 3, 4} // in the order of the bits of neighbours
)

// square is what either side would make by playing on a point.
type square struct {
	around [4]neighbours
	makes  pair[combination]
	rated  pair[rating]
}

// closed is a square that is taken or off the board. Walled in, it makes nothing
// whatever is played near it, so no loop need test for it.
var closed = square{around: [4]neighbours{walls, walls, walls, walls}}

type pointSet [(points + 63) / 64]uint64

func (s *pointSet) flip(p point) { s[p>>6] ^= 1 << (p & 63) }

func (s *pointSet) has(p point) bool { return s[p>>6]>>(p&63)&1 != 0 }

// all yields the points, and allows changes that are undone before the next.
func (s *pointSet) all() iter.Seq[point] {
	return func(yield func(point) bool) {
		for i := range s {
			for word := s[i]; word != 0; word &= word - 1 {
				if !yield(point(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// totals cover each side's combinations on all the squares.
type totals struct {
	shares [2]share
	count  [2][threatKinds]int16           // true from doubleThree up
	where  [2][threatKinds - four]pointSet // from four up
}

// saved is what a mark replaced, which is much cheaper to put back than to work out again.
type saved struct {
	totals totals
	square square
	lines  [len(steps)][len(offsets)]square
}

// board is the [general.Position] of five in a row: the marks, with their patterns.
type board struct {
	*tables
	totals
	marks      general.Marks
	evaluation *Evaluation

	squares [points]square
	points  []point // by cell
	cells   [points]board3d.Cell
	earlier []saved      // one for each play
	open    []lineCounts // one more for each Play
}

func newBoard(from *board3d.Board, evaluation *Evaluation) *board {
	b := new(*emptyBoard(from.Shape()))
	b.marks, b.evaluation = general.NewMarks(from.Shape()), evaluation
	lines := len(from.Shape().Lines())
	b.open = []lineCounts{{{5: lines}, {5: lines}}}
	general.SetUp(withoutUndo{b}, from)
	return b
}

// withoutUndo plays marks that are never taken back. Saving what they replace would cost more than many a search.
type withoutUndo struct{ *board }

func (b withoutUndo) Play(c board3d.Cell) {
	b.board.Play(c)
	b.earlier, b.open = b.earlier[:0], append(b.open[:0], b.open[1])
}

var emptyBoards sync.Map // *board3d.Shape → *board

// emptyBoard returns the squares of a shape. They are worked out once, as a copy is much cheaper.
func emptyBoard(shape *board3d.Shape) *board {
	if known, ok := emptyBoards.Load(shape); ok {
		return known.(*board)
	}
	b := &board{tables: sharedTables()}
	for p := range b.squares {
		b.squares[p] = closed
	}
	for c := range shape.Cells() {
		p := point((c/shape.Width()+margin)*stride + c%shape.Width() + margin)
		b.points, b.squares[p] = append(b.points, p), square{}
		b.cells[p] = board3d.Cell(c)
	}
	for _, p := range b.points {
		for d, step := range steps {
			for i, offset := range offsets {
				if b.squares[p+offset*step] == closed {
					b.squares[p].around[d] |= 0x101 << i
				}
			}
		}
	}
	emptyBoards.Store(shape, b)
	return b
}

// play is Play without the counts of open lines, which no estimate needs.
func (b *board) play(p point) {
	n := len(b.earlier)
	b.earlier = slices.Grow(b.earlier, 1)[:n+1] // unlike append, this need not clear it
	before := &b.earlier[n]
	before.totals, before.square = b.totals, b.squares[p]
	b.squares[p] = closed
	for side := range sides {
		b.shares[side] -= b.evaluation.share(before.square.makes, before.square.rated, side)
	}
	b.recount(p, before.square.rated)
	var changed uint32
	for d := range steps {
		changed |= b.markLine(p, d, &before.lines[d]) << (8 * d)
	}
	for ; changed != 0; changed &= changed - 1 {
		n := uint(bits.TrailingZeros32(changed))
		b.recount(p+offsets[n%8]*steps[n/8], before.lines[n/8][n%8].rated)
	}
	b.marks.Add(b.cells[p])
}

// markLine shows the mover's mark on p to its neighbours in one direction, and returns a bit
// for each whose threats have changed. Most of a search is spent here, so it has no branch
// that depends on the position.
func (b *board) markLine(p point, direction int, before *[len(offsets)]square) (changed uint32) {
	t, e, step := b.tables, b.evaluation, steps[direction]
	mark := neighbours(1) << (8 * b.marks.Mover & 8)
	share0, share1 := b.shares[0], b.shares[1]
	for i, q := len(offsets)-1, p+margin*step; i >= 0; i, q, mark = i-1, q-step, mark<<1 {
		if q == p {
			q -= step
		}
		s := &b.squares[q]
		before[i] = *s
		around, was := s.around[direction], s.makes
		is := was + t.codes[around|mark] - t.codes[around]
		rated := pairOf(t.ratings[is.of(0)%combinations], t.ratings[is.of(1)%combinations])
		share0 += e.share(is, rated, 0) - e.share(was, s.rated, 0)
		share1 += e.share(is, rated, 1) - e.share(was, s.rated, 1)
		differs := uint32(0)
		if (rated^s.rated)&bothThreats != 0 {
			differs = 1
		}
		changed = changed<<1 | differs
		s.around[direction], s.makes, s.rated = around|mark, is, rated
	}
	b.shares[0], b.shares[1] = share0, share1
	return changed
}

// recount brings the totals of threats up to date with p.
func (b *board) recount(p point, before pair[rating]) {
	for side := range sides {
		was, is := before.of(side).threat(), b.rating(p, side).threat()
		b.count[side][was]--
		b.count[side][is]++
		if was >= four {
			b.making(side, was).flip(p)
		}
		if is >= four {
			b.making(side, is).flip(p)
		}
	}
}

func (b *board) undo() {
	p := b.points[b.marks.TakeBack()]
	before := &b.earlier[len(b.earlier)-1]
	b.earlier = b.earlier[:len(b.earlier)-1]
	b.totals, b.squares[p] = before.totals, before.square
	for d, step := range &steps {
		line := &before.lines[d]
		for i := range point(margin) {
			b.squares[p-(margin-i)*step] = line[i]
			b.squares[p+(i+1)*step] = line[margin+i]
		}
	}
}

func (b *board) rating(p point, side general.Side) rating { return b.squares[p].rated.of(side) }

func (b *board) crossing(p point, side general.Side) (c crossing) {
	for d, around := range b.squares[p].around {
		c[d] = b.patterns[around][side]
	}
	return c
}

// making returns the points on which side would make t, which must be a four or better.
func (b *board) making(side general.Side, t threat) *pointSet { return &b.where[side][t-four] }

// first returns one of those points, or 0.
func (b *board) first(side general.Side, t threat) point {
	for p := range b.making(side, t).all() {
		return p
	}
	return 0
}
