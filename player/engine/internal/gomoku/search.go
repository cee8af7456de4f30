package gomoku

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// horizon is how much further a line of play may go. A forced answer costs no depth,
// nor does a four, or idle threats would push every danger out of sight.
type horizon struct{ depth, fours int }

const (
	freeFours   = 2   // further ones cost depth
	fourReach   = 6   // the most fours in a win that is looked for at each position
	baseWidth   = 6   // moves tried, besides one for each ply of depth
	futility    = 200 // the most that a ply near the leaves is expected to take off a score
	nearLeaves  = 4   // the depths below which that is trusted
	sharedDepth = 3   // from this depth up, a search is long enough to share between threads
)

// Estimate is a principal variation search of the likeliest moves, so it proves nothing.
func (s *Searcher) Estimate(c board3d.Cell, tried, depth, alpha int) int {
	if s.board == nil {
		s.board = s.newBoard()
	}
	p := s.points[c]
	left, _ := s.horizonAfter(p, horizon{depth, freeFours})
	return s.try(p, tried, left, alpha, search.Infinity)
}

// try scores a move for its player. After the first it asks only whether the
// move beats alpha, and of a late one asks that first at a reduced depth.
func (s *Searcher) try(p point, tried int, h horizon, alpha, beta int) (score int) {
	s.play(p)
	score = alpha + 1
	if reduction := reductionOf(tried, h.depth); reduction > 0 {
		score = -s.estimate(horizon{h.depth - reduction, h.fours}, -alpha-1, -alpha)
	}
	if score > alpha && tried > 0 && beta > alpha+1 {
		score = -s.estimate(h, -alpha-1, -alpha)
	}
	if score > alpha {
		score = -s.estimate(h, -beta, -alpha)
	}
	s.undo(p)
	return score
}

// reductionOf returns how much less deep a late move is searched. It is even, so that
// the same side has the move at the leaves.
func reductionOf(tried, depth int) int {
	switch {
	case tried >= 6 && depth >= 4:
		return 4
	case tried >= 2 && depth >= 2:
		return 2
	}
	return 0
}

// estimate is fail-soft: a result outside the window is a bound on the true one.
func (s *Searcher) estimate(h horizon, alpha, beta int) int {
	if !s.Enter() {
		return 0
	}
	enemy := &s.count[s.mover^1]
	if score, decided := s.decided(); decided {
		return score
	}
	if enemy[win] == 1 {
		return s.try(s.first(s.mover^1, win), 0, h, alpha, beta)
	}
	var known search.Estimate
	if h.depth > 0 || enemy[fork] > 0 {
		known = s.LastEstimate(s.key())
	}
	if score, settles := known.Answers(h.depth, alpha, beta); settles {
		return score
	}
	threatened, static := enemy[fork] > 0, 0
	if !threatened && h.depth < nearLeaves {
		static = s.evaluate()
		if static-(futility)*h.depth >= beta && beta > -search.Seen {
			return static
		}
	}
	if known == 0 {
		if plies := s.winByFours(fourReach, 0); plies > 0 {
			return s.winIn(plies)
		}
	}
	if h.depth == 0 && !threatened {
		return static
	}
	return s.searchMoves(h, alpha, beta, known.Best())
}

// decided scores a position whose end is plain from its threats.
func (s *Searcher) decided() (score int, decided bool) {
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

// horizonAfter returns what is left of h once p is played. A lone four that is no longer
// free is seldom worthwhile.
func (s *Searcher) horizonAfter(p point, h horizon) (left horizon, worthwhile bool) {
	switch made := s.rating(p, s.mover).threat(); {
	case made >= four && h.fours == 0:
		return horizon{max(0, h.depth-1), 0}, made > four
	case made >= four:
		h.fours--
	case s.count[s.mover^1][fork] == 0:
		h.depth--
	}
	return h, true
}

func (s *Searcher) searchMoves(h horizon, alpha, beta, first int) int {
	start, began := len(s.stack), s.Nodes
	if s.count[s.mover^1][fork] > 0 {
		s.pushDefences()
	} else {
		s.pushMoves()
	}
	list := moveList{moves: s.stack[start:]}
	if len(list.moves) == 0 {
		return 0
	}
	if first >= 0 && first < len(s.points) {
		list.promote(int(s.points[first]))
	}
	width, shared := baseWidth+h.depth, s.Claims != nil && h.depth >= sharedDepth
	best, bestMove, tried := -search.Infinity, search.Move(0), 0
	for i := range list.moves {
		var claim search.Claim
		if shared && i > 0 {
			claim = s.ClaimNext(s.key(), list.best(max(i+1, width)), i)
		}
		move := list.best(i + 1)[i]
		if left, worthwhile := s.horizonAfter(point(move.Place()), h); worthwhile || best < -search.Seen {
			if score := s.try(point(move.Place()), tried, left, max(alpha, best), beta); score > best {
				best, bestMove = score, move
			}
			tried++
		}
		s.Release(claim)
		if best >= beta {
			s.history[s.mover].Reward(list.moves[:i+1], h.depth)
		}
		if best >= beta || (tried >= width && best >= -search.Seen) || s.Spent {
			break
		}
	}
	s.stack = s.stack[:start]
	bestCell := int(s.cells[bestMove.Place()])
	s.RememberEstimate(s.key(), search.NewEstimate(best, h.depth, alpha, beta, bestCell), began)
	return best
}

// winByFours returns the plies of a win by at most moves fours, or 0. To be cheap
// it tries only fours in line with the last, and gives up at a counter-four.
func (s *Searcher) winByFours(moves int, last point) (plies int) {
	side := s.mover
	for p := range s.making(side, four).all() {
		if (last != 0 && !inLine(p, last)) || !s.leadsOn(p) || !s.Enter() {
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
		s.undo(p)
		if plies > 0 {
			return plies + 2
		}
	}
	return 0
}

func (s *Searcher) winIn(plies int) int {
	free := len(s.points) - s.marks
	return search.SeenEnd(max(1, free-plies+1))
}
