// Package coach turns what the search knows into teaching: hints that explain,
// reviews, puzzles and a first lesson. It never calls a guess a proof, and it
// counts distances in the winner's own moves.
package coach

import (
	"context"
	"errors"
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
	search.MoveValue
	Reason  Reason
	Line    board3d.Line   // the line completed or blocked, if any
	Text    string         // the reason in an English sentence
	Threats []board3d.Cell // where the opponent would complete a line
	// Pitfalls are the moves that would let the opponent complete a line on top of them.
	Pitfalls []board3d.Cell
}

// HintLimits returns the limits with which Suggest answers within a second.
func HintLimits() search.Limits { return search.Limits{Time: 400 * time.Millisecond} }

// Suggest is [Knowledge.Suggest], knowing nothing beforehand.
func Suggest(ctx context.Context, b board3d.Board, limits search.Limits) Hint {
	return new(Knowledge).Suggest(ctx, b, limits)
}

// Suggest finds a hint for the side to move in b, which is not over. It searches
// up to twice, each time within limits.
func (k *Knowledge) Suggest(ctx context.Context, b board3d.Board, limits search.Limits) Hint {
	k.choose(ctx, &b, limits)
	if h := k.hint(&b); h.Reason == BestGuess || h.Reason == HoldsDraw || h.Reason == Resists {
		k.Study(ctx, b, limits, func() {})
	}
	if best := k.Best(b); best.Verdict == search.Unknown && best.Move != k.get(&b).choice { // the choice has been refuted
		k.Promising(ctx, b, quickLimits(b.Shape()))
	}
	return k.hint(&b)
}

func (k *Knowledge) hint(b *board3d.Board) Hint {
	mover, other := b.Turn(), b.Turn().Other()
	h := Hint{MoveValue: k.Best(*b), Threats: b.Threats(other)}
	if h.Verdict == search.Loss && h.Moves() == 1 && len(h.Threats) > 1 && !b.Shape().Rules().MostLines {
		h.Move = h.Threats[0] // no move lasts longer, but this one makes sense
	}
	h.Pitfalls = slices.DeleteFunc(b.Legal(), func(c board3d.Cell) bool { return c == h.Move || !playsBeneath(b, c) })
	rival := func(m search.MoveValue) bool { return m.Move != h.Move && m.Verdict != search.Loss }
	completed, blocked, firstLineWins := b.Completes(h.Move, mover), b.Completes(h.Move, other), !b.Shape().Rules().MostLines
	switch values := k.Values(*b); {
	case completed != nil && firstLineWins:
		h.Reason, h.Line = WinsNow, completed
	case completed != nil:
		h.Reason, h.Line = Scores, completed
	case blocked != nil:
		h.Reason, h.Line = Blocks, blocked
	case h.Verdict == search.Win && firstLineWins && len(b.ThreatsMade(h.Move, mover)) > 1:
		h.Reason = DoubleThreat
	case h.Verdict == search.Win:
		h.Reason = ForcedWin
	case h.Verdict == search.Loss:
		h.Reason = Resists
	case len(values) > 1 && !slices.ContainsFunc(values, rival):
		h.Reason = OnlyMove
	case h.Verdict == search.Draw:
		h.Reason = HoldsDraw
	}
	h.Text = h.sentence(b)
	return h
}

// playsBeneath reports whether the mover's c lets the opponent complete a line on top of it.
func playsBeneath(b *board3d.Board, c board3d.Cell) bool {
	above := b.Uncovers(c)
	return above != board3d.NoCell && b.Completes(above, b.Turn().Other()) != nil
}

// errNoForcedWin says that no win was proved to show.
var errNoForcedWin = errors.New("no forced win was found in time")

// Demonstrate plays out a forced win for the side to move, beginning with
// first, against the longest resistance that it can find. Each move is searched
// within limits.
func Demonstrate(ctx context.Context, b board3d.Board, first board3d.Cell, limits search.Limits) ([]board3d.Cell, error) {
	var k Knowledge
	winner, line := b.Turn(), []board3d.Cell{first}
	for b = b.After(first); !b.Over() && ctx.Err() == nil; b = b.After(line[len(line)-1]) {
		k.choose(ctx, &b, limits)
		line = append(line, k.Best(b).Move)
	}
	if b.Winner() != winner {
		return nil, errNoForcedWin
	}
	return line, nil
}
