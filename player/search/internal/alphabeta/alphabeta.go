// Package alphabeta is a selective, iterative-deepening alpha-beta search. Its
// scores are heuristic: they choose a move, and are never proof.
package alphabeta

import (
	"cmp"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/position"
	"tictactoe3d/player/search/internal/threats"
	"tictactoe3d/player/search/internal/transposition"
)

// Search searches Pos as it stands at each call, and leaves it so.
type Search struct {
	Pos     *position.Position
	Budget  *budget.Budget
	Threats threats.Search
	table   transposition.Table[entry]
}

// score is the heuristic value of a position for the side to move. A win is
// worth won less the number of marks at the end, so sooner is better.
type score int16

const (
	won      score = 30000
	decisive       = won - 2*board3d.MaxCells
)

const (
	// width is how many moves are tried in a position, three times as many
	// at the root. More are tried only while all of those lose.
	width = 10
	// freeThreats is how many threats a line of play may hold. They cost no
	// depth, or they would push every danger over the horizon.
	freeThreats = 2
	threatReach = 7 // the longest win by threats that is looked for, except on bitboards
)

// These weigh each side's open lines at a leaf.
var (
	moverWeights    = position.Weights{0, 0, 72, 24, 5, 1, 0}
	opponentWeights = position.Weights{0, 0, 56, 20, 4, 1, 0}
)

// entry is what the transposition table holds of a position.
type entry struct {
	low, high score // bounds on its score at depth
	move      int16 // the best move's number, from 1
	depth     int8
}

// horizon is how much further a line of play may go.
type horizon struct{ depth, threats int }

// Rank deepens until the budget is spent or depth is reached. Given moves in order of
// promise, it returns those not seen to lose, the best first; or one seen to win.
func (ab *Search) Rank(moves []board3d.Cell, depth int) []board3d.Cell {
	for d := 1; d <= min(depth, ab.Pos.Free) && len(moves) > 1; d++ {
		kept, bestScore := []board3d.Cell(nil), -decisive
		for i, c := range moves {
			if len(kept) >= 3*width {
				kept = append(kept, moves[i:]...)
				break
			}
			switch s := ab.scoreMove(c, horizon{d, freeThreats}, bestScore, won, len(kept) > 0); {
			case ab.Budget.Spent:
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

// Holds reports that a search of the given depth after c ends, and sees no loss.
func (ab *Search) Holds(c board3d.Cell, depth int) bool {
	return ab.scoreMove(c, horizon{depth, freeThreats}, -decisive, 1-decisive, false) > -decisive && !ab.Budget.Spent
}

// scoreMove scores c for its player. With scout it first asks only whether c beats alpha.
func (ab *Search) scoreMove(c board3d.Cell, h horizon, alpha, beta score, scout bool) score {
	p, mover := ab.Pos, ab.Pos.Mover
	forced := p.CanWinNow(mover.Other())
	p.Play(c)
	defer p.Undo()
	switch {
	case forced:
	case !p.CanWinNow(mover):
		h.depth--
	case h.threats == 0:
		return -won
	default:
		h.threats--
	}
	if scout && beta > alpha+1 {
		if s := -ab.score(h, -alpha-1, -alpha); s <= alpha || s >= beta {
			return s
		}
	}
	return -ab.score(h, -beta, -alpha)
}

// score is fail-soft: a result outside the window is a bound on the true one.
func (ab *Search) score(h horizon, alpha, beta score) score {
	p := ab.Pos
	if !ab.Budget.Enter() || p.Free == 0 {
		return 0
	}
	if p.CanWinNow(p.Mover) {
		return ab.winIn(1)
	}
	if block, threats := p.Threats(p.Mover.Other()); threats > 1 {
		return -ab.winIn(2)
	} else if threats == 1 {
		return ab.scoreMove(block, h, alpha, beta, false)
	}
	known := ab.table.Get(p.Key())
	if known.move > 0 && int(known.depth) >= h.depth {
		if known.low >= beta || known.low == known.high {
			return known.low
		}
		if known.high <= alpha {
			return known.high
		}
	}
	reach := threatReach
	if p.Shape == board3d.Qubic() {
		reach = board3d.MaxCells
	}
	if line := ab.Threats(reach); line != nil {
		return ab.winIn(len(line))
	}
	if h.depth == 0 {
		return evaluate(p)
	}
	return ab.scoreMoves(h, alpha, beta, board3d.Cell(known.move-1))
}

func (ab *Search) scoreMoves(h horizon, alpha, beta score, first board3d.Cell) score {
	p := ab.Pos
	reach := p.Shape.Win()
	if p.Shape.Cells() > 64 {
		reach-- // empty lines are too many, and too alike, to be worth the time
	}
	moves := p.PushMoves(&position.General, reach, reach, first)
	defer p.PopMoves(moves)
	if len(moves) == 0 {
		return 0
	}
	putThreatsLast(p, moves[1:])
	best, bestMove := -won, moves[0].Cell
	for i, m := range moves {
		if best >= beta || (i >= width && best > -decisive) {
			break
		}
		if s := ab.scoreMove(m.Cell, h, max(alpha, best), beta, i > 0); s > best {
			best, bestMove = s, m.Cell
		}
		if ab.Budget.Spent {
			return 0
		}
	}
	result := entry{low: -won, high: won, move: int16(bestMove.Number()), depth: int8(h.depth)}
	if best > alpha {
		result.low = best
	}
	if best < beta {
		result.high = best
	}
	ab.table.Put(p.Key(), result)
	return best
}

// putThreatsLast keeps threats, which the threat search has found not to win, as a last resort.
func putThreatsLast(p *position.Position, moves []position.Move) {
	for c := range p.Gaps(p.Mover, 2) {
		if i := slices.IndexFunc(moves, func(m position.Move) bool { return m.Cell == c }); i >= 0 {
			moves[i].Rank = 0
		}
	}
	slices.SortStableFunc(moves, func(a, b position.Move) int { return cmp.Compare(b.Rank, a.Rank) })
}

func (ab *Search) winIn(plies int) score { return won - score(ab.Pos.Marks()+plies) }

// evaluate weighs the side to move's open lines against the other's.
func evaluate(p *position.Position) score {
	sum := 0
	for missing := 2; missing < p.Shape.Win(); missing++ {
		sum += p.OpenLines(p.Mover, missing)*int(moverWeights.Of(missing)) - p.OpenLines(p.Mover.Other(), missing)*int(opponentWeights.Of(missing))
	}
	return score(max(1-int(decisive), min(int(decisive), sum)))
}
