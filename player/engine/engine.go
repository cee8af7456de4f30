// Package engine finds the truth about a position where it can, and a good move where it cannot.
//
// Every function takes a board on which the game is not over, and returns
// promptly, with what it has, once its context ends.
package engine

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/root"
	"tictactoe3d/player/engine/internal/search"
)

// Limits bound a search. A zero field sets no bound.
type Limits struct {
	Time time.Duration
	// Nodes is a count of positions. A search with such a limit uses one thread and an empty
	// table, so with no other limit it gives the same answer on every machine.
	Nodes   int64
	Threads int
	// Memory is in bytes. It can only lower the engine's own limit.
	Memory int
}

// MoveValue is a move and what it leads to, counted from before the move.
type MoveValue struct {
	Move board3d.Cell
	Value
}

// Report is a search's answer: a best move, always legal, and the position's value.
type Report struct {
	MoveValue
	Nodes int64       // positions entered
	All   []MoveValue // every legal square in order; filled by SolveAll only
}

// proofShare is the percentage of a solve that goes on proof before any goes on a move to suggest.
const proofShare = 92

func never() bool { return false }

// Solve proves what it can about b.
func Solve(ctx context.Context, b board3d.Board, limits Limits) Report {
	s := newSearch(ctx, &b, limits, nil)
	s.Share(proofShare, func() { s.Prove(never) })
	s.Rank()
	s.Prove(never)
	return report(&b, s)
}

// SolveAll is Solve, and also values every legal square. If progress is not nil
// it is given the values so far, which it may keep, each time they have grown.
func SolveAll(ctx context.Context, b board3d.Board, limits Limits, progress func([]MoveValue)) Report {
	s := newSearch(ctx, &b, limits, nil)
	var shown []MoveValue
	show := func() {
		if values := moveValues(&b, s); progress != nil && !slices.Equal(values, shown) {
			shown = values
			progress(slices.Clone(values))
		}
	}
	if !Exact(b.Shape()) {
		// A proof of the whole position finds its best move sooner than a turn for each move would.
		s.Share(25, func() { s.Prove(func() bool { return s.Range().Decided() }) })
		s.Share(5, s.Rank)
	}
	s.ProveEach(-search.Infinity, show)
	show()
	all := report(&b, s)
	all.All = moveValues(&b, s)
	return all
}

// Choose returns a move to play. Unlike Solve it varies among equal moves, and
// on large boards spends its time on the move rather than on the verdict.
func Choose(ctx context.Context, b board3d.Board, limits Limits, random *rand.Rand) Report {
	s := newSearch(ctx, &b, limits, random)
	if Exact(b.Shape()) {
		chooseAmongBest(&b, s, random)
		return report(&b, s)
	}
	chooseInTime(&b, s, random)
	chosen := report(&b, s)
	chosen.Move = s.Resisting().Cell
	return chosen
}

// Promising returns up to count of moves, which must be legal, those that look best
// first. It is an estimate, and proves nothing.
func Promising(ctx context.Context, b board3d.Board, moves []board3d.Cell, count int, limits Limits) []board3d.Cell {
	s := newSearch(ctx, &b, limits, nil)
	s.Moves = slices.DeleteFunc(s.Moves, func(m *root.Move) bool { return !slices.Contains(moves, m.Cell) })
	var best []board3d.Cell
	for ; count > 0 && len(s.Moves) > 0; count-- {
		s.Share(100/int64(count), func() { s.Deepen(s.Free) })
		next := s.Best()
		best = append(best, next.Cell)
		s.Moves = slices.DeleteFunc(s.Moves, func(m *root.Move) bool { return m == next })
	}
	return best
}

// WinsWithin reports whether the side to move can force a win in at most moves
// of its own. The answer means nothing unless finished is true.
func WinsWithin(ctx context.Context, b board3d.Board, moves int, limits Limits) (wins, finished bool) {
	free := len(b.Free())
	target := search.WinIn(moves, free)
	if b.Shape().Rules().MostLines { // such a game lasts until the board is full
		if 2*moves < free {
			return false, true
		}
		target = 1
	}
	team := newTeam(ctx, &b, limits)
	wins = root.Ask(team, func(e search.Searcher) bool { return e.Reaches(target) })
	return wins && !team.Spent, !team.Spent
}

// ThreatWin returns a shortest win for the side to move in which each of its moves threatens to complete
// a line: both sides' cells in turn, up to the one that does. It looks no further than moves of its own.
// If the limits run out, finished is false, and the line is the best so far or nil. Under most lines
// there is no such win.
func ThreatWin(ctx context.Context, b board3d.Board, moves int, limits Limits) (line []board3d.Cell, finished bool) {
	team := newTeam(ctx, &b, limits)
	line = search.Shortest(team.Leader.ThreatWin, min(moves, (len(b.Free())+1)/2))
	return line, !team.Spent
}

func report(b *board3d.Board, s *root.Search) Report {
	return Report{MoveValue: MoveValue{s.Best().Cell, valueOf(b, s.Range(), s.Free)}, Nodes: s.AllNodes()}
}

func moveValues(b *board3d.Board, s *root.Search) []MoveValue {
	var values []MoveValue
	for _, m := range s.Moves {
		values = append(values, MoveValue{m.Cell, valueOf(b, m.Range, s.Free)})
	}
	slices.SortFunc(values, func(m, n MoveValue) int { return cmp.Compare(m.Move, n.Move) })
	return values
}
