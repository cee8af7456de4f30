package player

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

// The limits are in positions, so that a seed gives the same move on every machine.
const (
	attackNodes    = 10_000
	defenceNodes   = 2_000 // for each candidate
	mostCandidates = 24
)

// lookahead plays a win by threats if it sees one, and otherwise the most promising
// cell that leaves the opponent none. It is for the plain rules.
type lookahead struct {
	// attack and defence are the longest such wins that it sees, its own and the
	// opponent's, in the winner's moves.
	attack, defence int
	// misjudges is the most, in percent, by which it overrates a cell's lines that hold marks.
	misjudges int64
}

func (l *lookahead) choose(ctx context.Context, b *board3d.Board, random *rand.Rand) board3d.Cell {
	for _, forced := range []heuristic{win, block} {
		if cells := forced(b); len(cells) > 0 {
			return cells[random.IntN(len(cells))]
		}
	}
	ownWin, _ := engine.ThreatWin(ctx, *b, l.attack, engine.Limits{Nodes: attackNodes})
	if ownWin != nil {
		return ownWin[0]
	}
	cells := l.ranked(b, random)
	return l.firstSafe(ctx, b, cells[:min(len(cells), mostCandidates)])
}

// firstSafe returns the first candidate after which it sees no win by threats for the
// opponent. If there is none, it returns the one that loses most slowly.
func (l *lookahead) firstSafe(ctx context.Context, b *board3d.Board, candidates []board3d.Cell) board3d.Cell {
	slowestLoss := candidates[0]
	longest := 0
	for _, c := range candidates {
		next := b.After(c)
		if next.Over() || ctx.Err() != nil {
			return c
		}
		theirWin, _ := engine.ThreatWin(ctx, next, l.defence, engine.Limits{Nodes: defenceNodes})
		if theirWin == nil {
			return c
		}
		if len(theirWin) > longest {
			slowestLoss = c
			longest = len(theirWin)
		}
	}
	return slowestLoss
}

// ranked returns the free cells, the most promising first. Empty lines are never
// misjudged, or on a large board they would draw it away from the play.
func (l *lookahead) ranked(b *board3d.Board, random *rand.Rand) []board3d.Cell {
	cells := b.Free()
	worth := make([]int64, b.Shape().Cells())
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
	// Shuffling before a stable sort breaks ties at random.
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	slices.SortStableFunc(cells, func(c, d board3d.Cell) int { return cmp.Compare(worth[d], worth[c]) })
	return cells
}

// lineWorth returns what the mover gains by playing on line.
func lineWorth(b *board3d.Board, line board3d.Line) int64 {
	const (
		building    = 10
		blocking    = 5
		threatening = 2 // a lone threat is blocked at once, and is better saved
		perMark     = 3 // each mark on the line multiplies its worth by this
	)
	own := b.Count(line, b.Turn())
	other := b.Count(line, b.Turn().Other())
	var worth int64
	switch {
	case own > 0 && other > 0:
		return 0
	case other > 0:
		worth = blocking
	case own == len(line)-2:
		worth = threatening
	default:
		worth = building
	}
	for range own + other {
		worth *= perMark
	}
	return worth
}
