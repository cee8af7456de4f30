package pattern

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/transposition"
)

// A score is for the side to move. A win is worth won less the number of marks at the end.
const (
	won      = 30000
	decisive = won - 2*board3d.MaxCells
)

// horizon is how much further a line of play may go. A forced answer costs no depth,
// nor does a four, or idle threats would push every danger out of sight.
type horizon struct{ depth, fours int }

const (
	maxDepth   = 30
	freeFours  = 2   // further ones cost depth
	fourReach  = 6   // the most fours in a win that is looked for at each position
	baseWidth  = 6   // moves tried, besides one for each ply of depth
	lateMove   = 3   // from this one on, moves are reduced
	reduction  = 2   // even, so that the same side has the move at the leaf
	futility   = 200 // the most that a ply near the leaves is expected to take off a score
	nearLeaves = 4   // the depths below which that is trusted
	rootWidth  = 30  // moves tried at the root; more only while all of those lose
)

// Suits reports whether shape is five in a row on a flat board.
func Suits(shape *board3d.Shape) bool { return shape.Levels() == 1 && shape.Win() == 5 }

// Search is a principal variation search of one position.
type Search struct {
	*board
	budget *budget.Budget
	table  transposition.Table[entry]
	stack  []move
	score  int // at the root, by the last depth that was finished
}

type entry struct {
	low, high int16 // bounds on the score at depth
	move      point
	depth     int16
}

// New returns the search of b, whose shape must suit it.
func New(b *board3d.Board, limit *budget.Budget) *Search { return learnt().Search(b, limit) }

// Search is [New] with another evaluation.
func (e *Evaluation) Search(b *board3d.Board, limit *budget.Budget) *Search {
	return &Search{board: newBoard(b, e), budget: limit}
}

// Score returns what Rank made of the position, and whether it saw the end.
func (s *Search) Score() (score int, decided bool) {
	return s.score, s.score > decisive || s.score < -decisive
}

// Rank deepens until the budget is spent. Given moves in order of promise, it
// returns those not seen to lose, the best first; or one seen to win.
func (s *Search) Rank(moves []board3d.Cell) []board3d.Cell {
	if s.count[0][win] > 0 {
		s.score = won
		return []board3d.Cell{board3d.Cell(slices.Index(s.points, s.first(0, win)))}
	}
	for depth := 1; depth <= min(maxDepth, len(s.points)-s.marks) && len(moves) > 1; depth++ {
		kept, best := []board3d.Cell(nil), -decisive
		for i, c := range moves {
			if len(kept) >= rootWidth {
				kept = append(kept, moves[i:]...)
				break
			}
			switch score := s.try(s.points[c], len(kept), s.after(s.points[c], horizon{depth, freeFours}), best, won); {
			case s.budget.Spent:
				return append(kept, moves[i:]...)
			case score > decisive:
				s.score = score
				return moves[i : i+1]
			case score > best:
				kept, best = slices.Insert(kept, 0, c), score
			case score > -decisive:
				kept = append(kept, c)
			}
		}
		if len(kept) == 0 {
			s.score = -won
			break // all seems lost, and the last depth's choice hides the loss deepest
		}
		moves, s.score = kept, best
	}
	return moves
}

// try scores a move for its player. After the first it asks only whether the
// move beats alpha, and of a late one asks that first at a reduced depth.
func (s *Search) try(p point, tried int, h horizon, alpha, beta int) (score int) {
	s.play(p)
	score = alpha + 1
	if tried >= lateMove && h.depth >= reduction {
		score = -s.search(horizon{h.depth - reduction, h.fours}, -alpha-1, -alpha)
	}
	if score > alpha && tried > 0 && beta > alpha+1 {
		score = -s.search(h, -alpha-1, -alpha)
	}
	if score > alpha {
		score = -s.search(h, -beta, -alpha)
	}
	s.undo(p)
	return score
}

