package search

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/nullwindow"
)

func (e *engines) solveAll(progress func([]MoveValue)) Report {
	defer e.openSolver()()
	whole := MoveValue{Move: e.pos.AllMoves()[0]}
	if !Exact(e.pos.Shape) {
		e.budget.Share(25, func() { whole = e.solve() })
	}
	return e.reportAll(whole, e.valueMoves(e.board, progress))
}

// valueMoves shares the budget evenly among the moves, in ever longer rounds.
func (e *engines) valueMoves(b *board3d.Board, progress func([]MoveValue)) []MoveValue {
	p, moves := e.pos, b.Free()
	values, known := make([]MoveValue, len(moves)), make([]nullwindow.Result, len(moves))
	for nodes, open := int64(64), true; open; nodes *= 2 {
		open = false
		before := slices.Clone(values)
		for i, c := range moves {
			if b.Completes(c, b.Turn()) != nil {
				values[i] = MoveValue{c, Value{Verdict: Win, Plies: 1, Shortest: true}}
				continue
			}
			if !known[i].Settled() {
				p.Play(c)
				e.prover.Step(&known[i], nodes)
				e.budget.UpTo(16*nodes, func() { e.settleQubic(&known[i]) })
				e.stepContinuous(&known[i], nodes/8)
				p.Undo()
			}
			values[i] = MoveValue{c, valueOf(&known[i]).Before()}
			open = open || (!known[i].Settled() && !e.budget.Spent)
		}
		if progress != nil && !slices.Equal(before, values) {
			progress(slices.Clone(values))
		}
	}
	return values
}

// reportAll joins what is known of the whole position with what is known of its moves.
func (e *engines) reportAll(whole MoveValue, all []MoveValue) Report {
	chosen := slices.IndexFunc(all, func(m MoveValue) bool { return m.Move == whole.Move })
	shorter := whole.Verdict == Win && whole.Better(all[chosen].Value)
	if shorter || (all[chosen].Verdict == Unknown && whole.Verdict != Unknown) {
		all[chosen].Value = whole.Value
		all[chosen].Shortest = whole.Shortest && whole.Verdict != Loss
	}
	best, unknown, exact := all[chosen], false, true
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
