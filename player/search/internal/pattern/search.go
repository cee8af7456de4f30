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

// horizon is how much further a line of play may go. A threat and its answer cost
// no depth, or idle threats would push every danger out of sight, and would win
// their player the move at the leaf.
type horizon struct{ depth, threats int }

const (
	maxDepth    = 30
	freeThreats = 2   // further threats cost depth
	fourReach   = 6   // the most fours in a win that is looked for at each position
	baseWidth   = 6   // moves tried, besides one for each ply of depth
	lateMove    = 3   // from this one on, moves are reduced
	reduction   = 2   // even, so that the same side has the move at the leaf
	futility    = 150 // the most that a ply near the leaves is expected to take off a score
	rootWidth   = 30  // moves tried at the root; more only while all of those lose
)

// Suits reports whether shape is five in a row on a flat board.
func Suits(shape *board3d.Shape) bool { return shape.Levels() == 1 && shape.Win() == 5 }

// Search is a principal variation search of one position.
type Search struct {
	*board
	budget *budget.Budget
	table  transposition.Table[entry]
	stack  []move
}

type entry struct {
	low, high int16 // bounds on the score at depth
	move      point
	depth     int16
}

// New returns the search of b, whose shape must suit it.
func New(b *board3d.Board, limit *budget.Budget) *Search {
	return &Search{board: newBoard(b), budget: limit}
}

// Rank deepens until the budget is spent. Given moves in order of promise, it
// returns those not seen to lose, the best first; or one seen to win.
func (s *Search) Rank(moves []board3d.Cell) []board3d.Cell {
	if s.count[0][win] > 0 {
		return []board3d.Cell{board3d.Cell(slices.Index(s.points, s.first(0, win)))}
	}
	for depth := 1; depth <= min(maxDepth, len(s.points)-s.marks) && len(moves) > 1; depth++ {
		kept, best := []board3d.Cell(nil), -decisive
		for i, c := range moves {
			if len(kept) >= rootWidth {
				kept = append(kept, moves[i:]...)
				break
			}
			switch score := s.try(s.points[c], len(kept), s.after(s.points[c], horizon{depth, freeThreats}), best, won); {
			case s.budget.Spent:
				return append(kept, moves[i:]...)
			case score > decisive:
				return moves[i : i+1]
			case score > best:
				kept, best = slices.Insert(kept, 0, c), score
			case score > -decisive:
				kept = append(kept, c)
			}
		}
		if len(kept) == 0 {
			break // all seems lost, and the last depth's choice hides the loss deepest
		}
		moves = kept
	}
	return moves
}

// try scores a move for its player. After the first it asks only whether the
// move beats alpha, and of a late one asks that first at a reduced depth.
func (s *Search) try(p point, tried int, h horizon, alpha, beta int) (score int) {
	s.play(p)
	score = alpha + 1
	if tried >= lateMove && h.depth >= reduction {
		score = -s.search(horizon{h.depth - reduction, h.threats}, -alpha-1, -alpha)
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
	own, enemy := &s.count[s.mover], &s.count[s.mover^1]
	switch {
	case !s.budget.Enter():
		return 0
	case own[win] > 0:
		return s.winIn(1)
	case enemy[win] > 1:
		return -s.winIn(2)
	case enemy[win] == 1:
		return s.try(s.first(s.mover^1, win), 0, h, alpha, beta)
	case own[fork] > 0:
		return s.winIn(3)
	case own[doubleThree] > 0 && enemy[four]+enemy[fork] == 0:
		return s.winIn(5)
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
	threatened, static := enemy[fork] > 0, s.evaluate()
	if !threatened && h.depth < 4 && static-futility*h.depth >= beta && beta > -decisive {
		return static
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

// after returns what is left of h once p is played.
func (s *Search) after(p point, h horizon) horizon {
	switch made := s.rating(p, s.mover).threat; {
	case made < four && s.count[s.mover^1][fork] > 0: // a forced defence
	case made == quiet:
		h.depth--
	default:
		h.threats--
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
	best, bestMove, width, tried := -won, moves[0].point, baseWidth+h.depth, 0
	for i := 0; i < len(moves) && best < beta && (tried < width || best < -decisive) && !s.budget.Spent; i++ {
		p := takeBest(moves[i:], first)
		left := s.after(p, h)
		if left.threats < 0 {
			if s.rating(p, s.mover).threat == four && tried > 0 && best > -decisive {
				continue
			}
			left = horizon{max(0, h.depth-1), 0}
		}
		if score := s.try(p, tried, left, max(alpha, best), beta); score > best {
			best, bestMove = score, p
		}
		tried++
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
	for p := range s.where[side][four].all() {
		if (last != 0 && !inLine(p, last)) || !s.leadsOn(p) || !s.budget.Enter() {
			continue
		}
		s.play(p)
		block := s.first(side, win)
		if s.rating(block, side^1).threat < four {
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

// evaluate favours the side to move, which gets to use its patterns first.
func (s *Search) evaluate() int {
	return max(1-decisive, min(decisive-1, s.value[s.mover]*7/4-s.value[s.mover^1]))
}
