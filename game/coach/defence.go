package coach

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
)

// defenceGames is how many games are played for a defence of one length. Two squares
// stop most longer attacks, so on some boards the only one is nearly always a block.
const defenceGames = 60

// ComposeDefence plays plausible games until the side to move has exactly one
// move that stops a win in moves, or failing that in fewer. That move is not
// known to lose later either.
func ComposeDefence(ctx context.Context, shape *board3d.Shape, moves int, random *rand.Rand) (Puzzle, error) {
	for ; moves > 0 && !shape.Rules().MostLines; moves-- {
		c := composer{ctx: ctx, random: random, puzzle: Puzzle{Moves: moves, Defend: true}}
		for games := 0; games < defenceGames || (moves == 1 && c.trials < mostTrials && ctx.Err() == nil); games++ {
			if line := c.playToDefence(shape); line != nil {
				c.puzzle.Game = withXToMove(shape, line)
				return c.puzzle, nil
			}
		}
	}
	return Puzzle{}, cmp.Or(ctx.Err(), fmt.Errorf("found no only defence on %v with %s", shape, shape.Goal()))
}

// playToDefence returns the moves to a puzzle, or nil if the game ends without one.
func (c *composer) playToDefence(shape *board3d.Shape) (line []board3d.Cell) {
	const longestGame = 30
	for b := board3d.NewBoard(shape, board3d.X); !b.Over() && len(line) < longestGame && c.ctx.Err() == nil; b = b.After(line[len(line)-1]) {
		if c.trials++; c.hasOnlyDefence(&b) {
			return line
		}
		line = append(line, c.carelessMove(&b))
	}
	return nil
}

// carelessMove is a natural one, or now and then a threat for its own sake, which natural play avoids.
func (c *composer) carelessMove(b *board3d.Board) board3d.Cell {
	moves := c.naturalMoves(b)
	threats := slices.DeleteFunc(b.Legal(), func(m board3d.Cell) bool { return len(b.ThreatsMade(m, b.Turn())) == 0 })
	if len(moves) > 1 && len(threats) > 0 && c.random.IntN(3) == 0 {
		return threats[c.random.IntN(len(threats))]
	}
	return moves[c.random.IntN(min(len(moves), 3))]
}

func (c *composer) hasOnlyDefence(b *board3d.Board) bool {
	threatened := len(b.Threats(b.Turn().Other())) > 0
	if len(b.Threats(b.Turn())) > 0 || threatened != (c.puzzle.Moves == 1) || len(b.Legal()) < 3 {
		return false
	}
	var holding []board3d.Board
	for _, move := range likelyDefencesFirst(b) {
		after := b.After(move)
		if after.Over() {
			return false
		}
		if wins, finished := search.WinsWithin(c.ctx, after, c.puzzle.Moves, exactLimits); !wins {
			if holding = append(holding, after); !finished || len(holding) > 1 {
				return false
			}
		}
	}
	return len(holding) == 1 && search.Solve(c.ctx, holding[0], quickLimits(b.Shape())).Verdict != search.Win
}

// likelyDefencesFirst returns the legal moves, beginning where either side could make a threat.
func likelyDefencesFirst(b *board3d.Board) []board3d.Cell {
	var likely, rest []board3d.Cell
	for _, move := range b.Legal() {
		if len(b.ThreatsMade(move, board3d.X))+len(b.ThreatsMade(move, board3d.O)) > 0 {
			likely = append(likely, move)
		} else {
			rest = append(rest, move)
		}
	}
	return append(likely, rest...)
}
