package pattern

type move struct {
	point point
	rank  int16
}

// rank counts what a move makes above what it prevents.
func (s *Search) rank(p point) int16 {
	return 3*s.rating(p, s.mover).value + 2*s.rating(p, s.mover^1).value
}

// pushMoves lists the moves that are in line with some mark.
func (s *Search) pushMoves() {
	for _, p := range s.points {
		if !s.squares[p].free {
			continue
		}
		if rank := s.rank(p); rank > 0 {
			s.stack = append(s.stack, move{p, rank})
		}
	}
}

// pushDefences lists what may stop a fork: a cell of one of the enemy's fours, or a four of our own.
func (s *Search) pushDefences() {
	set := s.where[s.mover][four]
	for i := range set {
		set[i] |= s.where[s.mover^1][four][i] | s.where[s.mover^1][fork][i]
	}
	for p := range set.all() {
		rank := s.rank(p)
		if s.rating(p, s.mover^1).threat == fork {
			rank += 100
		}
		s.stack = append(s.stack, move{p, rank})
	}
}

// takeBest brings first, or else the highest ranked, to the front, and returns it.
// Few of the moves are ever tried, so this is cheaper than sorting.
func takeBest(moves []move, first point) point {
	best := 0
	for i, m := range moves {
		if m.point == first {
			best = i
			break
		}
		if m.rank > moves[best].rank {
			best = i
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
	return moves[0].point
}

// leadsOn reports whether the mover's four on p also makes a three, from which another four can come.
func (b *board) leadsOn(p point) bool {
	for _, around := range b.squares[p].around {
		if made := b.patterns[around][b.mover]; made == closedThree || made == openThree {
			return true
		}
	}
	return false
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
