package puzzle

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

// Composing is limited by counts alone, so a seed gives the same puzzle everywhere.
// A change to these numbers, or to the order in which random numbers are drawn,
// changes the daily puzzles.
const (
	mostTrials     = 100_000 // positions examined before giving up
	candidateMoves = 10      // natural moves examined in each position
	mostExtraMoves = 5       // by which a run of threats may be too long, and still be used
)

var (
	threatLimits = engine.Limits{Nodes: 10_000}
	exactLimits  = engine.Limits{Nodes: 100_000}
)

// ErrNoPuzzle says that a board seems to have no puzzle of the kind asked for.
var ErrNoPuzzle = errors.New("no such puzzle was found")

// Compose plays plausible games until one of them reaches a win of exactly moves,
// and proves it. If it finds none it returns [ErrNoPuzzle], as it always does under most lines.
func Compose(ctx context.Context, shape *board3d.Shape, moves int, random *rand.Rand) (Puzzle, error) {
	if shape.Rules().MostLines {
		return Puzzle{}, ErrNoPuzzle
	}
	c := composer{ctx: ctx, random: random, puzzle: Puzzle{Moves: moves, ByThreats: byThreats(shape, moves)}}
	fitsTheBoard := moves <= (shape.Cells()+1)/2
	for fitsTheBoard && c.mayGoOn() {
		if line := c.playToWin(shape); line != nil {
			c.puzzle.Game = withXToMove(shape, line)
			return c.puzzle, nil
		}
	}
	return Puzzle{}, cmp.Or(ctx.Err(), ErrNoPuzzle)
}

// composer looks for a game that leads to a puzzle.
type composer struct {
	ctx    context.Context
	random *rand.Rand
	puzzle Puzzle // all but its Game
	trials int    // positions examined so far
}

func (c *composer) mayGoOn() bool {
	return c.trials < mostTrials && c.ctx.Err() == nil
}

// playToWin returns the moves to a puzzle, or nil if the game ends without one.
// Its players make natural moves, and avoid those that lose too quickly.
func (c *composer) playToWin(shape *board3d.Shape) []board3d.Cell {
	var line []board3d.Cell
	b := board3d.NewBoard(shape, board3d.X)
	for c.ctx.Err() == nil {
		safe := board3d.NoCell
		for _, move := range c.naturalMoves(&b) {
			c.trials++
			after := b.After(move)
			if after.Over() {
				continue
			}
			length, extra := c.winLength(after)
			if length == c.puzzle.Moves && c.accepts(after, extra) {
				return slices.Concat(line, []board3d.Cell{move}, extra)
			}
			if length == noWin && safe == board3d.NoCell {
				safe = move
			}
		}
		if safe == board3d.NoCell {
			break
		}
		b = b.After(safe)
		line = append(line, safe)
	}
	return nil
}

// looksForThreats reports whether only runs of threats are examined. In Drop four any win solves a
// puzzle, but searching every position for a long one would take over a second.
func (c *composer) looksForThreats(shape *board3d.Shape) bool {
	return c.puzzle.ByThreats || (shape == board3d.DropFour() && c.puzzle.Moves > exactCubeMoves)
}

// These are the results of winLength that are not lengths.
const (
	noWin     = 0  // there is none within reach of the puzzle's length
	undecided = -1 // the search did not finish
)

// winLength returns the length of the shortest win of the puzzle's kind. A run of threats
// that is too long counts as the right length, once the moves in extra have been played.
func (c *composer) winLength(b board3d.Board) (moves int, extra []board3d.Cell) {
	if c.looksForThreats(b.Shape()) {
		line, finished := engine.ThreatWin(c.ctx, b, c.puzzle.Moves+mostExtraMoves, threatLimits)
		if !finished {
			return undecided, nil
		}
		length := (len(line) + 1) / 2 // the line holds both sides' moves
		tooLongBy := max(0, length-c.puzzle.Moves)
		return length - tooLongBy, line[:2*tooLongBy]
	}
	for length := 1; length <= c.puzzle.Moves; length++ {
		wins, finished := engine.WinsWithin(c.ctx, b, length, exactLimits)
		if !finished {
			return undecided, nil
		}
		if wins {
			return length, nil
		}
	}
	return noWin, nil
}

// accepts decides whether the position after the extra moves is to be the puzzle.
func (c *composer) accepts(b board3d.Board, extra []board3d.Cell) bool {
	// Short puzzles are so common that half are skipped, or all would come early in a game.
	if c.puzzle.Moves <= exactCubeMoves && c.random.IntN(2) == 0 {
		return false
	}
	if !c.looksForThreats(b.Shape()) {
		return true
	}
	// A run of threats is no puzzle where a quiet move is seen to win sooner.
	for _, move := range extra {
		b = b.After(move)
	}
	if !c.puzzle.ByThreats { // then its length must be proved the shortest
		winsSooner, finished := engine.WinsWithin(c.ctx, b, c.puzzle.Moves-1, exactLimits)
		return finished && !winsSooner
	}
	winsSooner, _ := engine.WinsWithin(c.ctx, b, min(c.puzzle.Moves, exactCubeMoves)-1, threatLimits)
	return !winsSooner
}

// naturalMoves returns the block if there must be one, and otherwise the moves
// that a fair player would think of first.
func (c *composer) naturalMoves(b *board3d.Board) []board3d.Cell {
	// A cell is worth the sum of its open lines, plus some noise.
	const (
		perLine      = 10
		perOwnMark   = 30
		perOtherMark = 10
		noise        = 120
	)
	if blocks := b.Threats(b.Turn().Other()); len(blocks) > 0 {
		return blocks[:1]
	}
	worth := make([]int, b.Shape().Cells())
	for _, line := range b.Shape().Lines() {
		own := b.Count(line, b.Turn())
		other := b.Count(line, b.Turn().Other())
		blocked := own > 0 && other > 0
		// A threat for its own sake is a beginner's move, and uses up the lines that puzzles need.
		idleThreat := own == len(line)-2 && len(line) > 3
		if blocked || idleThreat {
			continue
		}
		for _, cell := range line {
			worth[cell] += perLine + perOwnMark*own + perOtherMark*other
		}
	}
	moves := b.Legal()
	for _, cell := range moves {
		worth[cell] += c.random.IntN(noise)
	}
	slices.SortStableFunc(moves, func(x, y board3d.Cell) int { return worth[y] - worth[x] })
	return moves[:min(len(moves), candidateMoves)]
}
