package pattern

import (
	"iter"
	"math/bits"

	"tictactoe3d/board3d"
)

// The grid has a margin, so that every cell has all its neighbours.
const (
	margin = 4
	stride = board3d.MaxFlatSide + margin
	points = (board3d.MaxFlatSide+2*margin)*stride + 2*margin
)

// point is an index in the grid. No cell is point 0.
type point int16

var (
	steps   = [4]point{1, stride, stride + 1, stride - 1}
	offsets = [8]point{-4, -3, -2, -1, 1, 2, 3, 4} // in the order of the bits of neighbours
)

type square struct {
	around [4]neighbours
	makes  [2]combination // stale while the square is taken
	free   bool
}

type pointSet [(points + 63) / 64]uint64

func (s *pointSet) flip(p point) { s[p>>6] ^= 1 << (p & 63) }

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

// board is a position with its patterns. Side 0 is to move at first.
type board struct {
	*tables
	squares [points]square
	points  []point // by cell
	mover   int
	marks   int
	key     uint64
	// These cover each side's combinations on the free squares.
	value [2]int
	count [2][threatKinds]int
	where [2][threatKinds]pointSet
}

func newBoard(from *board3d.Board) *board {
	b, shape := &board{tables: sharedTables()}, from.Shape()
	for c := range board3d.Cell(shape.Cells()) {
		p := point((int(c)/shape.Side()+margin)*stride + int(c)%shape.Side() + margin)
		b.points, b.squares[p].free = append(b.points, p), true
	}
	for _, p := range b.points {
		for d, step := range steps {
			for i, offset := range offsets {
				if !b.squares[p+offset*step].free {
					b.squares[p].around[d] |= 0x101 << i
				}
			}
		}
		b.enter(p)
	}
	for c, p := range b.points {
		if mark := from.At(board3d.Cell(c)); mark != board3d.Blank {
			if b.mover = 1; mark == from.Turn() {
				b.mover = 0
			}
			b.play(p)
		}
	}
	b.mover = 0
	return b
}

func (b *board) play(p point) {
	b.squares[p].free = false
	b.tally(p, -1)
	b.toggle(p)
	b.mover ^= 1
	b.marks++
}

func (b *board) undo(p point) {
	b.marks--
	b.mover ^= 1
	b.toggle(p)
	b.enter(p)
}

// enter frees a square, and works out its combinations afresh.
func (b *board) enter(p point) {
	s := &b.squares[p]
	s.free, s.makes = true, [2]combination{}
	for d, around := range s.around {
		for side, made := range b.patterns[around] {
			s.makes[side] += combination(made) * digit[d]
		}
	}
	b.tally(p, 1)
}

func (b *board) tally(p point, sign int) {
	for side, c := range b.squares[p].makes {
		r := b.ratings[c]
		b.value[side] += sign * int(r.value)
		b.count[side][r.threat] += sign
		b.where[side][r.threat].flip(p)
	}
}

// toggle adds or removes the mover's mark on p, as its neighbours see it.
func (b *board) toggle(p point) {
	b.key ^= markKey(p, b.mover)
	for d, step := range steps {
		bit := neighbours(1) << (8 * b.mover)
		for _, offset := range &offsets {
			q := p - offset*step
			s := &b.squares[q]
			before := s.around[d]
			s.around[d] ^= bit
			if bit <<= 1; !s.free {
				continue
			}
			was, is := b.patterns[before], b.patterns[s.around[d]]
			if was[0] != is[0] {
				b.change(q, 0, (combination(is[0])-combination(was[0]))*digit[d])
			}
			if was[1] != is[1] {
				b.change(q, 1, (combination(is[1])-combination(was[1]))*digit[d])
			}
		}
	}
}

func (b *board) change(p point, side int, by combination) {
	makes := &b.squares[p].makes[side]
	was, is := b.ratings[*makes], b.ratings[*makes+by]
	*makes += by
	b.value[side] += int(is.value - was.value)
	if was.threat != is.threat {
		b.count[side][was.threat]--
		b.count[side][is.threat]++
		b.where[side][was.threat].flip(p)
		b.where[side][is.threat].flip(p)
	}
}

// markKey is a Zobrist key, mixed as in SplitMix64. The marks imply whose turn it is.
func markKey(p point, side int) uint64 {
	k := uint64(2*int(p)+side) * 0x9e3779b97f4a7c15
	k = (k ^ k>>30) * 0xbf58476d1ce4e5b9
	k = (k ^ k>>27) * 0x94d049bb133111eb
	return k ^ k>>31
}

func (b *board) rating(p point, side int) rating { return b.ratings[b.squares[p].makes[side]] }

// first returns a point on which side would make t, or 0.
func (b *board) first(side int, t threat) point {
	for p := range b.where[side][t].all() {
		return p
	}
	return 0
}
