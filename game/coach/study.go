package coach

import (
	"context"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

// question is a kind of search.
type question uint8

const (
	whoWins       question = iota // engine.Solve
	whatToPlay                    // engine.Choose
	everyMove                     // engine.SolveAll
	whatLooksBest                 // engine.Promising
	questionCount
)

// mostEstimates is how many moves [Knowledge.Promising] returns.
const mostEstimates = 3

// ask runs a search, unless one with limits as generous has been run to its end.
func (k *Knowledge) ask(ctx context.Context, b *board3d.Board, q question, limits engine.Limits, run func()) {
	spent := k.get(b).spent[q]
	if spent != nil && covers(spent.Nodes, limits.Nodes) && covers(int64(spent.Time), int64(limits.Time)) {
		return
	}
	run()
	if ctx.Err() == nil {
		k.update(b, func(e *entry) { e.spent[q] = &limits })
	}
}

// covers reports whether one limit is as generous as another. Zero means no limit.
func covers(spent, wanted int64) bool {
	return spent == 0 || (wanted > 0 && wanted <= spent)
}

// QuickLimits are a small part of a second. They count positions, not time, so
// that a game always gets the same review.
func QuickLimits(shape *board3d.Shape) engine.Limits {
	switch {
	case engine.Exact(shape):
		return engine.Limits{}
	case shape == board3d.Qubic():
		return engine.Limits{Nodes: 400_000}
	}
	return engine.Limits{Nodes: 60_000}
}

// quickWithin returns the [QuickLimits] of a search that goes with a longer one, and so may take
// only a part of that one's time.
func quickWithin(shape *board3d.Shape, longer engine.Limits) engine.Limits {
	limits := QuickLimits(shape)
	if !engine.Exact(shape) {
		limits.Time = longer.Time / 4
	}
	return limits
}

// settled reports whether a search could add nothing to the value of b or its best move.
func (k *Knowledge) settled(b *board3d.Board) bool {
	if b.Over() {
		return true
	}
	e := k.get(b)
	return e.value.Shortest && e.choice != board3d.NoCell && !k.lacksMove(b)
}

// lacksMove reports whether no move is known to achieve the value of b, or to win as soon.
// That is so when the value came from a proof of the position before.
func (k *Knowledge) lacksMove(b *board3d.Board) bool {
	best := k.Best(*b)
	position := k.Value(*b)
	return best.Verdict == engine.Unknown || (position.Verdict == engine.Win && position.Better(best.Value))
}

// Solve searches for the value of b, and returns what is then known.
func (k *Knowledge) Solve(ctx context.Context, b *board3d.Board, limits engine.Limits) engine.Value {
	if k.settled(b) {
		return k.Value(*b)
	}
	k.ask(ctx, b, whoWins, limits, func() {
		best := engine.Solve(ctx, *b, limits).MoveValue
		k.learnBest(b, best)
		k.update(b, func(e *entry) {
			// Only an exact answer replaces a move that was chosen for play.
			if e.spent[whatToPlay] == nil || best.Shortest {
				e.choice = best.Move
			}
		})
	})
	return k.Value(*b)
}

// choose searches for a move to play in b. The seed is fixed, so that a hint repeats.
func (k *Knowledge) choose(ctx context.Context, b *board3d.Board, limits engine.Limits) {
	k.ask(ctx, b, whatToPlay, limits, func() {
		best := engine.Choose(ctx, *b, limits, rand.New(rand.NewPCG(1, 1))).MoveValue
		k.learnBest(b, best)
		k.update(b, func(e *entry) { e.choice = best.Move })
	})
}

// Study values every move in b, as far as it can within limits. It calls progress,
// on the same goroutine, whenever there is more to be read from [Knowledge.Values].
func (k *Knowledge) Study(ctx context.Context, b board3d.Board, limits engine.Limits, progress func()) {
	inexact := func(m engine.MoveValue) bool { return !m.Shortest }
	if !slices.ContainsFunc(k.Values(b), inexact) {
		return
	}
	k.Solve(ctx, &b, quickWithin(b.Shape(), limits))
	progress()

	learnAll := func(values []engine.MoveValue) {
		for _, m := range values {
			k.learnMove(&b, m)
		}
		progress()
	}
	k.ask(ctx, &b, everyMove, limits, func() {
		report := engine.SolveAll(ctx, b, limits, learnAll)
		if report.Verdict != engine.Unknown {
			k.learnBest(&b, report.MoveValue)
		}
		learnAll(report.All)
	})
}

// Promising returns up to three moves in b that look best, of those not known to
// lose. They are estimates.
func (k *Knowledge) Promising(ctx context.Context, b board3d.Board, limits engine.Limits) []board3d.Cell {
	var candidates []board3d.Cell
	for _, m := range k.Values(b) {
		if m.Verdict != engine.Loss {
			candidates = append(candidates, m.Move)
		}
	}
	refuted := func(c board3d.Cell) bool { return !slices.Contains(candidates, c) }
	if slices.ContainsFunc(k.get(&b).promising, refuted) {
		k.update(&b, func(e *entry) {
			e.promising = nil
			e.spent[whatLooksBest] = nil
		})
	}
	if len(candidates) > 0 {
		k.ask(ctx, &b, whatLooksBest, limits, func() { k.estimate(ctx, &b, candidates, limits) })
	}
	return slices.Clone(k.get(&b).promising)
}

// estimate stores the candidates that look best. The first of them and a hint are the
// same move, whichever is asked for first.
func (k *Knowledge) estimate(ctx context.Context, b *board3d.Board, candidates []board3d.Cell, limits engine.Limits) {
	moves := engine.Promising(ctx, *b, candidates, mostEstimates, limits)
	k.update(b, func(e *entry) {
		if e.spent[whatToPlay] != nil && slices.Contains(candidates, e.choice) {
			others := slices.DeleteFunc(moves, func(c board3d.Cell) bool { return c == e.choice })
			others = others[:min(len(others), mostEstimates-1)]
			moves = slices.Insert(others, 0, e.choice)
		} else if ctx.Err() == nil {
			e.choice = moves[0]
			e.spent[whatToPlay] = &limits
		}
		e.promising = moves
	})
}

// Line returns best play from b: to the end of the game if its result is proved,
// and otherwise nothing.
func (k *Knowledge) Line(ctx context.Context, b board3d.Board) []board3d.Cell {
	// A position whose value is known, but not its move, is searched again with more nodes.
	const retries, growth = 2, 8

	var line []board3d.Cell
	for !b.Over() && ctx.Err() == nil {
		limits := QuickLimits(b.Shape())
		value := k.Solve(ctx, &b, limits)
		if value.Verdict == engine.Unknown && len(line) == 0 {
			break
		}
		for try := 0; try < retries && k.lacksMove(&b); try++ {
			limits.Nodes *= growth
			k.Solve(ctx, &b, limits)
		}
		best := k.Best(b)
		if best.Verdict == engine.Unknown {
			break
		}
		line = append(line, best.Move)
		b = b.After(best.Move)
	}
	return line
}
