package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/gravity"
	"tictactoe3d/player/search/internal/mostlines"
	"tictactoe3d/player/search/internal/root"
	"tictactoe3d/player/search/internal/threats"
)

// orderingNodes is the most that is spent on ordering the moves before a proof.
const orderingNodes = 2000

// variant is the searcher for gravity and most lines.
type variant struct {
	board  *board3d.Board
	budget *budget.Budget
	random *rand.Rand // nil unless the move may vary
	free   int        // the number of empty cells
	engine root.Engine
	// byThreats finds nothing under most lines, where no threat forces a reply.
	byThreats threats.Search
}

func newVariant(ctx context.Context, b *board3d.Board, limits Limits, random *rand.Rand) *variant {
	v := &variant{board: b, free: len(b.Free()), budget: budget.New(ctx, limits.Nodes, limits.Time), random: random}
	if v.countsLines() {
		v.engine = mostlines.New(b, v.budget)
		v.byThreats = func(int) []board3d.Cell { return nil }
	} else {
		e := gravity.New(b, v.budget)
		v.engine = e
		v.byThreats = e.ThreatWin
	}
	return v
}

func (v *variant) countsLines() bool { return v.board.Shape().Rules().MostLines }

// among begins a search of moves, and puts them in a first order.
func (v *variant) among(moves []board3d.Cell) *root.Search {
	s := root.New(v.engine, v.free, v.budget, moves, v.random)
	v.budget.Share(20, func() { v.budget.UpTo(orderingNodes, s.Rank) })
	return s
}

func (v *variant) prove(s *root.Search, done func() bool) {
	if v.countsLines() {
		s.ProveInOrder(done)
	} else {
		s.ProveInRounds(done)
	}
}

func (v *variant) solveBest() Report {
	s := v.among(v.board.Legal())
	v.budget.Share(80, func() { v.prove(s, func() bool { return false }) })
	v.rankIfOpen(s)
	return v.report(s)
}

func (v *variant) solveAll(progress func([]MoveValue)) Report {
	s := v.among(v.board.Legal())
	var shown []MoveValue
	show := func() {
		if values := v.values(s); progress != nil && !slices.Equal(values, shown) {
			shown = values
			progress(slices.Clone(values))
		}
	}
	v.budget.Share(85, func() { s.ProveAll(-root.Infinity, show) })
	v.rankIfOpen(s)
	show()
	report := v.report(s)
	report.All = v.values(s)
	return report
}

// chooseMove gives proof the larger share only where it is within reach.
func (v *variant) chooseMove() Report {
	s, share := v.among(v.board.Legal()), int64(10)
	if v.free <= provableCells {
		share = 60
	}
	v.budget.Share(share, func() { v.prove(s, func() bool { return !Exact(v.board.Shape()) && len(s.Candidates()) == 1 }) })
	if !s.Range().Exact() {
		v.rankIfOpen(s)
		return v.report(s)
	}
	equals := v.bestMoves(s)
	report := v.report(s)
	report.Move = equals[v.random.IntN(len(equals))]
	if blocks := v.board.Threats(v.board.Turn().Other()); !v.countsLines() && report.Verdict == Loss && len(blocks) > 0 {
		report.Move = blocks[v.random.IntN(len(blocks))] // though it is too late
	}
	return report
}

// bestMoves returns, in order, the moves that it can prove to keep s's score, which must be exact.
func (v *variant) bestMoves(s *root.Search) (best []board3d.Cell) {
	score := s.Range().Low
	v.budget.Share(50, func() { s.ProveAll(score-1, func() {}) })
	for _, m := range s.Moves {
		if m.Low == score {
			best = append(best, m.Cell)
		}
	}
	slices.Sort(best)
	return best
}

// rankIfOpen spends what is left on an estimate, unless proof has picked the move.
// A move that is proved not to lose gives way only to one with as good a proof.
func (v *variant) rankIfOpen(s *root.Search) {
	switch r := s.Range(); {
	case r.Exact() || (r.Low > 0 && !v.countsLines()):
	case r.Low < 0:
		s.Rank()
	default:
		v.budget.Share(50, s.Rank)
		s.ProveFirst()
	}
}

func (v *variant) promising(moves []board3d.Cell, count int) (best []board3d.Cell) {
	left := slices.Clone(moves)
	for ; count > 0 && len(left) > 0; count-- {
		s := root.New(v.engine, v.free, v.budget, left, nil)
		v.budget.Share(100/int64(count), s.Rank)
		next := s.Best().Cell
		best, left = append(best, next), slices.DeleteFunc(left, func(c board3d.Cell) bool { return c == next })
	}
	return best
}

func (v *variant) winsWithin(moves int) (wins, finished bool) {
	spare := v.free - (2*min(moves, v.free) - 1) // the cells left after that many moves
	switch {
	case !v.countsLines():
		wins = v.engine.Reaches(max(spare, 0) + 1)
	case spare <= 1: // the enemy may be the one to fill the board
		wins = v.engine.Reaches(1)
	}
	return wins && !v.budget.Spent, !v.budget.Spent
}

func (v *variant) threatWin(moves int) (line []board3d.Cell, finished bool) {
	line = v.byThreats.Shortest(min(moves, (v.free+1)/2))
	return line, !v.budget.Spent
}

func (v *variant) report(s *root.Search) Report {
	return Report{MoveValue: MoveValue{s.Best().Cell, v.value(s.Range())}, Nodes: v.budget.Nodes}
}

func (v *variant) values(s *root.Search) (values []MoveValue) {
	for _, m := range s.Moves {
		values = append(values, MoveValue{m.Cell, v.value(m.Range)})
	}
	slices.SortFunc(values, func(m, n MoveValue) int { return cmp.Compare(m.Move, n.Move) })
	return values
}

func (v *variant) value(r root.Range) Value {
	value, score := Value{Verdict: Win, Plies: v.free, Shortest: r.Exact()}, r.Low
	switch {
	case !r.Decided():
		return Value{}
	case r.High < 0:
		value.Verdict, score = Loss, r.High
	case r.High == 0:
		return Value{Verdict: Draw, Shortest: true}
	}
	if v.countsLines() {
		value.Lead = score
	} else {
		value.Plies -= max(score, -score) - 1
	}
	return value
}
