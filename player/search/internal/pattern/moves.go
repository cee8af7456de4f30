package pattern

import (
	"iter"
	"math"
	"slices"
)

// move is a point below its rank, so that the greatest is the most promising.
type move int32

func (m move) point() point { return point(m) }

// move ranks what p makes above what it prevents.
func (b *board) move(p point) move {
	return move(3*b.rating(p, b.mover).value()+2*b.rating(p, b.mover^1).value())<<16 | move(p)
}

// pushMoves lists the moves that are in line with some mark.
func (s *Search) pushMoves() {
	n := len(s.stack)
	stack := slices.Grow(s.stack, len(s.points))[:n+len(s.points)]
	for _, p := range s.points {
		m := s.move(p)
		if stack[n] = m; m >= 1<<16 {
			n++
		}
	}
	s.stack = stack[:n]
}

// pushDefences lists what may stop a fork: a cell of one of the enemy's fours, or a four of our own.
func (s *Search) pushDefences() {
	set := *s.making(s.mover, four)
	for i := range set {
		set[i] |= s.making(s.mover^1, four)[i] | s.making(s.mover^1, fork)[i]
	}
	for p := range set.all() {
		m := s.move(p)
		if s.rating(p, s.mover^1).threat() == fork {
			m += 100 << 16
		}
		s.stack = append(s.stack, m)
	}
}

// inOrder yields first, unless it is 0, and then the other moves from the best down.
// Few are ever tried, so finding each is cheaper than sorting.
func inOrder(moves []move, first point) iter.Seq[point] {
	return func(yield func(point) bool) {
		if first != 0 && !yield(first) {
			return
		}
		last := move(math.MaxInt32)
		for range moves {
			if last = bestBelow(moves, last); last.point() != first && !yield(last.point()) {
				return
			}
		}
	}
}

func bestBelow(moves []move, limit move) move {
	gap := uint32(math.MaxUint32)
	for _, m := range moves {
		gap = min(gap, uint32(limit-1-m)) // those not below wrap round to large gaps
	}
	return limit - 1 - move(gap)
}

// leadsOn reports whether the mover's four on p also makes a three, from which another four can come.
func (b *board) leadsOn(p point) bool {
	c := b.crossing(p, b.mover)
	return slices.Contains(c[:], closedThree) || slices.Contains(c[:], openThree)
}

// inLine reports whether some line of five could hold both points.
func inLine(p, q point) bool {
	apart := max(p-q, q-p)
	for _, step := range steps {
		if apart <= 4*step && apart%step == 0 {
			return true
		}
	}
	return false
}
