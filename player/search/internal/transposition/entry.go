package transposition

import (
	"math"

	"tictactoe3d/board3d"
)

// Entry is what a transposition table keeps of an alpha-beta search. The zero value knows nothing.
type Entry struct {
	score        int16
	move         int16 // a square's number, so that 0 is NoCell
	depth        int8
	lower, upper bool // which kinds of bound score is
}

// NewEntry notes a score that was searched for between alpha and beta.
func NewEntry(score, depth, alpha, beta int, best board3d.Cell) Entry {
	return Entry{
		score: int16(score),
		move:  int16(best.Number()),
		depth: int8(min(depth, math.MaxInt8)),
		lower: score > alpha,
		upper: score < beta,
	}
}

// Move returns the move to try first, or NoCell.
func (e Entry) Move() board3d.Cell { return board3d.Cell(e.move) - 1 }

// Answers returns the score, and whether it settles a search that deep between alpha and beta.
func (e Entry) Answers(depth, alpha, beta int) (score int, settles bool) {
	score = int(e.score)
	exact := e.lower && e.upper
	outsideWindow := (e.lower && score >= beta) || (e.upper && score <= alpha)
	return score, int(e.depth) >= depth && (exact || outsideWindow)
}

// Bounds is what a table keeps of proofs. The zero value knows nothing.
type Bounds struct{ aboveLeast, belowMost int16 }

// widest is beyond any score.
const widest = 1 << 12

// Low returns a score that the mover reaches.
func (b Bounds) Low() int { return int(b.aboveLeast) - widest }

// High returns a score that the mover cannot pass.
func (b Bounds) High() int { return widest - int(b.belowMost) }

// With adds the answer to whether the mover reaches target.
func (b Bounds) With(target int, reached bool) Bounds {
	if reached {
		b.aboveLeast = int16(target + widest)
	} else {
		b.belowMost = int16(widest - target + 1)
	}
	return b
}
