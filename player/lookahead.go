package player

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
)

// The limits are in positions, so that a seed gives the same move on every machine.
const (
	attackNodes    = 10_000
	defenceNodes   = 2_000 // for each candidate
	mostCandidates = 24
)

// lookahead plays a win by threats if it sees one, and otherwise the most promising
// cell that leaves the opponent none.
type lookahead struct {
	// attack and defence are the longest such wins that it sees, its own and the
	// opponent's, in the winner's moves.
	attack, defence int
	// misjudges is the most, in percent, by which it overrates the marks in line with a cell.
	misjudges int64
	// variantNodes is the search that stands for its judgement under gravity or most lines.
	variantNodes int64
}

func (l *lookahead) choose(ctx context.Context, b *board3d.Board, random *rand.Rand) board3d.Cell {
	rules := b.Shape().Rules()
	for _, forced := range []heuristic{win, block} {
		if cells := forced(b); len(cells) > 0 && !rules.MostLines { // where one line may be worth less than another move
			return cells[random.IntN(len(cells))]
		}
	}
	if line, _ := search.ThreatWin(ctx, *b, l.attack, search.Limits{Nodes: attackNodes}); line != nil {
		return line[0]
	}
	if !rules.Plain() {
		return search.Choose(ctx, *b, search.Limits{Nodes: l.variantNodes}, random).Move
	}
	cells := l.ranked(b, random)
	slowestLoss, longest := cells[0], 0
	for _, c := range cells[:min(len(cells), mostCandidates)] {
		next := b.After(c)
		if next.Over() || ctx.Err() != nil {
			return c
		}
		line, _ := search.ThreatWin(ctx, next, l.defence, search.Limits{Nodes: defenceNodes})
		if line == nil {
			return c
		}
		if len(line) > longest {
			slowestLoss, longest = c, len(line)
		}
	}
	return slowestLoss
}

// ranked returns the free cells, the most promising first. Empty lines are never
// misjudged, or on a large board they would draw it away from the play.
func (l *lookahead) ranked(b *board3d.Board, random *rand.Rand) []board3d.Cell {
	cells, worth := b.Free(), make([]int64, b.Shape().Cells())
	for _, c := range cells {
		percent := 100 + random.Int64N(l.misjudges+1)
		for _, line := range b.Shape().LinesThrough(c) {
			if b.Count(line, board3d.Blank) == len(line) {
				worth[c] += 100 * lineWorth(b, line)
			} else {
				worth[c] += percent * lineWorth(b, line)
			}
		}
	}
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	slices.SortStableFunc(cells, func(c, d board3d.Cell) int { return cmp.Compare(worth[d], worth[c]) })
	return cells
}

// lineWorth is what the mover gains by playing on line. Each mark there trebles it.
func lineWorth(b *board3d.Board, line board3d.Line) int64 {
	own, other := b.Count(line, b.Turn()), b.Count(line, b.Turn().Other())
	worth := int64(10)
	switch {
	case own > 0 && other > 0:
		return 0
	case other > 0:
		worth = 5
	case own == len(line)-2: // a lone threat is blocked at once, and is better saved
		worth = 2
	}
	for range own + other {
		worth *= 3
	}
	return worth
}
