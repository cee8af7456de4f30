package review

import (
	"context"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/motif"
	"tictactoe3d/player/engine"
)

// depth says whether a pass over the game may make long searches.
type depth bool

const (
	shallow depth = false
	deep    depth = true
)

// shortLimits are those of a search that takes a few milliseconds.
func shortLimits(shape *board3d.Shape) engine.Limits {
	return engine.Limits{Nodes: coach.QuickLimits(shape).Nodes / 8}
}

// prove looks for the verdict of each position, and for a defence wherever the move played loses.
// It goes backwards, so that what is proved late in the game proves the moves that led to it.
// It begins at the board with index from. It returns the index at which ctx ended, or else -1.
func (r *reviewer) prove(ctx context.Context, from int, d depth) int {
	shape := r.record.Setup.Shape
	for i := from; i >= 0; i-- {
		b := &r.boards[i]
		// Where a short search gives the verdict, a long one would only shorten the proof.
		if r.Solve(ctx, b, shortLimits(shape)).Verdict == engine.Unknown && d == deep {
			r.Solve(ctx, b, coach.QuickLimits(shape))
		}
		if i >= r.record.Given && i < len(r.record.Moves) {
			r.defences[i] = r.findDefence(ctx, b, r.record.Moves[i], d)
			// That search may have refuted every move. Value then learns that the position is lost.
			r.Value(*b)
		}
		if ctx.Err() != nil {
			return i
		}
	}
	return -1
}

// findDefence looks for something better than a move that loses: a move that is not
// known to lose, or failing that one that does not lose quickly. It returns NoCell if
// there is none, if the move does not lose, or if a better one is proved already.
func (r *reviewer) findDefence(ctx context.Context, b *board3d.Board, move board3d.Cell, d depth) board3d.Cell {
	played := r.MoveValue(b, move)
	if played.Verdict != engine.Loss || winsOrDraws(r.Best(*b).Value) {
		return board3d.NoCell
	}
	loses := func(v engine.Value) bool { return v.Verdict == engine.Loss }
	if !loses(r.Value(*b)) {
		if c := r.firstMoveNot(ctx, b, loses, d); c != board3d.NoCell {
			return c
		}
	}

	// The position is lost. A slower loss is worth showing only in place of a quick one,
	// and on a board that is solved outright only if the game was given away at once.
	var tooQuick int // in the winner's moves
	switch {
	case b.Shape().Rules().MostLines:
		return board3d.NoCell
	case motif.PlaysBeneath(b, move):
		tooQuick = 1
	case d == deep && played.Moves() <= showableWin && !engine.Exact(b.Shape()):
		tooQuick = distantWin - 1
	default:
		return board3d.NoCell
	}
	if r.Value(*b).Moves() <= tooQuick {
		return board3d.NoCell
	}
	return r.firstMoveNot(ctx, b, func(v engine.Value) bool { return loses(v) && v.Moves() <= tooQuick }, d)
}

// firstMoveNot returns the likeliest move that a search does not prove bad, or NoCell.
func (r *reviewer) firstMoveNot(
	ctx context.Context, b *board3d.Board, bad func(engine.Value) bool, d depth,
) board3d.Cell {
	survives := func(c board3d.Cell, nodes int64) bool {
		if bad(r.MoveValue(b, c).Value) {
			return false
		}
		next := b.After(c)
		return !bad(r.Solve(ctx, &next, engine.Limits{Nodes: nodes}).Before())
	}
	legal := b.Legal()
	ranked := engine.Promising(ctx, *b, legal, len(legal), engine.Limits{Nodes: 1})
	candidates := slices.Insert(ranked, 0, r.Best(*b).Move)

	nodes := coach.QuickLimits(b.Shape()).Nodes
	// When these are used up the position may well be lost, but that is too costly to prove.
	longSearchesLeft := 3
	for _, c := range candidates {
		// Most moves fail a short search, and a longer one would only shorten the proof.
		// A lost position has many moves to refute, so once time is up only the shortest search is made.
		if !survives(c, nodes/64) || (!r.late() && !survives(c, nodes/8)) {
			continue
		}
		if d == shallow || longSearchesLeft == 0 || survives(c, 2*nodes) {
			return c
		}
		longSearchesLeft--
	}
	return board3d.NoCell
}

// alternative returns the move to set against the one played on the board with index i: a proved
// win or draw, or else the defence that was found. Its Move is NoCell if there is neither.
func (r *reviewer) alternative(i int) engine.MoveValue {
	best := r.Best(r.boards[i])
	switch {
	case winsOrDraws(best.Value):
		return best
	case r.defences[i] != board3d.NoCell:
		return r.MoveValue(&r.boards[i], r.defences[i])
	}
	return engine.MoveValue{Move: board3d.NoCell}
}

func winsOrDraws(v engine.Value) bool {
	return v.Verdict == engine.Win || v.Verdict == engine.Draw
}
