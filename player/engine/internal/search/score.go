package search

import (
	"math"

	"tictactoe3d/board3d"
)

// Range is what is proved of a position's score for the side to move.
//
// A draw scores 0. A win scores one more than the cells that it leaves empty, so a faster win scores
// higher, and a position has the same score whichever search meets it. A loss scores the negative of
// the winner's score. Under most lines the score is the final lead in lines instead.
type Range struct{ Low, High int }

// Exactly returns the range of a known score.
func Exactly(score int) Range { return Range{score, score} }

// Exact reports that the score is known.
func (r Range) Exact() bool { return r.Low == r.High }

// Decided reports that the verdict is known.
func (r Range) Decided() bool { return r.Low > 0 || r.High < 0 || r.Exact() }

// Settles reports that r says whether the score reaches target.
func (r Range) Settles(target int) bool { return target <= r.Low || target > r.High }

// Opposite returns the range as the other side sees it.
func (r Range) Opposite() Range { return Range{-r.High, -r.Low} }

// And returns what two true ranges prove together.
func (r Range) And(other Range) Range { return Range{max(r.Low, other.Low), min(r.High, other.High)} }

// With adds the answer to whether the score reaches target.
func (r Range) With(target int, reached bool) Range {
	if reached {
		return Range{max(r.Low, target), r.High}
	}
	return Range{r.Low, min(r.High, target-1)}
}

// WinIn returns the score of a win with the mover's nth move, on a board with that many free cells.
// If the board would be full sooner, it is the score of the slowest win.
func WinIn(n, free int) int { return max(1, free-2*n+2) }

// LossIn is WinIn for a win with the enemy's nth move.
func LossIn(n, free int) int { return -WinIn(n, free-1) }

// MovesToWin returns the most moves that the mover may take over a win that scores at least target.
func MovesToWin(target, free int) int { return (free - target + 2) / 2 }

// An estimate is a guess at a position, on a scale that has three bands:
//
//   - Within ±Seen it is an evaluation. A trained one is the logarithm of the odds, times Point.
//   - Beyond Seen a selective search saw the end. It is Seen plus the score, and is no proof.
//   - Beyond Sure it is Sure plus a score that is proved.
const (
	Point    = 1000
	Seen     = Sure - 2*board3d.MaxCells
	Sure     = 30_000
	Infinity = math.MaxInt16
)

// SeenEnd returns the estimate for a score that a selective search has seen.
func SeenEnd(score int) int { return beyond(Seen, score) }

// SureEnd returns the estimate for a score that is proved.
func SureEnd(score int) int { return beyond(Sure, score) }

func beyond(band, score int) int {
	switch {
	case score > 0:
		return score + band
	case score < 0:
		return score - band
	}
	return 0
}

// Evaluation keeps a guess within its band, where it cannot be taken for the end of the game.
func Evaluation(guess int) int { return max(-Seen, min(guess, Seen)) }

// Chance returns the expected points, from 0 to 1, for an estimate by a trained evaluation.
func Chance(estimate int) float64 { return 1 / (1 + math.Exp(-float64(estimate)/Point)) }

// Learn returns r with whatever is proved by an estimate that was searched for above alpha.
func (r Range) Learn(estimate, alpha int) Range {
	switch {
	case estimate > Sure && estimate > alpha:
		r.Low = max(r.Low, estimate-Sure)
	case estimate < -Sure:
		r.High = min(r.High, estimate+Sure)
	}
	return r
}
