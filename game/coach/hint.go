// Package coach turns what the search knows into teaching: hints that explain,
// reviews, puzzles and a first lesson. It never calls a guess a proof, and it
// counts distances in the winner's own moves.
package coach

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
)

// Reason is why a hint's square is the one to play.
type Reason uint8

// The reasons. All but BestGuess are proved.
const (
	BestGuess    Reason = iota
	WinsNow             // it completes a line
	Blocks              // it blocks a line that the opponent would complete
	DoubleThreat        // it makes two threats at once
	ForcedWin           // it starts a forced win
	OnlyMove            // every other move loses
	HoldsDraw           // it is one of several that keep a draw
	Resists             // every move loses
)

// Hint is a best square and the reason for it.
type Hint struct {
	search.MoveValue
	Reason Reason
	Line   board3d.Line // the line completed or blocked, if any
	Text   string       // the reason in a sentence
}

// HintLimits returns the limits with which Suggest answers within a second.
func HintLimits() search.Limits { return search.Limits{Time: 400 * time.Millisecond} }

// Suggest finds a hint for the side to move in b, which is not over. It
// searches twice, each time within limits.
func Suggest(ctx context.Context, b board3d.Board, limits search.Limits) Hint {
	// A fixed seed, so that asking again gives the same hint.
	h := Hint{MoveValue: search.Choose(ctx, b, limits, rand.New(rand.NewPCG(1, 1))).MoveValue}
	if !h.explainAtSight(&b) {
		all := search.SolveAll(ctx, b, limits, nil)
		guessed := all.All[slices.Index(b.Free(), h.Move)]
		if all.Verdict != search.Unknown || guessed.Verdict == search.Loss {
			h.MoveValue = all.MoveValue
		}
		if !h.explainAtSight(&b) {
			h.Reason = reasonAmong(h.MoveValue, all.All)
		}
	}
	h.Text = h.sentence(&b)
	return h
}

// explainAtSight gives the reasons that do not depend on the other moves.
func (h *Hint) explainAtSight(b *board3d.Board) bool {
	completed, blocked := b.Completes(h.Move, b.Turn()), b.Completes(h.Move, b.Turn().Other())
	switch {
	case completed != nil:
		h.Reason, h.Line = WinsNow, completed
	case blocked != nil:
		h.Reason, h.Line = Blocks, blocked
	case len(b.ThreatsMade(h.Move, b.Turn())) > 1 && h.Verdict == search.Win:
		h.Reason = DoubleThreat
	case h.Verdict == search.Win:
		h.Reason = ForcedWin
	}
	return h.Reason != BestGuess
}

func reasonAmong(best search.MoveValue, all []search.MoveValue) Reason {
	rival := func(m search.MoveValue) bool { return m.Move != best.Move && m.Verdict != search.Loss }
	switch {
	case best.Verdict == search.Loss:
		return Resists
	case len(all) > 1 && !slices.ContainsFunc(all, rival):
		return OnlyMove
	case best.Verdict == search.Draw:
		return HoldsDraw
	}
	return BestGuess
}

func (h *Hint) sentence(b *board3d.Board) string {
	shape, other := b.Shape(), b.Turn().Other()
	var reason string
	switch h.Reason {
	case WinsNow:
		reason = "wins, " + shape.LineName(h.Line)
	case Blocks:
		reason = fmt.Sprintf("blocks %v's line %s", other, shape.LineName(h.Line))
	case DoubleThreat:
		reason = "makes two threats at once, and only one can be blocked"
	case ForcedWin:
		reason = "starts a forced win in " + distance(h.Value)
	case OnlyMove:
		reason = "is the only move that holds: every other one loses"
		if h.Verdict == search.Unknown {
			reason = "is the only move that may hold: every other one loses"
		}
	case HoldsDraw:
		reason = "keeps the draw"
	case Resists:
		reason = fmt.Sprintf("resists as well as any move found, but %v can force a win in %s", other, distance(h.Value))
		if h.Shortest {
			reason = fmt.Sprintf("resists longest, but %v can force a win in %s", other, distance(h.Value))
		}
	default:
		reason = "is the engine's best guess, not a proof"
	}
	return fmt.Sprintf("The marked square (%s) %s.", shape.CellName(h.Move), reason)
}

// errNoForcedWin says that no win was proved to show.
var errNoForcedWin = errors.New("no forced win was found in time")

// Demonstrate plays out a forced win for the side to move, beginning with
// first, against the longest resistance that it can find. Each move is searched
// within limits.
func Demonstrate(ctx context.Context, b board3d.Board, first board3d.Cell, limits search.Limits) ([]board3d.Cell, error) {
	winner, line := b.Turn(), []board3d.Cell{first}
	random := rand.New(rand.NewPCG(1, 1))
	for b = b.After(first); !b.Over() && ctx.Err() == nil; b = b.After(line[len(line)-1]) {
		line = append(line, search.Choose(ctx, b, limits, random).Move)
	}
	if b.Winner() != winner {
		return nil, errNoForcedWin
	}
	return line, nil
}
