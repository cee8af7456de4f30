package general

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

const (
	// width is how many moves are tried in a position. More are tried only while all of those lose.
	width = 10
	// freeThreats is how many threats a line of play may hold. They cost no
	// depth, or they would push every danger over the horizon.
	freeThreats = 2
	threatReach = 7 // the longest win by threats that is looked for in each position
)

// These weigh each side's open lines at a leaf. Lines that lack one mark are found there only under gravity.
var (
	moverWeights = Weights{0, 160, 72, 24, 5, 1, 0}
	enemyWeights = Weights{0, 150, 56, 20, 4, 1, 0}
)

// horizon is how much further a line of play may go.
type horizon struct{ depth, threats int }

// Estimate is a principal variation search of the likeliest moves, so it proves nothing.
func (s *Searcher) Estimate(c board3d.Cell, tried, depth, alpha int) int {
	return s.estimateMove(c, tried, horizon{depth, freeThreats}, alpha, search.Infinity)
}

// estimateMove scores c for its player. After the first move it asks first only whether c beats alpha.
func (s *Searcher) estimateMove(c board3d.Cell, tried int, h horizon, alpha, beta int) int {
	mover := s.Mover
	forced := !s.rules.MostLines && s.hasThreat(mover.Other())
	s.Play(c)
	defer s.Undo()
	switch {
	case forced:
	case s.rules.MostLines || !s.hasThreat(mover):
		h.depth--
	case h.threats > 0:
		h.threats--
	default:
		h.depth = 0
	}
	if tried > 0 && beta > alpha+1 {
		if score := -s.estimate(h, -alpha-1, -alpha); score <= alpha || score >= beta {
			return score
		}
	}
	return -s.estimate(h, -beta, -alpha)
}

// estimate is fail-soft: a result outside the window is a bound on the true one.
func (s *Searcher) estimate(h horizon, alpha, beta int) int {
	began := s.Nodes
	if !s.Enter() {
		return 0
	}
	if !s.rules.MostLines {
		if r := s.Range(); r.Exact() {
			return search.SeenEnd(r.Low)
		}
		if block, threats := s.Threats(s.Mover.Other()); threats > 0 {
			return s.estimateMove(block, 0, h, alpha, beta)
		}
	}
	key := s.Key()
	var known search.Estimate
	if h.depth > 0 {
		known = s.LastEstimate(key)
	}
	if score, settles := known.Answers(h.depth, alpha, beta); settles {
		return score
	}
	if line := s.ThreatWin(s.threatReach()); line != nil {
		return search.SeenEnd(search.WinIn((len(line)+1)/2, s.Free))
	}
	if h.depth == 0 || s.Free == 0 {
		return s.evaluate()
	}
	score, best := s.estimateMoves(key, known.Best(), h, alpha, beta)
	s.RememberEstimate(key, search.NewEstimate(score, h.depth, alpha, beta, best.Place()), began)
	return score
}

func (s *Searcher) threatReach() int {
	switch {
	case s.rules.Gravity: // every move would have to be tried
		return 0
	case s.Shape == board3d.Qubic():
		return unlimited
	}
	return threatReach
}

func (s *Searcher) estimateMoves(key uint64, first int, h horizon, alpha, beta int) (score int, best search.Move) {
	moves := s.pushLikelyMoves()
	defer s.popMoves(moves)
	if len(moves) == 0 {
		return 0, 0
	}
	bringToFront(moves, first)
	score = -search.Infinity
	for i := range moves {
		if score >= beta || s.Spent || (i >= width && score >= -search.Seen) {
			break
		}
		claim := s.ClaimNext(key, moves[:min(len(moves), width)], i)
		moveScore := s.estimateMove(board3d.Cell(moves[i].Place()), i, h, max(alpha, score), beta)
		s.Release(claim)
		if moveScore > score {
			score, best = moveScore, moves[i]
		}
	}
	return score, best
}

// pushLikelyMoves lists the moves that are worth a search, the best first. The caller must pop them.
func (s *Searcher) pushLikelyMoves() []search.Move {
	if !s.rules.Plain() {
		return s.pushLegalMoves()
	}
	reach := s.Shape.Win()
	if s.Shape.Cells() > 64 {
		reach-- // empty lines are too many, and too alike, to be worth the time
	}
	moves := s.pushMovesOnLines(&balanced, reach, reach)
	// The threat search has found that threats do not win, so they are kept as a last resort.
	var threats cellSet
	threats.add(s.gaps(s.Mover, 2)...)
	for i, m := range moves {
		if threats.has(board3d.Cell(m.Place())) {
			moves[i] = search.NewMove(m.Place(), m.Rank()-search.Urgent)
		}
	}
	return bestFirst(moves)
}

// evaluate weighs the mover's open lines against the enemy's. Under most lines it is
// the lead to expect if coins were tossed for the free cells.
func (s *Searcher) evaluate() int {
	own, enemy := &moverWeights, &enemyWeights
	if s.rules.MostLines {
		own, enemy = &halving, &halving
	}
	total, ownLines, enemyLines := 0, s.Open(s.Mover), s.Open(s.Mover.Other())
	for missing := range s.Shape.Win() { // an empty line is worth the same to both sides
		total += ownLines[missing]*int(own.of(missing)) - enemyLines[missing]*int(enemy.of(missing))
	}
	return search.Evaluation(total)
}
