package engine

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// Verdict is what a position is proved to be for the side to move.
type Verdict uint8

// The verdicts. Failing to find a win gives Unknown, never Draw.
const (
	Unknown Verdict = iota
	Loss
	Draw
	Win
)

// String returns "unknown", "loss", "draw" or "win".
func (v Verdict) String() string {
	return [...]string{Unknown: "unknown", Loss: "loss", Draw: "draw", Win: "win"}[v]
}

// Opposite returns the verdict as the other side sees it.
func (v Verdict) Opposite() Verdict {
	return [...]Verdict{Unknown: Unknown, Loss: Win, Draw: Draw, Win: Loss}[v]
}

// Value is a verdict with its distance.
type Value struct {
	Verdict Verdict
	// Plies counts both sides' moves to the end, the winner hurrying and the
	// loser delaying. It is 0 for a draw or an unknown value.
	Plies int
	// Shortest is false where Plies is only an upper bound, or nothing is known.
	Shortest bool
	// Lead is, under most lines, the final lead in lines of the side to move. There
	// Plies is always exact, and unless Shortest the winner's margin may be wider.
	Lead int
}

// Moves returns the distance in the winner's own moves.
func (v Value) Moves() int { return (v.Plies + 1) / 2 }

// Before returns the value of the move that led to a position worth v.
func (v Value) Before() Value {
	v.Verdict = v.Verdict.Opposite()
	if v.Verdict == Win || v.Verdict == Loss {
		v.Plies, v.Lead = v.Plies+1, -v.Lead
	}
	return v
}

// Better reports whether a player would rather have v than w: a faster or wider win,
// else a draw, else an unknown value, else a slower or narrower loss.
func (v Value) Better(w Value) bool { return v.rank() > w.rank() }

func (v Value) rank() int {
	const far = 2 * board3d.MaxCells
	return [...]int{Win: far - v.Plies, Draw: 1, Unknown: 0, Loss: v.Plies - far}[v.Verdict] + v.Lead
}

// valueOf puts what is proved of a score on b into the terms that players use.
func valueOf(b *board3d.Board, r search.Range, free int) Value {
	value, score := Value{Verdict: Win, Plies: free, Shortest: r.Exact()}, r.Low
	switch {
	case !r.Decided():
		return Value{}
	case r.High < 0:
		value.Verdict, score = Loss, r.High
	case r.High == 0:
		return Value{Verdict: Draw, Shortest: true}
	}
	if b.Shape().Rules().MostLines {
		value.Lead = score
	} else {
		value.Plies -= max(score, -score) - 1
	}
	return value
}
