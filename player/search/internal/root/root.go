// Package root shares a search among the moves of one position, for the engines
// whose positions have a whole number as their score.
package root

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
)

// An estimate lies within ±Sure, unless it is a proof: then it is Sure plus a
// score that the mover reaches, or the negative of that for the enemy.
const (
	Sure     = 30_000
	Infinity = math.MaxInt16
)

// Range is what is proved of a score, which is above zero for a win and below for a loss.
type Range struct{ Low, High int }

// Exact reports that the score is known.
func (r Range) Exact() bool { return r.Low == r.High }

// Decided reports that the verdict is known.
func (r Range) Decided() bool { return r.Low > 0 || r.High < 0 || r.Exact() }

// Opposite returns the range as the other side sees it.
func (r Range) Opposite() Range { return Range{-r.High, -r.Low} }

// NextTarget returns the score to ask about next, at most enough: first those that
// give the verdict, and then outwards from them.
func (r Range) NextTarget(enough int) int { return max(r.Low+1, min(r.High, enough, 0)) }

// Learn takes what it can from an estimate made between alpha and beta.
func (r *Range) Learn(estimate, alpha, beta int) {
	if estimate > Sure && estimate > alpha {
		r.Low = max(r.Low, estimate-Sure)
	} else if estimate < -Sure && estimate < beta {
		r.High = min(r.High, estimate+Sure)
	}
}

// Position is what the root needs of an engine's board.
type Position interface {
	Play(c board3d.Cell)
	Undo()
	// Promise guesses how good a legal move is, without a search.
	Promise(c board3d.Cell) int
}

// Engine searches its position as it stands at each call, for the side to move, and leaves it so.
type Engine interface {
	Position() Position
	// Range returns what is known without a search. The game may be over.
	Range() Range
	// Reaches reports whether the mover can force a score of at least target.
	Reaches(target int) bool
	// Narrow spends a few times nodes on r. Scores from enough upwards need not be told apart.
	Narrow(r *Range, enough int, nodes int64)
	// Estimate is a fail-soft alpha-beta search. The game may be over.
	Estimate(depth, alpha, beta int) int
}

// Move is a legal move, and its score for the side that makes it.
type Move struct {
	Cell board3d.Cell
	Range
}

// Search holds what is known of each move.
type Search struct {
	Moves  []*Move // those that look best first
	pos    Position
	free   int // the number of empty cells
	budget *budget.Budget
	engine Engine
}

// New returns a search among moves, on a board with that many empty cells. Unless random is
// nil, it orders the moves that look alike.
func New(engine Engine, free int, b *budget.Budget, moves []board3d.Cell, random *rand.Rand) *Search {
	p := engine.Position()
	s := &Search{pos: p, free: free, budget: b, engine: engine}
	for _, c := range moves {
		p.Play(c)
		s.Moves = append(s.Moves, &Move{c, engine.Range().Opposite()})
		p.Undo()
	}
	if random != nil {
		random.Shuffle(len(s.Moves), func(i, j int) { s.Moves[i], s.Moves[j] = s.Moves[j], s.Moves[i] })
	}
	slices.SortStableFunc(s.Moves, func(m, n *Move) int { return cmp.Compare(p.Promise(n.Cell), p.Promise(m.Cell)) })
	return s
}

// Range returns what is proved of the position.
func (s *Search) Range() Range {
	r := s.Moves[0].Range
	for _, m := range s.Moves {
		r = Range{max(r.Low, m.Low), max(r.High, m.High)}
	}
	return r
}

// Candidates returns the moves that are not proved to be outdone, those that look best first.
func (s *Search) Candidates() []*Move {
	low := s.Range().Low
	return slices.DeleteFunc(slices.Clone(s.Moves), func(m *Move) bool { return m.High <= low && m.Low < low })
}

// contenders are the candidates that are not proved to lose, unless all are.
func (s *Search) contenders() []*Move {
	hope := s.Range().High >= 0
	return slices.DeleteFunc(s.Candidates(), func(m *Move) bool { return hope && m.High < 0 })
}

