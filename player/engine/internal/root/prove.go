package root

import (
	"slices"

	"tictactoe3d/player/engine/internal/search"
)

// A proof goes in rounds, each longer than the last. Every open question gets a turn in each round, so that
// a hard one cannot starve an easy one. The table carries a question's work from one round to the next.
const firstRound = 16

// likely is an estimate beyond which one verdict is likelier than the other.
const likely = search.Point / 16

// likelierWeight is how many times more work the likelier verdict gets than the other.
const likelierWeight = 12

// seenWinWeight is how many times more work a move gets than the whole position, once it has been seen to win.
const seenWinWeight = 4

// anyScore is a floor that lets every score count.
const anyScore = -search.Infinity

// Prove works on the position's score until that is exact, done reports true, or the clock is spent.
// Another call carries on.
func (s *Search) Prove(done func() bool) {
	for !s.Range().Exact() && !done() && !s.Spent {
		s.shortcutWhole(s.round * s.plan.Shortcuts)
		s.UpTo(s.round*s.plan.Ranking, func() { s.Deepen(s.Free) })
		if first := s.Moves[0]; first.SeenToWin() && !first.Decided() {
			s.shortcutMove(first, seenWinWeight*s.round*s.plan.Shortcuts)
		}
		s.narrow(s.Moves, anyScore, s.round)
		if !s.Spent {
			s.round *= 2
		}
	}
}

// ProveEach works on every move whose score may be above floor, and calls progress after each round.
func (s *Search) ProveEach(floor int, progress func()) {
	open := func(m *Move) bool { return m.High > max(m.Low, floor) }
	for round := int64(firstRound); slices.ContainsFunc(s.Moves, open) && !s.Spent; round *= 2 {
		for _, m := range s.Moves {
			if open(m) {
				s.shortcutMove(m, round*s.plan.Shortcuts)
				s.narrow([]*Move{m}, floor, round)
			}
		}
		progress()
	}
}

// checkBest works on the verdict of the contender that looks best. If that is proved to lose, the next gets its turn.
func (s *Search) checkBest() {
	for round := int64(firstRound); !s.Spent; round *= 2 {
		m := s.Contenders()[0]
		if m.Decided() {
			return
		}
		s.shortcutMove(m, round*s.plan.Shortcuts)
		s.narrow([]*Move{m}, anyScore, round)
		if m.High < 0 {
			round = firstRound / 2
		}
	}
}

// shortcutWhole tries the engine's short cuts on the position itself.
func (s *Search) shortcutWhole(nodes int64) {
	known := s.Range()
	s.UpTo(nodes, func() {
		proof := Ask(s.Team, func(e search.Searcher) search.Proof { return e.Shortcut(known) })
		for _, m := range s.Moves {
			m.High = min(m.High, proof.High)
			if slices.Contains(proof.Moves, m.Cell) {
				m.Low = max(m.Low, proof.Low)
			}
			m.Range = s.possible(m.Range)
		}
	})
}

// shortcutMove tries them on the position after m.
func (s *Search) shortcutMove(m *Move, nodes int64) {
	s.UpTo(nodes, func() {
		reply := Ask(s.Team, func(e search.Searcher) search.Range {
			e.Play(m.Cell)
			defer e.Undo()
			return e.Shortcut(m.Opposite()).Range
		})
		m.Range = s.possible(m.And(reply.Opposite()))
	})
}

// narrow gives one round to the best score among moves. Scores up to floor need not be told apart.
func (s *Search) narrow(moves []*Move, floor int, round int64) {
	// turn asks about one target after another, for as long as next has one that is still open.
	turn := func(share int64, next func(search.Range) (target int, wanted bool)) {
		s.UpTo(share*round, func() {
			for !s.Spent {
				r := rangeOf(moves)
				r.Low = min(max(r.Low, floor), r.High)
				target, wanted := next(r)
				if !wanted || r.Settles(target) {
					return
				}
				s.askAny(moves, target)
			}
		})
	}
	turn(s.plan.Soonest, func(r search.Range) (int, bool) { return r.High, r.High > 0 })
	turn(s.plan.Soonest, func(r search.Range) (int, bool) { return r.Low + 1, r.Low < 0 })
	// The likelier verdict gets more of the time, as proving it answers the other question too.
	winShare, lossShare := s.plan.Verdict, s.plan.Verdict
	switch estimate := moves[0].Estimate; {
	case estimate > likely:
		winShare *= likelierWeight
	case estimate < -likely:
		lossShare *= likelierWeight
	}
	turn(winShare, func(search.Range) (int, bool) { return 1, true })
	turn(lossShare, func(search.Range) (int, bool) { return 0, true })
	turn(s.plan.Margin, func(r search.Range) (int, bool) { return r.Low + 1, r.Low > 0 })
	turn(s.plan.Margin, func(r search.Range) (int, bool) { return r.High, r.High < 0 })
}

// askAny finds out whether any of moves reaches target.
func (s *Search) askAny(moves []*Move, target int) {
	for _, m := range moves {
		if m.High >= target {
			s.ask(m, target)
		}
		if m.Low >= target || s.Spent {
			return
		}
	}
}

// ask finds out whether m reaches target: it does unless the enemy can then hold it lower.
func (s *Search) ask(m *Move, target int) {
	held := Ask(s.Team, func(e search.Searcher) bool {
		e.Play(m.Cell)
		defer e.Undo()
		return e.Reaches(1 - target)
	})
	if !s.Spent {
		m.Range = s.possible(m.With(target, !held))
	}
}