// search is fail-soft: a result outside the window is a bound on the true one.
func (s *Search) search(h horizon, alpha, beta int) int {
	if !s.budget.Enter() {
		return 0
	}
	enemy := &s.count[s.mover^1]
	if score, decided := s.decided(); decided {
		return score
	} else if enemy[win] == 1 {
		return s.try(s.first(s.mover^1, win), 0, h, alpha, beta)
	}
	known := s.table.Get(s.key)
	if known.move != 0 {
		low, high := int(known.low), int(known.high)
		deep := int(known.depth) >= h.depth
		if (deep || low > decisive) && (low >= beta || low == high) {
			return low
		}
		if (deep || high < -decisive) && high <= alpha {
			return high
		}
	}
	threatened, static := enemy[fork] > 0, 0
	if !threatened && h.depth < nearLeaves {
		if static = s.evaluate(); static-futility*h.depth >= beta && beta > -decisive {
			return static
		}
	}
	if known.move == 0 {
		if plies := s.winByFours(fourReach, 0); plies > 0 {
			return s.winIn(plies)
		}
	}
	if h.depth == 0 && !threatened {
		return static
	}
	return s.searchMoves(h, alpha, beta, known.move)
}

// decided scores a position whose end is plain from its threats.
func (s *Search) decided() (score int, decided bool) {
	switch own, enemy := &s.count[s.mover], &s.count[s.mover^1]; {
	case own[win] > 0:
		return s.winIn(1), true
	case enemy[win] > 0:
		return -s.winIn(2), enemy[win] > 1
	case own[fork] > 0:
		return s.winIn(3), true
	default:
		return s.winIn(5), own[doubleThree] > 0 && enemy[four]+enemy[fork] == 0
	}
}

// after returns what is left of h once p is played.
func (s *Search) after(p point, h horizon) horizon {
	switch made := s.rating(p, s.mover).threat(); {
	case made >= four:
		h.fours--
	case s.count[s.mover^1][fork] == 0:
		h.depth--
	}
	return h
}

func (s *Search) searchMoves(h horizon, alpha, beta int, first point) int {
	start := len(s.stack)
	if s.count[s.mover^1][fork] > 0 {
		s.pushDefences()
	} else {
		s.pushMoves()
	}
	moves := s.stack[start:]
	if len(moves) == 0 {
		return 0
	}
	best, bestMove, width, tried := -won, point(0), baseWidth+h.depth, 0
	for p := range inOrder(moves, first) {
		left := s.after(p, h)
		if left.fours < 0 {
			if s.rating(p, s.mover).threat() == four && tried > 0 && best > -decisive {
				continue
			}
			left = horizon{max(0, h.depth-1), 0}
		}
		if score := s.try(p, tried, left, max(alpha, best), beta); score > best {
			best, bestMove = score, p
		}
		if tried++; best >= beta || (tried >= width && best >= -decisive) || s.budget.Spent {
			break
		}
	}
	if s.stack = s.stack[:start]; s.budget.Spent {
		return 0
	}
	result := entry{low: -won, high: won, move: bestMove, depth: int16(h.depth)}
	if best > alpha {
		result.low = int16(best)
	}
	if best < beta {
		result.high = int16(best)
	}
	s.table.Put(s.key, result)
	return best
}

// winByFours returns the plies of a win by at most moves fours, or 0. To be cheap
// it tries only fours in line with the last, and gives up at a counter-four.
func (s *Search) winByFours(moves int, last point) (plies int) {
	side := s.mover
	for p := range s.making(side, four).all() {
		if (last != 0 && !inLine(p, last)) || !s.leadsOn(p) || !s.budget.Enter() {
			continue
		}
		s.play(p)
		block := s.first(side, win)
		if s.rating(block, side^1).threat() < four {
			s.play(block)
			if s.count[side][fork] > 0 {
				plies = 3
			} else if moves > 1 {
				plies = s.winByFours(moves-1, p)
			}
			s.undo(block)
		}
		if s.undo(p); plies > 0 {
			return plies + 2
		}
	}
	return 0
}

func (s *Search) winIn(plies int) int { return won - s.marks - plies }