// Best returns the move with the best proof if that avoids a loss, or else the contender that looks best.
func (s *Search) Best() *Move {
	if low := s.Range().Low; low >= 0 {
		return s.Moves[slices.IndexFunc(s.Moves, func(m *Move) bool { return m.Low == low })]
	}
	return s.contenders()[0]
}

// firstRound is the positions that a move gets before any gets more.
const firstRound = 64

// ProveInOrder is MTD(f): it asks of one move after another whether it reaches a
// target, and then moves the target. It suits moves that are all about as hard to
// prove. It ends once the position's score is exact, done reports true, or the budget is spent.
func (s *Search) ProveInOrder(done func() bool) {
	for !s.Range().Exact() && !done() && !s.budget.Spent {
		target := s.Range().NextTarget(Infinity)
		m := s.Moves[slices.IndexFunc(s.Moves, func(m *Move) bool { return m.High >= target })]
		s.pos.Play(m.Cell)
		refuted := s.engine.Reaches(1 - target)
		s.pos.Undo()
		switch {
		case s.budget.Spent:
		case refuted:
			m.High = target - 1
		default:
			m.Low = target
		}
	}
}

// ProveInRounds ends as ProveInOrder does. It gives each move that may be best an
// equal turn, so that a hard one cannot hide a short win.
func (s *Search) ProveInRounds(done func() bool) {
	for nodes := int64(firstRound); !s.Range().Exact() && !done() && !s.budget.Spent; nodes *= 2 {
		for _, m := range s.Moves {
			s.narrow(m, s.Range().Low, nodes)
		}
	}
}

// ProveAll narrows every move whose score may be above floor, and calls progress after each round.
func (s *Search) ProveAll(floor int, progress func()) {
	open := func(m *Move) bool { return m.High > max(m.Low, floor) }
	for nodes := int64(firstRound); slices.ContainsFunc(s.Moves, open) && !s.budget.Spent; nodes *= 2 {
		for _, m := range s.Moves {
			s.narrow(m, floor, nodes)
		}
		progress()
	}
}

// ProveFirst narrows the contender that looks best.
func (s *Search) ProveFirst() {
	m := s.contenders()[0]
	for nodes := int64(firstRound); !m.Exact() && !s.budget.Spent; nodes *= 2 {
		s.narrow(m, -Infinity, nodes)
	}
}

func (s *Search) narrow(m *Move, floor int, nodes int64) {
	if m.High <= max(m.Low, floor) || s.budget.Spent {
		return
	}
	reply := m.Opposite()
	s.pos.Play(m.Cell)
	s.engine.Narrow(&reply, -floor, nodes)
	s.pos.Undo()
	m.Range = reply.Opposite()
}

// Rank deepens a search of the contenders, and brings the best to the front. It
// stops at a proved verdict, or when there is no choice left.
func (s *Search) Rank() {
	decided := s.Range().Decided()
	for depth := 0; depth < s.free && !s.budget.Spent && s.Range().Decided() == decided; depth++ {
		moves, alpha := s.contenders(), -Infinity
		if len(moves) == 1 {
			return
		}
		for _, m := range moves {
			if estimate := s.estimate(m, depth, alpha); estimate > alpha && !s.budget.Spent {
				at := slices.Index(s.Moves, m)
				alpha, s.Moves = estimate, slices.Insert(slices.Delete(s.Moves, at, at+1), 0, m)
			}
		}
	}
}

// estimate is exact if it is above alpha. It tries a null window first.
func (s *Search) estimate(m *Move, depth, alpha int) (estimate int) {
	s.pos.Play(m.Cell)
	defer s.pos.Undo()
	if alpha > -Infinity {
		estimate = -s.engine.Estimate(depth, -alpha-1, -alpha)
	}
	if alpha == -Infinity || estimate > alpha {
		estimate = -s.engine.Estimate(depth, -Infinity, -alpha)
	}
	if !s.budget.Spent {
		m.Learn(estimate, alpha, Infinity)
	}
	return estimate
}
