package gravity

import (
	"math/bits"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

const (
	// futility is the most that a ply near the leaves is expected to take off a good evaluation.
	futility   = search.Point / 2
	nearLeaves = 4
	// From this depth up, a search is long enough to pay for evaluating each move to order them.
	evaluatedOrder = 3
	// From this depth up, it is long enough to share between threads.
	sharedDepth = 4
)

// Estimate is a principal variation search. Every safe move is searched, if not
// equally deep, so a win or a loss that it sees is a proof.
func (s *Searcher) Estimate(c board3d.Cell, tried, depth, alpha int) int {
	p, place := s.now(), s.place(c)
	switch {
	case p.threats&only(place) != 0:
		return search.SureEnd(search.WinIn(1, s.free(p)))
	case s.safeMoves(p)&only(place) == 0:
		return search.SureEnd(search.LossIn(1, s.free(p)))
	}
	sums := s.evaluation.sumsOf(p)
	return s.estimateMove(p, &sums, place, tried, depth, alpha, search.Infinity)
}

// estimateMove scores a safe move for its player. After the first move it asks only
// whether the move beats alpha, and of a late and quiet one it asks that first at less depth.
func (s *Searcher) estimateMove(p position, sums *sums, place, tried, depth, alpha, beta int) int {
	next, nextSums := s.play(p, place), s.evaluation.add(sums, p, place)
	threatens := s.legal(next)&next.enemyThreats != 0
	if tried > 1 && depth > 2 && !threatens {
		reduction := min(depth-2, bits.Len(uint(tried))*bits.Len(uint(depth))/3)
		if score := -s.estimate(next, &nextSums, depth-1-reduction, -alpha-1, -alpha); score <= alpha {
			return score
		}
	}
	if tried > 0 && beta > alpha+1 {
		if score := -s.estimate(next, &nextSums, depth-1, -alpha-1, -alpha); score <= alpha {
			return score
		}
	}
	return -s.estimate(next, &nextSums, depth-1, -beta, -alpha)
}

// estimate scores a position in which the mover cannot win at once. It is fail-soft: a
// result outside the window is a bound on the true one.
func (s *Searcher) estimate(p position, sums *sums, depth, alpha, beta int) int {
	safe := s.safeMoves(p)
	switch {
	case !s.Enter() || p.marks() == s.all:
		return 0
	case safe == 0:
		return search.SureEnd(search.LossIn(1, s.free(p)))
	case safe.rest() == 0: // a forced move costs no depth
		return s.estimateMove(p, sums, safe.first(), 0, depth+1, alpha, beta)
	case depth <= 0:
		return s.evaluation.evaluate(p, sums)
	case depth < nearLeaves && beta == alpha+1 && beta > -search.Seen:
		if guess := s.evaluation.evaluate(p, sums); guess-futility*depth >= beta {
			return guess
		}
	}
	return s.estimateMoves(p, sums, safe, depth, alpha, beta)
}

func (s *Searcher) estimateMoves(p position, sums *sums, safe set, depth, alpha, beta int) int {
	key, began := s.key(p), s.Nodes
	known := s.LastEstimate(key)
	if score, settles := known.Answers(depth, alpha, beta); settles {
		return score
	}
	// The table's move often ends the search, and then the others need not be ordered.
	var list [mostColumns]search.Move
	moves := list[:0]
	if first := known.Best(); first >= 0 && safe&only(first) != 0 {
		moves, safe = append(moves, search.NewMove(first, search.Urgent)), safe&^only(first)
	}
	score, best := -search.Infinity, search.Move(0)
	for i := 0; score < beta && !s.Spent; i++ {
		if i == len(moves) {
			if safe == 0 {
				break
			}
			moves, safe = s.insertMoves(moves, p, sums, safe, depth), 0
		}
		var claim search.Claim
		if depth >= sharedDepth {
			claim = s.ClaimNext(key, moves, i)
		}
		moveScore := s.estimateMove(p, sums, moves[i].Place(), i, depth, max(alpha, score), beta)
		s.Release(claim)
		if moveScore > score {
			score, best = moveScore, moves[i]
		}
		if score >= beta {
			s.history[moverOf(p)].Reward(moves[:i+1], depth)
		}
	}
	s.RememberEstimate(key, search.NewEstimate(score, depth, alpha, beta, best.Place()), began)
	return score
}

// insertMoves adds moves to a sorted list.
func (s *Searcher) insertMoves(list []search.Move, p position, sums *sums, moves set, depth int) []search.Move {
	history := &s.history[moverOf(p)]
	for ; moves != 0; moves = moves.rest() {
		place := moves.first()
		rank := int64(history.Of(place))
		if depth >= evaluatedOrder {
			nextSums := s.evaluation.add(sums, p, place)
			rank = rank/8 - int64(s.evaluation.evaluate(s.play(p, place), &nextSums))
		}
		list = search.Insert(list, search.NewMove(place, rank))
	}
	return list
}
