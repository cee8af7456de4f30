package gomoku

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// Moves puts last the cells that are in line with no mark, as the search beneath leaves them out too.
func (s *Searcher) Moves(random *rand.Rand) []board3d.Cell {
	var near, apart []board3d.Cell
	for _, c := range s.Searcher.Moves(random) {
		if s.squares[s.points[c]].rated != 0 {
			near = append(near, c)
		} else {
			apart = append(apart, c)
		}
	}
	return append(near, apart...)
}

// move ranks what p makes above what it prevents, and adds its history.
func (s *Searcher) move(p point, bonus int) search.Move {
	const historyWorth = 60
	rank := 3*s.rating(p, s.Mover).value() + 2*s.rating(p, s.Mover^1).value()
	rank += historyWorth * s.history[s.Mover&1].Of(int(p)) / search.MostHistory
	return search.NewMove(int(p), int64(rank+bonus))
}

// pushMoves lists the moves that are in line with some mark.
func (s *Searcher) pushMoves() {
	n := len(s.stack)
	stack := slices.Grow(s.stack, len(s.points))[:n+len(s.points)]
	for _, p := range s.points {
		// Every move is written and only some are kept, which spares the processor a branch.
		stack[n] = s.move(p, 0)
		if s.squares[p].rated != 0 {
			n++
		}
	}
	s.stack = stack[:n]
}

// pushDefences lists what may stop the enemy's forks: a four of our own, or
// a cell of one of the enemy's fours that is in line with them all.
func (s *Searcher) pushDefences() {
	own, forks := s.making(s.Mover, four), s.making(s.Mover^1, fork)
	set := *own
	for i := range set {
		set[i] |= s.making(s.Mover^1, four)[i] | forks[i]
	}
	for p := range set.all() {
		switch {
		case forks.has(p):
			s.stack = append(s.stack, s.move(p, 100))
		case own.has(p) || inLineWithAll(p, forks):
			s.stack = append(s.stack, s.move(p, 0))
		}
	}
}

func inLineWithAll(p point, others *pointSet) bool {
	for q := range others.all() {
		if !inLine(p, q) {
			return false
		}
	}
	return true
}

// moveList sorts its moves only as far as it is asked to, as few are ever tried.
type moveList struct {
	moves  []search.Move
	sorted int // so many are in order
	strong int // and so many are better than all the rest
}

// favour raises the rank of the move on p, if it is there. No move may have been sorted yet.
func (l *moveList) favour(p point, bonus int64) {
	// The moves are listed in the order of their points.
	byPoint := func(m search.Move, place int) int { return m.Place() - place }
	if i, found := slices.BinarySearchFunc(l.moves, int(p), byPoint); found {
		l.moves[i] = search.NewMove(int(p), l.moves[i].Rank()+bonus)
	}
}

// best returns up to count moves, the best first.
func (l *moveList) best(count int) []search.Move {
	count = min(count, len(l.moves))
	for ; l.sorted < count; l.sorted++ {
		if l.sorted == l.strong {
			l.strong += bringStrongForward(l.moves[l.sorted:])
		}
		rest := l.moves[l.sorted:l.strong]
		best := slices.Index(rest, slices.Max(rest))
		rest[0], rest[best] = rest[best], rest[0]
	}
	return l.moves[:count]
}

// bringStrongForward puts first the moves that are ranked well above the mean, or else all, and counts them.
func bringStrongForward(moves []search.Move) (count int) {
	const highRank = 200 // a few urgent moves must not drag the mean up
	var total int64
	for _, m := range moves {
		total += min(m.Rank(), highRank)
	}
	least := search.NewMove(0, 2*total/int64(len(moves)))
	for i, m := range moves {
		moves[i], moves[count] = moves[count], m
		if m >= least {
			count++
		}
	}
	return cmp.Or(count, len(moves))
}

// leadsOn reports whether the mover's four on p also makes a three, from which another four can come.
func (b *board) leadsOn(p point) bool {
	c := b.crossing(p, b.marks.Mover)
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
