package coach

import (
	"context"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player/engine"
)

// Step is a position in a reviewed game.
type Step struct {
	Board board3d.Board
	Value engine.Value // for the side to move
	// Chance is the points that the side to move can expect, from 0 to 1. It is an estimate if Value is unknown.
	Chance float64
}

// Leader returns who wins with best play, or Blank for a draw or if it is not known.
func (s *Step) Leader() board3d.Square {
	switch s.Value.Verdict {
	case engine.Win:
		return s.Board.Turn()
	case engine.Loss:
		return s.Board.Turn().Other()
	}
	return board3d.Blank
}

// Report is a reviewed game. Both lists begin with the empty board, so a move's
// number is its index.
type Report struct {
	Steps   []Step
	Remarks []Remark
	// Decisive is the loser's move to look at first, or 0 if no loser has made one.
	Decisive int
	// Opening is the loser's first move if the game was lost from then on, and otherwise 0.
	Opening int
}

// Review values every position of a game, and finds its mistakes and the move
// that decided it. It fails only if ctx ends.
func (k *Knowledge) Review(ctx context.Context, record game.Record, progress func(done, total int)) (Report, error) {
	boards := record.Positions()
	defences := make([]board3d.Cell, len(record.Moves))
	// The search goes backwards, so that what is proved late in the game proves the moves that led to it.
	for i := len(boards) - 1; i >= 0 && ctx.Err() == nil; i-- {
		k.findVerdict(ctx, &boards[i])
		if i < len(record.Moves) {
			defences[i] = k.findDefence(ctx, &boards[i], record.Moves[i])
			// That search may have refuted every move. Value then learns that the position is lost.
			k.Value(boards[i])
		}
		progress(len(boards)-i, len(boards))
	}
	if ctx.Err() != nil {
		return Report{}, ctx.Err()
	}

	r := Report{Steps: make([]Step, len(boards)), Remarks: make([]Remark, len(boards))}
	for i, b := range boards {
		r.Steps[i] = Step{Board: b, Value: k.Value(b)}
		r.Steps[i].Chance = engine.Chance(ctx, b, r.Steps[i].Value, 0)
		if i > 0 {
			before := &boards[i-1]
			r.Remarks[i] = k.remark(before, &r.Steps[i], k.alternative(before, defences[i-1]))
		}
	}
	r.findDecisive(record)
	return r, nil
}

// findVerdict tries a short search first, as the rest of a long one would only shorten the proof.
func (k *Knowledge) findVerdict(ctx context.Context, b *board3d.Board) {
	full := quickLimits(b.Shape())
	short := engine.Limits{Nodes: full.Nodes / 8}
	if k.solve(ctx, b, short).Verdict == engine.Unknown {
		k.solve(ctx, b, full)
	}
}

// findDefence looks for something better than a move that loses: a move that is not
// known to lose, or failing that one that does not lose quickly. It returns NoCell if
// there is none, if the move does not lose, or if a better one is proved already.
func (k *Knowledge) findDefence(ctx context.Context, b *board3d.Board, move board3d.Cell) board3d.Cell {
	played := k.moveValue(b, move)
	best := k.Best(*b)
	if played.Verdict != engine.Loss || winsOrDraws(best.Value) {
		return board3d.NoCell
	}
	loses := func(v engine.Value) bool { return v.Verdict == engine.Loss }
	if !loses(k.Value(*b)) {
		if c := k.firstMoveNot(ctx, b, loses); c != board3d.NoCell {
			return c
		}
	}

	// The position is lost. A slower loss is worth showing only in place of a quick one,
	// and on a board that is solved outright only if the game was given away at once.
	var tooQuick int // in the winner's moves
	switch {
	case b.Shape().Rules().MostLines:
		return board3d.NoCell
	case playsBeneath(b, move):
		tooQuick = 1
	case played.Moves() <= showableWin && !engine.Exact(b.Shape()):
		tooQuick = distantWin - 1
	default:
		return board3d.NoCell
	}
	if k.Value(*b).Moves() <= tooQuick {
		return board3d.NoCell
	}
	return k.firstMoveNot(ctx, b, func(v engine.Value) bool { return loses(v) && v.Moves() <= tooQuick })
}

// firstMoveNot returns the likeliest move that a search does not prove bad, or NoCell.
func (k *Knowledge) firstMoveNot(ctx context.Context, b *board3d.Board, bad func(engine.Value) bool) board3d.Cell {
	survives := func(c board3d.Cell, nodes int64) bool {
		if bad(k.moveValue(b, c).Value) {
			return false
		}
		next := b.After(c)
		return !bad(k.solve(ctx, &next, engine.Limits{Nodes: nodes}).Before())
	}
	legal := b.Legal()
	ranked := engine.Promising(ctx, *b, legal, len(legal), engine.Limits{Nodes: 1})
	candidates := slices.Insert(ranked, 0, k.Best(*b).Move)

	nodes := quickLimits(b.Shape()).Nodes
	// When these are used up the position may well be lost, but that is too costly to prove.
	longSearchesLeft := 3
	for _, c := range candidates {
		// Most moves fail a short search, and a longer one would only shorten the proof.
		if !survives(c, nodes/64) || !survives(c, nodes/8) {
			continue
		}
		if longSearchesLeft == 0 || survives(c, 2*nodes) {
			return c
		}
		longSearchesLeft--
	}
	return board3d.NoCell
}

// alternative returns the move to set against the one played: a proved win or draw, or
// else the defence that was found. Its Move is NoCell if there is neither.
func (k *Knowledge) alternative(b *board3d.Board, defence board3d.Cell) engine.MoveValue {
	best := k.Best(*b)
	switch {
	case winsOrDraws(best.Value):
		return best
	case defence != board3d.NoCell:
		return k.moveValue(b, defence)
	}
	return engine.MoveValue{Move: board3d.NoCell}
}

func winsOrDraws(v engine.Value) bool {
	return v.Verdict == engine.Win || v.Verdict == engine.Draw
}
