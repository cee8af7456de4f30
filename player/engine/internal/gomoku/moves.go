package gomoku

import (
	"slices"

	"tictactoe3d/player/engine/internal/search"
)

// move ranks what p makes above what it prevents, and adds its history.
func (s *Searcher) move(p point, bonus int) search.Move {
	const historyWorth = 60
	rank := 3*s.rating(p, s.mover).value() + 2*s.rating(p, s.mover^1).value()
	rank += historyWorth * s.history[s.mover&1].Of(int(p)) / search.MostHistory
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

// pushDefences lists what may stop a fork: a cell of one of the enemy's fours, or a four of our own.
func (s *Searcher) pushDefences() {
	set := *s.making(s.mover, four)
	for i := range set {
		set[i] |= s.making(s.mover^1, four)[i] | s.making(s.mover^1, fork)[i]
	}
	for p := range set.all() {
		bonus := 0
		if s.rating(p, s.mover^1).threat() == fork {
			bonus = 100
		}
		s.stack = append(s.stack, s.move(p, bonus))
	}
}

// moveList sorts its moves only as far as it is asked to, as few are ever tried.
type moveList struct {
	moves  []search.Move
	sorted int
}

// promote makes the move on a place the best, if it is there.
func (l *moveList) promote(place int) {
	for i, m := range l.moves {
		if m.Place() == place {
			l.moves[i] = search.NewMove(place, search.Urgent)
			return
		}
	}
}

// best returns up to count moves, the best first.
func (l *moveList) best(count int) []search.Move {
	count = min(count, len(l.moves))
	for ; l.sorted < count; l.sorted++ {
		rest := l.moves[l.sorted:]
		best := slices.Index(rest, slices.Max(rest))
		rest[0], rest[best] = rest[best], rest[0]
	}
	return l.moves[:count]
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
