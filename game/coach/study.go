package coach

import (
	"context"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
)

// question is a kind of search.
type question uint8

const (
	whoWins question = iota
	whatToPlay
	everyMove
	whatLooksBest
	questions
)

// ask runs a search, unless one with limits as generous has been run to its end.
func (k *Knowledge) ask(ctx context.Context, b *board3d.Board, q question, limits search.Limits, run func()) {
	covers := func(spent, wanted int64) bool { return spent == 0 || (wanted > 0 && wanted <= spent) }
	if spent := k.get(b).spent[q]; spent != nil && covers(spent.Nodes, limits.Nodes) && covers(int64(spent.Time), int64(limits.Time)) {
		return
	}
	if run(); ctx.Err() == nil {
		k.change(b, func(e *entry) { e.spent[q] = &limits })
	}
}

// quickLimits are a small part of a second. They count positions, not time, so
// that a game always gets the same review.
func quickLimits(shape *board3d.Shape) search.Limits {
	switch {
	case search.Exact(shape):
		return search.Limits{}
	case shape == board3d.Qubic():
		return search.Limits{Nodes: 400_000}
	}
	return search.Limits{Nodes: 60_000}
}

func (k *Knowledge) settled(b *board3d.Board) bool {
	e := k.get(b)
	return b.Over() || (e.value.Shortest && e.choice != board3d.NoCell && !k.lacksMove(b))
}

// lacksMove reports whether no move is known to achieve the value of b, or to win as soon.
// That is so when the value came from a proof of the position before.
func (k *Knowledge) lacksMove(b *board3d.Board) bool {
	best, whole := k.Best(*b), k.Value(*b)
	return best.Verdict == search.Unknown || (whole.Verdict == search.Win && whole.Better(best.Value))
}

func (k *Knowledge) solve(ctx context.Context, b *board3d.Board, limits search.Limits) search.Value {
	if !k.settled(b) {
		k.ask(ctx, b, whoWins, limits, func() {
			best := search.Solve(ctx, *b, limits).MoveValue
			k.learnBest(b, best)
			k.change(b, func(e *entry) {
				if e.spent[whatToPlay] == nil || best.Shortest {
					e.choice = best.Move
				}
			})
		})
	}
	return k.Value(*b)
}

func (k *Knowledge) choose(ctx context.Context, b *board3d.Board, limits search.Limits) {
	k.ask(ctx, b, whatToPlay, limits, func() {
		best := search.Choose(ctx, *b, limits, rand.New(rand.NewPCG(1, 1))).MoveValue
		k.learnBest(b, best)
		k.change(b, func(e *entry) { e.choice = best.Move })
	})
}

// Study values every move in b, as far as it can within limits. It calls grown,
// on the same goroutine, whenever there is more to be read from [Knowledge.Values].
func (k *Knowledge) Study(ctx context.Context, b board3d.Board, limits search.Limits, grown func()) {
	learn := func(values []search.MoveValue) {
		for _, m := range values {
			k.learnMove(&b, m)
		}
		grown()
	}
	if slices.ContainsFunc(k.Values(b), func(m search.MoveValue) bool { return !m.Shortest }) {
		k.solve(ctx, &b, quickLimits(b.Shape()))
		grown()
		k.ask(ctx, &b, everyMove, limits, func() {
			report := search.SolveAll(ctx, b, limits, learn)
			if report.Verdict != search.Unknown {
				k.learnBest(&b, report.MoveValue)
			}
			learn(report.All)
		})
	}
}

// Promising returns up to three moves in b that look best, of those not known to
// lose. They are estimates.
func (k *Knowledge) Promising(ctx context.Context, b board3d.Board, limits search.Limits) []board3d.Cell {
	var open []board3d.Cell
	for _, m := range k.Values(b) {
		if m.Verdict != search.Loss {
			open = append(open, m.Move)
		}
	}
	if slices.ContainsFunc(k.get(&b).promising, func(c board3d.Cell) bool { return !slices.Contains(open, c) }) {
		k.change(&b, func(e *entry) { e.promising, e.spent[whatLooksBest] = nil, nil })
	}
	if open != nil {
		k.ask(ctx, &b, whatLooksBest, limits, func() {
			const count = 3
			moves := search.Promising(ctx, b, open, count, limits)
			k.change(&b, func(e *entry) {
				// The first estimate and a hint are the same move, whichever is asked for first.
				if e.spent[whatToPlay] != nil && slices.Contains(open, e.choice) {
					rest := slices.DeleteFunc(moves, func(c board3d.Cell) bool { return c == e.choice })
					moves = slices.Insert(rest[:min(len(rest), count-1)], 0, e.choice)
				} else if ctx.Err() == nil {
					e.choice, e.spent[whatToPlay] = moves[0], &limits
				}
				e.promising = moves
			})
		})
	}
	return slices.Clone(k.get(&b).promising)
}

// Line returns best play from b: to the end of the game if its result is proved,
// and otherwise nothing.
func (k *Knowledge) Line(ctx context.Context, b board3d.Board) (line []board3d.Cell) {
	const retries, growth = 2, 8
	for ; !b.Over() && ctx.Err() == nil; b = b.After(line[len(line)-1]) {
		limits := quickLimits(b.Shape())
		value := k.solve(ctx, &b, limits)
		if value.Verdict == search.Unknown && line == nil {
			break
		}
		for try := 0; try < retries && k.lacksMove(&b); try++ {
			limits.Nodes *= growth
			k.solve(ctx, &b, limits)
		}
		best := k.Best(b)
		if best.Verdict == search.Unknown {
			break
		}
		line = append(line, best.Move)
	}
	return line
}
