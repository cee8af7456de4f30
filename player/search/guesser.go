package search

import (
	"cmp"
	"slices"

	"tictactoe3d/board3d"
)

// score is the guesser's opinion of a position for the side to move. A win is
// worth won less the number of marks at the end, so sooner is better.
type score int16

const (
	won      score = 30000
	decisive       = won - 2*board3d.MaxCells
)

const (
	// guessWidth is how many moves are tried in a position, three times as many
	// at the root. More are tried only while all of those lose.
	guessWidth = 10
	// freeThreats is how many threats a line of play may hold. They cost no
	// depth, or they would push every danger over the horizon.
	freeThreats = 2
	deepest     = 100
)

// building and spoiling order the moves; moving and waiting weigh each side's open lines at a leaf.
var (
	building = weights{0, 1000, 40, 24, 6, 2, 1}
	spoiling = weights{0, 500, 48, 14, 4, 1, 1}
	moving   = weights{0, 0, 72, 24, 5, 1, 0}
	waiting  = weights{0, 0, 56, 20, 4, 1, 0}
)

// guess is what the guesser remembers of a position.
type guess struct {
	low, high score // bounds on its score at depth
	move      int16 // the best move's number, from 1
	depth     int8
}

// horizon is how much further a line of play may go.
type horizon struct{ depth, threats int }

// guess deepens an alpha-beta search until the budget is spent or depth is
// reached. Given moves in order of promise, it returns those not seen to lose,
// the best first; or just one that is seen to win.
func (e *engine) guess(moves []board3d.Cell, depth int) []board3d.Cell {
	for d := 1; d <= min(depth, e.pos.free) && len(moves) > 1; d++ {
		kept, bestScore := []board3d.Cell(nil), -decisive
		for i, c := range moves {
			if len(kept) >= 3*guessWidth {
				kept = append(kept, moves[i:]...)
				break
			}
			switch s := e.scoreMove(c, horizon{d, freeThreats}, bestScore, won, len(kept) > 0); {
			case e.budget.spent:
				return append(kept, moves[i:]...)
			case s > decisive:
				return moves[i : i+1]
			case s > bestScore:
				kept, bestScore = slices.Insert(kept, 0, c), s
			case s > -decisive:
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

// scoreMove scores c for its player. With scout it first asks only whether c beats alpha.
func (e *engine) scoreMove(c board3d.Cell, h horizon, alpha, beta score, scout bool) score {
	p, mover := e.pos, e.pos.mover
	forced := p.canWinNow(mover.other())
	p.play(c)
	defer p.undo()
	switch {
	case forced:
	case !p.canWinNow(mover):
		h.depth--
	case h.threats == 0:
		return -won
	default:
		h.threats--
	}
	if scout && beta > alpha+1 {
		if s := -e.score(h, -alpha-1, -alpha); s <= alpha || s >= beta {
			return s
		}
	}
	return -e.score(h, -beta, -alpha)
}

// score is fail-soft: a result outside the window is a bound on the true one.
func (e *engine) score(h horizon, alpha, beta score) score {
	p := e.pos
	if !e.budget.enter() || p.free == 0 {
		return 0
	}
	if p.canWinNow(p.mover) {
		return e.winIn(1)
	}
	if block, threats := p.threats(p.mover.other()); threats > 1 {
		return -e.winIn(2)
	} else if threats == 1 {
		return e.scoreMove(block, h, alpha, beta, false)
	}
	known := e.guesses.get(p.key())
	if known.move > 0 && int(known.depth) >= h.depth {
		if known.low >= beta || known.low == known.high {
			return known.low
		}
		if known.high <= alpha {
			return known.high
		}
	}
	if line := e.threats(e.threatReach()); line != nil {
		return e.winIn(len(line))
	}
	if h.depth == 0 {
		return p.standing()
	}
	return e.scoreMoves(h, alpha, beta, board3d.Cell(known.move-1))
}

// threatReach is how many moves deep the guesser looks for wins by threats.
func (e *engine) threatReach() int {
	if e.pos.shape == board3d.Qubic() {
		return board3d.MaxCells
	}
	return 7
}

func (e *engine) scoreMoves(h horizon, alpha, beta score, first board3d.Cell) score {
	p := e.pos
	reach := p.shape.Win()
	if p.shape.Cells() > 64 {
		reach-- // empty lines are too many, and too alike, to be worth the time
	}
	moves := e.pushMoves(focus{&building, &spoiling, reach, reach}, first)
	defer e.pop(moves)
	if len(moves) == 0 {
		return 0
	}
	p.putThreatsLast(moves[1:])
	best, bestMove := -won, moves[0].cell
	for i, m := range moves {
		if best >= beta || (i >= guessWidth && best > -decisive) {
			break
		}
		if s := e.scoreMove(m.cell, h, max(alpha, best), beta, i > 0); s > best {
			best, bestMove = s, m.cell
		}
		if e.budget.spent {
			return 0
		}
	}
	result := guess{low: -won, high: won, move: int16(bestMove.Number()), depth: int8(h.depth)}
	if best > alpha {
		result.low = best
	}
	if best < beta {
		result.high = best
	}
	e.guesses.put(p.key(), result)
	return best
}

// putThreatsLast keeps threats, which the threat search has found not to win, as a last resort.
func (p *position) putThreatsLast(moves []rankedMove) {
	for c := range p.gaps(p.mover, 2) {
		if i := slices.IndexFunc(moves, func(m rankedMove) bool { return m.cell == c }); i >= 0 {
			moves[i].rank = 0
		}
	}
	slices.SortStableFunc(moves, func(a, b rankedMove) int { return cmp.Compare(b.rank, a.rank) })
}

func (e *engine) winIn(plies int) score { return won - score(len(e.pos.marks)+plies) }

// standing weighs the side to move's open lines against the other's.
func (p *position) standing() score {
	sum := 0
	for missing := 2; missing < p.shape.Win(); missing++ {
		sum += p.open[p.mover][missing].size*int(moving.of(missing)) - p.open[p.mover.other()][missing].size*int(waiting.of(missing))
	}
	return score(max(1-int(decisive), min(int(decisive), sum)))
}
