// Package coach keeps what the search has found out, and turns it into hints that explain.
// It never calls a guess a proof, and it counts distances in the winner's own moves.
package coach

import (
	"context"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game/motif"
	"tictactoe3d/player/engine"
)

// Reason is why a hint's square is the one to play.
type Reason uint8

// The reasons. All but BestGuess are proved.
const (
	BestGuess    Reason = iota
	WinsNow             // it completes a line that wins
	Blocks              // it blocks a line that the opponent would complete
	DoubleThreat        // it makes two threats at once
	ForcedWin           // it starts a forced win
	OnlyMove            // every other move loses
	HoldsDraw           // it is one of several that keep a draw
	Resists             // every move loses
	Scores              // under most lines, it completes a line
)

// Hint is a best square and the reason for it.
type Hint struct {
	engine.MoveValue
	Reason  Reason
	Line    board3d.Line   // the line completed or blocked, if any
	Motif   motif.Motif    // what the move does, which is the only reason for one that is not proved
	Threats []board3d.Cell // where the opponent would complete a line
	// Pitfalls are the moves that would let the opponent complete a line on top of them.
	Pitfalls []board3d.Cell
}

// Shown returns the lines that the hint for b speaks of, and whether they are the opponent's.
func (h *Hint) Shown(b *board3d.Board) (lines []board3d.Line, opponents bool) {
	if h.Reason != Blocks {
		return h.Motif.Lines, h.Motif.Defends()
	}
	for _, threat := range h.Threats {
		lines = append(lines, b.Completes(threat, b.Turn().Other()))
	}
	return lines, true
}

// HintLimits returns the limits with which [Knowledge.Suggest] answers within a second.
func HintLimits() engine.Limits { return engine.Limits{Time: 300 * time.Millisecond} }

// Suggest finds a hint for the side to move in b, which is not over. It searches
// up to twice within limits, and up to twice for a quarter of their time.
func (k *Knowledge) Suggest(ctx context.Context, b board3d.Board, limits engine.Limits) Hint {
	k.choose(ctx, &b, limits)
	switch k.hint(&b).Reason {
	case BestGuess, HoldsDraw, Resists:
		// The values of the other moves may give a better move, or a better reason.
		k.Study(ctx, b, limits, func() {})
	}
	best := k.Best(b)
	choiceRefuted := best.Verdict == engine.Unknown && best.Move != k.get(&b).choice
	if choiceRefuted {
		k.Promising(ctx, b, quickWithin(b.Shape(), limits)) // it stores a new estimate
	}
	return k.hint(&b)
}

// hint makes a hint from what is known. It does not search.
func (k *Knowledge) hint(b *board3d.Board) Hint {
	mover := b.Turn()
	firstLineWins := !b.Shape().Rules().MostLines
	h := Hint{MoveValue: k.Best(*b), Threats: b.Threats(mover.Other())}
	if firstLineWins && h.Verdict == engine.Loss && h.Moves() == 1 && len(h.Threats) > 1 {
		h.Move = h.Threats[0] // every move loses at once, but a block makes most sense
	}
	for _, c := range b.Legal() {
		if c != h.Move && motif.PlaysBeneath(b, c) {
			h.Pitfalls = append(h.Pitfalls, c)
		}
	}

	h.Motif = motif.Of(b, h.Move)
	completed := b.Completes(h.Move, mover)
	blocked := b.Completes(h.Move, mover.Other())
	values := k.Values(*b)
	switch {
	case completed != nil && firstLineWins:
		h.Reason = WinsNow
		h.Line = completed
	case completed != nil:
		h.Reason = Scores
		h.Line = completed
	case blocked != nil:
		h.Reason = Blocks
		h.Line = blocked
	case h.Verdict == engine.Win && firstLineWins && len(b.ThreatsMade(h.Move, mover)) > 1:
		h.Reason = DoubleThreat
	case h.Verdict == engine.Win:
		h.Reason = ForcedWin
	case h.Verdict == engine.Loss:
		h.Reason = Resists
	case len(values) > 1 && othersAllLose(values, h.Move):
		h.Reason = OnlyMove
	case h.Verdict == engine.Draw:
		h.Reason = HoldsDraw
	}
	return h
}

func othersAllLose(values []engine.MoveValue, move board3d.Cell) bool {
	for _, m := range values {
		if m.Move != move && m.Verdict != engine.Loss {
			return false
		}
	}
	return true
}
