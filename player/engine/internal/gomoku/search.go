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
	futility    = 200 // the most that a ply near the leaves is expected to change a score
	nearLeaves  = 8   // the depths below which that is trusted
	shallow     = 4   // the depths below which a search is too short for its score to be steady
	hopeless    = 300 // a shallow position that is this much further below alpha is all but lost
	narrowWidth = 2   // its width, in place of baseWidth
	aspiration  = 200 // how far from its last score the best move is first looked for
	killerBonus = 40  // added to the rank of a move that ended a similar search
	sharedDepth = 3   // from this depth up, a search is long enough to share between threads
)

// Estimate is a principal variation search of the likeliest moves, so it proves nothing.
func (s *Searcher) Estimate(c board3d.Cell, tried, depth, alpha int) int {
	p := s.points[c]
	left, _ := s.horizonAfter(p, horizon{depth, freeFours})
	var score int
	if alpha == -search.Infinity && depth >= shallow {
		score = s.tryNear(p, left, s.expected)
	} else {
		score = s.try(p, tried, left, alpha, search.Infinity)
	}
	if score > alpha && !s.Spent {
		s.expected = search.Evaluation(score)
	}
	return score
}

// tryNear scores the first move. It looks near the expected score first, as a narrow window is cheaper.
func (s *Searcher) tryNear(p point, h horizon, expected int) int {
	low, high := expected-aspiration, expected+aspiration
	switch score := s.try(p, 0, h, low, high); {
	case score <= low:
		return s.try(p, 0, h, -search.Infinity, low+1)
	case score >= high:
		return s.try(p, 0, h, high-1, search.Infinity)
	default:
		return score
	}
}

// try scores a move for its player. After the first it asks only whether the
// move beats alpha, and of a late one asks that first at a reduced depth.
func (s *Searcher) try(p point, tried int, h horizon, alpha, beta int) (score int) {
	if h.depth > 0 {
		s.PrefetchEstimate(s.KeyAfter(s.cells[p]))
	}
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
	s.undo()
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
	enemy := &s.count[s.Mover^1]
	if score, decided := s.decided(); decided {
		return score
	}
	if enemy[win] == 1 {
		return s.try(s.first(s.Mover^1, win), 0, h, alpha, beta)
	}
	var known search.Estimate
	if h.depth > 0 || enemy[fork] > 0 {
		known = s.LastEstimate(s.Key())
	}
	if score, settles := known.Answers(h.depth, alpha, beta); settles {
		return score
	}
	threatened, static, width := enemy[fork] > 0, 0, baseWidth
	if !threatened && h.depth < nearLeaves {
		static = s.evaluate()
		if static-futility*h.depth >= beta && beta > -search.Seen {
			return static
		}
		if h.depth < shallow && static+futility*h.depth+hopeless < alpha {
			width = narrowWidth
		}
	}
	if known == 0 {
		if plies := s.winByFours(fourReach, 0); plies > 0 {
			return s.winIn(plies)
		}
	}
	switch {
	case threatened:
	case h.depth == 0:
		return static
	case h.depth >= 3 && known == 0: // with no best move to start from, a full search would be slow
		h.depth--
	}
	return s.searchMoves(h, width+h.depth, alpha, beta, known.Best())
}

// decided scores a position whose end is plain from its threats.
func (s *Searcher) decided() (score int, decided bool) {
	switch own, enemy := &s.count[s.Mover], &s.count[s.Mover^1]; {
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
	switch made := s.rating(p, s.Mover).threat(); {
	case made >= four && h.fours == 0:
		return horizon{max(0, h.depth-1), 0}, made > four
	case made >= four:
		h.fours--
	case s.count[s.Mover^1][fork] == 0:
		h.depth--
	}
	return h, true
}

func (s *Searcher) searchMoves(h horizon, width, alpha, beta, first int) int {
	start, began := len(s.stack), s.Nodes
	if s.count[s.Mover^1][fork] > 0 {
		s.pushDefences()
	} else {
		s.pushMoves()
	}
	list := moveList{moves: s.stack[start:]}
	if len(list.moves) == 0 {
		return 0
	}
	killer, reply := &s.killers[s.Played()], &s.replies[s.Mover][s.Last()]
	list.favour(*killer, killerBonus)
	list.favour(*reply, killerBonus)
	if first >= 0 && first < len(s.points) {
		list.favour(s.points[first], search.Urgent)
	}
	shared := s.Claims != nil && h.depth >= sharedDepth
	best, bestMove, tried := -search.Infinity, search.Move(0), 0
	for i := range list.moves {
		var claim search.Claim
		if shared && i > 0 {
			claim = s.ClaimNext(s.Key(), list.best(max(i+1, width)), i)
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
			*killer, *reply = point(move.Place()), point(move.Place())
			s.history[s.Mover].Reward(list.moves[:i+1], h.depth)
		}
		if best >= beta || (tried >= width && best >= -search.Seen) || s.Spent {
			break
		}
	}
	s.stack = s.stack[:start]
	bestCell := int(s.cells[bestMove.Place()])
	s.RememberEstimate(s.Key(), search.NewEstimate(best, h.depth, alpha, beta, bestCell), began)
	return best
}

// winByFours returns the plies of a win by at most moves fours, or 0. To be cheap
// it tries only fours in line with the last, and gives up at a counter-four.
func (s *Searcher) winByFours(moves int, last point) (plies int) {
	side := s.Mover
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
			s.undo()
		}
		s.undo()
		if plies > 0 {
			return plies + 2
		}
	}
	return 0
}

func (s *Searcher) winIn(plies int) int {
	return search.SeenEnd(max(1, s.Free-plies+1))
}
