// Package search is the language that the root driver and the engines for each kind of board share.
package search

import (
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
)

// Searcher is one thread's engine for one kind of board. Each method works on the position as it
// stands, speaks for the side to move, and leaves the position as it was.
type Searcher interface {
	Play(c board3d.Cell)
	Undo()
	// Moves returns every legal move: a win, a block, and then the rest by their promise.
	// Unless random is nil, it orders the moves that look alike.
	Moves(random *rand.Rand) []board3d.Cell
	// Range returns what is known of the score without a search. The game may be over.
	Range() Range
	// Reaches reports whether the mover can force a score of at least target.
	Reaches(target int) bool
	// Shortcut tries to improve on a known range by whatever is quicker on this board than
	// Reaches, such as a book or a run of threats. Its answer is true even if the clock is spent.
	Shortcut(known Range) Proof
	// Estimate searches that many plies, of which c is the first, and returns what c is worth. An answer of
	// alpha or less is only an upper bound. Tried is the number of moves that have been searched before c.
	Estimate(c board3d.Cell, tried, depth, alpha int) int
	// ThreatWin finds a win in at most moves of the mover's own, each of which threatens to complete a line.
	// It returns both sides' cells in turn, or nil. The line is valid until the next call.
	ThreatWin(moves int) []board3d.Cell
}

// Proof is a range for a position's score, with moves that are proved to reach its low end.
// There may be none, even though the range is true.
type Proof struct {
	Range
	Moves []board3d.Cell
}

// RaiseTo notes that each of moves scores at least low, unless as much is known already.
func (p *Proof) RaiseTo(low int, moves ...board3d.Cell) {
	if low > p.Low {
		p.Low, p.Moves = low, moves
	}
}

// Shortest returns the shortest line that threatWin finds within moves, which the caller may keep.
// It looks for short ones first, as a deep search can lose itself among idle threats.
func Shortest(threatWin func(moves int) []board3d.Cell, moves int) []board3d.Cell {
	var best []board3d.Cell
	for reach := 2; best == nil; reach *= 2 {
		best = slices.Clone(threatWin(min(reach, moves)))
		if reach >= moves {
			break
		}
	}
	for len(best) > 1 {
		shorter := threatWin(len(best) / 2)
		if shorter == nil {
			break
		}
		best = slices.Clone(shorter)
	}
	return best
}
