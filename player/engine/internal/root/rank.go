package root

import (
	"cmp"
	"slices"

	"tictactoe3d/player/engine/internal/search"
)

// Rank brings the best-looking contender to the front, and checks it as the plan says.
// It stops early if a proof or the lack of a choice settles the move.
func (s *Search) Rank() {
	check := s.plan.Check
	if s.Range().Low >= 0 {
		// A move that is proved not to lose gives way only to one with as good a proof.
		check = 50
	}
	s.Share(100-check, func() { s.deepen(s.Free, s.plan.Check) })
	if check > 0 {
		s.Check()
	}
}

// Check tries to prove the verdict of the contender that looks best, and of the next if that one loses.
func (s *Search) Check() {
	if !s.settled() {
		s.checkBest()
	}
}

// Deepen is Rank to a limited depth, with no checks.
func (s *Search) Deepen(depth int) { s.deepen(depth, 0) }

// settled reports that no search could change the choice of move.
func (s *Search) settled() bool {
	r := s.Range()
	return r.Exact() || (r.Low > 0 && !s.countsLines) || len(s.Contenders()) == 1
}

func (s *Search) deepen(most int, checkPercent int64) {
	for depth := 1; depth <= most && !s.Spent && !s.settled(); depth++ {
		began := s.Nodes
		best := s.rankAt(depth)
		if s.Spent || best > search.Seen || best < -search.Seen {
			return
		}
		s.UpTo((s.Nodes-began)*checkPercent/100, s.Check)
	}
}

// convincingDepth is the depth of search that a move must survive, if it did not look likely at first.
const convincingDepth = 4

// rankAt searches the contenders to one depth, and returns the best estimate. Those that it
// has seen to lose at a lesser depth are searched only if all the others lose too.
func (s *Search) rankAt(depth int) (best int) {
	best = -search.Infinity
	tried := 0
	for _, m := range s.Contenders() {
		if best >= -search.Seen && (tried >= s.plan.Width || m.SeenToLose()) {
			break
		}
		estimate := Ask(s.Team, func(e search.Searcher) int { return e.Estimate(m.Cell, tried, depth, best) })
		if s.Spent {
			break
		}
		m.Estimate, m.Range = estimate, s.possible(m.Learn(estimate, best))
		if !m.SeenToLose() {
			m.likely = m.likely || depth >= convincingDepth
			tried++
		}
		if estimate > best {
			best = estimate
			s.bringToFront(m)
		}
	}
	s.putLossesLast()
	return best
}

// Resisting is Best, unless the likely moves have all been found to lose and the time ran out among the
// unlikely ones. Those almost surely lose sooner, so it then takes the likely one that holds longest.
func (s *Search) Resisting() *Move {
	best := s.Best()
	if s.Range().Exact() && best.Low < 0 {
		// Of the moves that lose as slowly, a likely one at least looks like a defence.
		if i := slices.IndexFunc(s.Moves, func(m *Move) bool { return m.likely && m.Low == best.Low }); i >= 0 {
			return s.Moves[i]
		}
	}
	if best.likely || best.Low >= 0 || best.SeenToWin() || s.settled() {
		return best
	}
	atMost := func(m *Move) int {
		if m.High < 0 {
			return min(m.Estimate, search.SeenEnd(m.High))
		}
		return m.Estimate
	}
	likely := slices.DeleteFunc(slices.Clone(s.Moves), func(m *Move) bool { return !m.likely })
	return slices.MaxFunc(likely, func(m, n *Move) int { return cmp.Compare(atMost(m), atMost(n)) })
}

// SeenToLose reports that a selective search has seen the move lose, which need not be a proof.
func (m *Move) SeenToLose() bool { return m.Estimate < -search.Seen }

// putLossesLast moves those that are seen to lose behind the others.
func (s *Search) putLossesLast() {
	var hopeful, lost []*Move
	for _, m := range s.Moves {
		if m.SeenToLose() {
			lost = append(lost, m)
		} else {
			hopeful = append(hopeful, m)
		}
	}
	s.Moves = append(hopeful, lost...)
}

// Veto keeps the order of the contenders, but passes over those at the front that a search of that depth sees lose.
func (s *Search) Veto(depth int) {
	for _, m := range s.Contenders() {
		estimate := Ask(s.Team, func(e search.Searcher) int { return e.Estimate(m.Cell, 1, depth, -search.Seen-1) })
		if s.Spent {
			break
		}
		m.Estimate = estimate
		if !m.SeenToLose() {
			break
		}
	}
	s.putLossesLast()
}

// SeenToWin is SeenToLose for a win.
func (m *Move) SeenToWin() bool { return m.Estimate > search.Seen }

// Estimate is Deepen for the sake of the position's estimate, so it goes on even when there is no choice of move.
func (s *Search) Estimate() int {
	for depth := 1; depth <= s.Free && !s.Spent && !s.Range().Decided(); depth++ {
		if best := s.rankAt(depth); best > search.Seen || best < -search.Seen {
			break
		}
	}
	switch r := s.Range(); {
	case r.High < 0:
		return search.SureEnd(r.High)
	case r.Decided():
		return search.SureEnd(r.Low)
	}
	return s.Contenders()[0].Estimate
}
