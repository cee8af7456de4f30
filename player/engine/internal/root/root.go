// Package root drives a search of one position, whichever engine does the searching. It keeps
// what is proved of each move, and decides what to ask the engine next.
package root

import (
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// Plan says how the work is best shared out on one kind of board.
type Plan struct {
	// Each round of a proof is shared among five kinds of question, in these proportions.
	Ranking   int64 // which move looks best? The answer is a proof too on some boards, and guides one on others
	Shortcuts int64 // the engine's own short cuts
	Soonest   int64 // is there a win in one move, in two, and so on? And a loss?
	Verdict   int64 // is there a win at all? And a loss?
	Margin    int64 // once the verdict is known, is the win one step better than is proved?

	// Proof is the percentage of a move's time that is spent on proof, while much of the board is free.
	Proof int64
	// Check is the percentage of a ranking's effort that is spent on trying to refute its best move.
	// It is for engines whose estimates can overlook a loss.
	Check int64
	// Width is how many moves are ranked. More are only while all of those lose.
	Width int
}

// Move is a legal move, and what is proved of its score for the side that makes it.
type Move struct {
	Cell board3d.Cell
	search.Range
	Estimate int // by the last search of it; for all but the best move, only an upper bound
	// likely is set for the moves within the plan's width, and for others once a deep search has seen no loss.
	likely bool
}

// Search holds what is known of each move of a position.
type Search struct {
	*Team[search.Searcher]
	Moves []*Move // those that look best first
	Free  int     // the number of empty cells

	plan        Plan
	countsLines bool
	round       int64 // the length of the next round of a proof, in positions
}

// New returns the search of b. Unless random is nil, it orders the moves that look alike.
func New(b *board3d.Board, team *Team[search.Searcher], plan Plan, random *rand.Rand) *Search {
	s := &Search{
		Team:        team,
		Free:        len(b.Free()),
		plan:        plan,
		countsLines: b.Shape().Rules().MostLines,
		round:       firstRound,
	}
	for i, c := range s.Leader.Moves(random) {
		s.Leader.Play(c)
		known := s.possible(s.Leader.Range().Opposite())
		s.Moves = append(s.Moves, &Move{Cell: c, Range: known, likely: i < plan.Width})
		s.Leader.Undo()
	}
	return s
}

// Range returns what is proved of the position.
func (s *Search) Range() search.Range { return rangeOf(s.Moves) }

// rangeOf returns what is proved of the best of some moves.
func rangeOf(moves []*Move) search.Range {
	r := moves[0].Range
	for _, m := range moves {
		r = search.Range{Low: max(r.Low, m.Low), High: max(r.High, m.High)}
	}
	return r
}

// possible narrows a range to the scores that a game can have. A side wins only on its own
// turn, so its wins all leave an odd number of cells empty, or all an even number.
func (s *Search) possible(r search.Range) search.Range {
	isPossible := func(score int) bool {
		moversTurn := (s.Free-score)%2 == 0
		return s.countsLines || score == 0 || (score > 0) == moversTurn
	}
	if !isPossible(r.Low) {
		r.Low++
	}
	if !isPossible(r.High) {
		r.High--
	}
	return r
}

// Contenders returns the moves that may be best, those that look best first. It leaves out
// those that are proved to be outdone, and those that are proved to lose, unless all are.
func (s *Search) Contenders() []*Move {
	best := s.Range()
	return slices.DeleteFunc(slices.Clone(s.Moves), func(m *Move) bool {
		outdone := m.High <= best.Low && m.Low < best.Low
		return outdone || (m.High < 0 && best.High >= 0)
	})
}

// Best returns the move with the best proof if that avoids a loss or cannot be bettered, or else
// the contender that looks best.
func (s *Search) Best() *Move {
	if best := s.Range(); best.Low >= 0 || best.Exact() {
		return s.Moves[slices.IndexFunc(s.Moves, func(m *Move) bool { return m.Low == best.Low })]
	}
	return s.Contenders()[0]
}

func (s *Search) bringToFront(m *Move) {
	at := slices.Index(s.Moves, m)
	copy(s.Moves[1:], s.Moves[:at])
	s.Moves[0] = m
}

// Favour makes the move on a legal cell the one that looks best, on the word of some other search.
func (s *Search) Favour(c board3d.Cell) {
	m := s.Moves[slices.IndexFunc(s.Moves, func(m *Move) bool { return m.Cell == c })]
	m.likely = true
	s.bringToFront(m)
}
