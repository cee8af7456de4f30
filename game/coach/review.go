package coach

import (
	"context"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player/search"
)

// Fault is what a review finds wrong with a move.
type Fault uint8

// The faults. The first two are proved; of the last two, only half is.
const (
	Sound      Fault = iota
	ThrewWin         // it was a win, and is now a draw or a loss
	ThrewDraw        // it was a draw, and is now a loss
	MissedWin        // there was a short win, and now none is known
	AllowedWin       // it is now a loss, which another move is not known to be
)

// Proved reports whether the move certainly changed the result of best play.
func (f Fault) Proved() bool { return f == ThrewWin || f == ThrewDraw }

// Step is a position in a reviewed game, and the move that led to it.
type Step struct {
	Board  board3d.Board
	Value  search.Value // for the side to move
	Fault  Fault        // of the move that led here
	Better board3d.Cell // what to play instead, if there is a fault
}

// Leader returns who wins with best play, or Blank for a draw or if it is not known.
func (s *Step) Leader() board3d.Square { return leader(&s.Board, s.Value) }

func leader(b *board3d.Board, v search.Value) board3d.Square {
	return map[search.Verdict]board3d.Square{search.Win: b.Turn(), search.Loss: b.Turn().Other()}[v.Verdict]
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

// Review returns the steps of [Knowledge.Review], knowing nothing beforehand.
func Review(ctx context.Context, record game.Record, progress func(done, total int)) ([]Step, error) {
	report, err := new(Knowledge).Review(ctx, record, progress)
	return report.Steps, err
}

// Review values every position of a game, and finds its mistakes and the move
// that decided it. It fails only if ctx ends.
func (k *Knowledge) Review(ctx context.Context, record game.Record, progress func(done, total int)) (Report, error) {
	boards := record.Positions()
	// Backwards, so that what is proved late in the game proves the moves that led to it.
	better := make([]board3d.Cell, len(boards))
	for i := len(boards) - 1; i >= 0 && ctx.Err() == nil; i-- {
		if k.findVerdict(ctx, &boards[i]); i < len(record.Moves) {
			better[i] = k.findBetter(ctx, &boards[i], record.Moves[i])
			k.Value(boards[i]) // that search may have refuted every move, which wins the position before
		}
		progress(len(boards)-i, len(boards))
	}
	if ctx.Err() != nil {
		return Report{}, ctx.Err()
	}
	r := Report{Steps: make([]Step, len(boards)), Remarks: make([]Remark, len(boards))}
	for i, b := range boards {
		step := &r.Steps[i]
		*step = Step{Board: b, Value: k.Value(b), Better: board3d.NoCell}
		if i > 0 {
			other := k.instead(&boards[i-1], better[i-1])
			if fault := faultOf(&boards[i-1], step.Value.Before(), other.Value); fault != Sound && other.Move != board3d.NoCell {
				step.Fault, step.Better = fault, other.Move
			}
			r.Remarks[i] = k.remark(&boards[i-1], step, other)
		}
	}
	r.decide(record)
	return r, nil
}

// findVerdict stops early if it can, as the rest of a search would only shorten a long proof.
func (k *Knowledge) findVerdict(ctx context.Context, b *board3d.Board) {
	limits := quickLimits(b.Shape())
	if k.solve(ctx, b, search.Limits{Nodes: limits.Nodes / 8}).Verdict == search.Unknown {
		k.solve(ctx, b, limits)
	}
}

// findBetter looks, if the move played loses, for one that is not known to, or
// failing that for one that puts a quick loss out of sight. It returns NoCell if there is none.
func (k *Knowledge) findBetter(ctx context.Context, b *board3d.Board, move board3d.Cell) board3d.Cell {
	played := k.valueAfter(b, move)
	if best := k.Best(*b); played.Verdict != search.Loss || best.Verdict == search.Win || best.Verdict == search.Draw {
		return board3d.NoCell
	}
	if k.Value(*b).Verdict != search.Loss {
		if c := k.firstMoveNot(ctx, b, func(v search.Value) bool { return v.Verdict == search.Loss }); c != board3d.NoCell {
			return c
		}
	}
	// On a board that is solved outright a lost game is only told to be lost, unless it is given away at once.
	quick, asQuick := played.Moves() <= showableWin && !search.Exact(b.Shape()), distantWin-1
	if playsBeneath(b, move) {
		quick, asQuick = true, 1
	}
	if !quick || b.Shape().Rules().MostLines || k.Value(*b).Moves() <= asQuick {
		return board3d.NoCell
	}
	return k.firstMoveNot(ctx, b, func(v search.Value) bool { return v.Verdict == search.Loss && v.Moves() <= asQuick })
}

// firstMoveNot returns the likeliest move that a search does not prove bad, or NoCell.
func (k *Knowledge) firstMoveNot(ctx context.Context, b *board3d.Board, bad func(search.Value) bool) board3d.Cell {
	most, legal := quickLimits(b.Shape()).Nodes, b.Legal()
	likeliest := search.Promising(ctx, *b, legal, len(legal), search.Limits{Nodes: 1})
	longSearches := 3 // after which the position may well be lost, but that is too dear to prove
	for _, c := range slices.Concat([]board3d.Cell{k.Best(*b).Move}, likeliest) {
		next := b.After(c)
		survives := func(nodes int64) bool {
			return !bad(k.valueAfter(b, c)) && !bad(k.solve(ctx, &next, search.Limits{Nodes: nodes}).Before())
		}
		// Most moves fail at a glance, and a longer search would only shorten the proof.
		if !survives(most/64) || !survives(most/8) {
			continue
		}
		if longSearches--; longSearches < 0 || survives(2*most) {
			return c
		}
	}
	return board3d.NoCell
}

// instead returns the move to set against the one played: the best proved, or else the one found.
func (k *Knowledge) instead(b *board3d.Board, found board3d.Cell) search.MoveValue {
	best := k.Best(*b)
	switch {
	case best.Verdict == search.Win || best.Verdict == search.Draw:
		return best
	case found != board3d.NoCell:
		return search.MoveValue{Move: found, Value: k.valueAfter(b, found)}
	}
	return search.MoveValue{Move: board3d.NoCell}
}

// faultOf compares the values of the move played in b and of another.
func faultOf(b *board3d.Board, played, other search.Value) Fault {
	switch is, was := played.Verdict, other.Verdict; {
	case was == is:
		return Sound
	case was == search.Win && is != search.Unknown:
		return ThrewWin
	case was == search.Draw && is == search.Loss:
		return ThrewDraw
	case was == search.Win && other.Plies < len(b.Free())-1: // the book's wins have no distance short of the whole board
		return MissedWin
	case was == search.Unknown && is == search.Loss:
		return AllowedWin
	}
	return Sound
}
