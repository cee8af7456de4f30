package coach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
)

// Composing is limited by counts alone, so a seed gives the same puzzle everywhere.
const (
	mostTrials     = 100_000 // positions examined before giving up
	candidateMoves = 10      // natural moves examined in each position
)

var (
	threatLimits = search.Limits{Nodes: 10_000}
	exactLimits  = search.Limits{Nodes: 100_000}
)

// Compose plays plausible games until one of them slips into a win of exactly
// moves, and proves it. It fails if the board seems to have no such position.
func Compose(ctx context.Context, shape *board3d.Shape, moves int, random *rand.Rand) (Puzzle, error) {
	if shape.Rules().MostLines {
		return Puzzle{}, errors.New("there are no puzzles under most lines")
	}
	c := composer{ctx: ctx, random: random, puzzle: Puzzle{Moves: moves, ByThreats: byThreats(shape, moves)}}
	for moves <= (shape.Cells()+1)/2 && c.trials < mostTrials && ctx.Err() == nil {
		if line := c.playGame(shape); line != nil {
			c.puzzle.Game = withXToMove(shape, line)
			return c.puzzle, nil
		}
	}
	return Puzzle{}, cmp.Or(ctx.Err(), fmt.Errorf("found no win in exactly %d on %v with %s", moves, shape, shape.Goal()))
}

// Daily returns the puzzle for the date of day, the same for everyone. They grow
// harder from Monday to Sunday.
func Daily(ctx context.Context, day time.Time) (Puzzle, error) {
	week := [...]struct{ track, moves int }{
		time.Monday: {0, 3}, time.Tuesday: {1, 3}, time.Wednesday: {2, 3}, time.Thursday: {0, 4},
		time.Friday: {1, 4}, time.Saturday: {2, 5}, time.Sunday: {1, 7},
	}
	today := week[day.Weekday()]
	random := rand.New(rand.NewPCG(uint64(day.Year()), uint64(day.YearDay())))
	return Compose(ctx, Tracks()[today.track].Shape, today.moves, random)
}

type composer struct {
	ctx    context.Context
	random *rand.Rand
	puzzle Puzzle
	trials int
}

// playGame returns the moves to a puzzle, or nil if the game ends without one.
// Its players make natural moves, and avoid those that lose too quickly.
func (c *composer) playGame(shape *board3d.Shape) []board3d.Cell {
	var line []board3d.Cell
	for b := board3d.NewBoard(shape, board3d.X); c.ctx.Err() == nil; {
		next := board3d.NoCell
		for _, move := range c.naturalMoves(&b) {
			c.trials++
			after := b.After(move)
			if after.Over() {
				continue
			}
			length, lead := c.winLength(after)
			if length == c.puzzle.Moves && c.accepts(after, lead) {
				return slices.Concat(line, []board3d.Cell{move}, lead)
			}
			if length == 0 && next == board3d.NoCell {
				next = move
			}
		}
		if next == board3d.NoCell {
			break
		}
		b, line = b.After(next), append(line, next)
	}
	return nil
}

// winLength returns the length of the shortest win of the puzzle's kind: 0 if
// there is none near, and -1 if it is not sure. A run of threats that is too
// long is played on, by the moves in lead, until it is as long as the puzzle.
func (c *composer) winLength(b board3d.Board) (moves int, lead []board3d.Cell) {
	if c.puzzle.ByThreats {
		const longestLead = 5
		line, finished := search.ThreatWin(c.ctx, b, c.puzzle.Moves+longestLead, threatLimits)
		if moves = (len(line) + 1) / 2; !finished {
			return -1, nil
		}
		return min(moves, c.puzzle.Moves), line[:2*max(0, moves-c.puzzle.Moves)]
	}
	for moves := 1; moves <= c.puzzle.Moves; moves++ {
		if wins, finished := search.WinsWithin(c.ctx, b, moves, exactLimits); !finished {
			return -1, nil
		} else if wins {
			return moves, nil
		}
	}
	return 0, nil
}

// accepts rejects a run of threats where a quiet move is seen to win sooner.
// Short puzzles are so common that half are passed by, to let later ones have their turn.
func (c *composer) accepts(b board3d.Board, lead []board3d.Cell) bool {
	if c.puzzle.Moves <= exactCubeMoves && c.random.IntN(2) == 0 {
		return false
	}
	for _, move := range lead {
		b = b.After(move)
	}
	shortCut := false
	if c.puzzle.ByThreats {
		shortCut, _ = search.WinsWithin(c.ctx, b, min(c.puzzle.Moves-1, exactCubeMoves-1), threatLimits)
	}
	return !shortCut
}

// naturalMoves returns the block if there must be one, and otherwise the moves
// that a fair player would think of first.
func (c *composer) naturalMoves(b *board3d.Board) []board3d.Cell {
	if blocks := b.Threats(b.Turn().Other()); len(blocks) > 0 {
		return blocks[:1]
	}
	worth := make([]int, b.Shape().Cells())
	for _, line := range b.Shape().Lines() {
		own, other := b.Count(line, b.Turn()), b.Count(line, b.Turn().Other())
		// A threat for its own sake is a beginner's move, and spends what puzzles are made of.
		if (own > 0 && other > 0) || (own == len(line)-2 && len(line) > 3) {
			continue
		}
		for _, cell := range line {
			worth[cell] += 1 + 3*own + other
		}
	}
	moves := b.Legal()
	for _, cell := range moves {
		worth[cell] = worth[cell]*10 + c.random.IntN(120)
	}
	slices.SortStableFunc(moves, func(x, y board3d.Cell) int { return worth[y] - worth[x] })
	return moves[:min(len(moves), candidateMoves)]
}
