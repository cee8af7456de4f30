package search

import (
	"context"
	"slices"

	"tictactoe3d/board3d"
)

// SolveAll is Solve, and also values every free square. If progress is not nil
// it is given the values so far, which it may keep, each time they have grown.
func SolveAll(ctx context.Context, b board3d.Board, limits Limits, progress func([]MoveValue)) Report {
	e := newEngine(ctx, &b, limits)
	whole := MoveValue{Move: e.rootMoves()[0]}
	if !Exact(b.Shape()) {
		e.budget.share(25, func() { whole = e.solve() })
	}
	return e.reportAll(whole, e.valueMoves(b.Free(), progress))
}

// valueMoves shares the budget evenly among the moves, in rounds of growing effort.
func (e *engine) valueMoves(moves []board3d.Cell, progress func([]MoveValue)) []MoveValue {
	p := e.pos
	values, known := make([]MoveValue, len(moves)), make([]knowledge, len(moves))
	for effort, open := int64(firstEffort/16), true; open; effort *= 2 {
		open = false
		before := slices.Clone(values)
		for i, c := range moves {
			if p.completes(p.mover, c) {
				values[i] = MoveValue{c, Value{Win, 1, true}}
				continue
			}
			if !known[i].settled() {
				p.play(c)
				e.learnStep(&known[i], effort)
				p.undo()
			}
			values[i] = MoveValue{c, known[i].value().Before()}
			open = open || (!known[i].settled() && !e.budget.spent)
		}
		if progress != nil && !slices.Equal(before, values) {
			progress(slices.Clone(values))
		}
	}
	return values
}

// reportAll joins what is known of the whole position with what is known of its moves.
func (e *engine) reportAll(whole MoveValue, all []MoveValue) Report {
	guessed := slices.IndexFunc(all, func(m MoveValue) bool { return m.Move == whole.Move })
	if all[guessed].Verdict == Unknown && whole.Verdict != Unknown {
		all[guessed].Value = whole.Value
		all[guessed].Shortest = whole.Shortest && whole.Verdict != Loss
	}
	best, unknown, exact := all[guessed], false, true
	for _, m := range all {
		if m.Better(best.Value) {
			best = m
		}
		unknown, exact = unknown || m.Verdict == Unknown, exact && m.Shortest
	}
	best.Shortest = exact
	switch {
	case whole.Shortest || (whole.Verdict == Win && whole.Better(best.Value)):
		best = whole
	case unknown && best.Verdict != Win:
		best.Value = whole.Value
	}
	report := e.report(best)
	report.All = all
	return report
}
