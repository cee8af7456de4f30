package puzzle

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/engine"
)

// defenceGames is how many games are played for a defence of one length. Two squares
// stop most longer attacks, so on some boards the only one is nearly always a block.
const defenceGames = 60

// ComposeDefence plays plausible games until the side to move has exactly one
// move that stops a win in moves, or failing that in fewer. That move is not
// known to lose later either. If it finds none it returns [ErrNoPuzzle].
func ComposeDefence(ctx context.Context, shape *board3d.Shape, moves int, random *rand.Rand) (Puzzle, error) {
	if shape.Rules().MostLines {
		return Puzzle{}, cmp.Or(ctx.Err(), ErrNoPuzzle)
	}
	for length := moves; length > 0; length-- {
		c := composer{ctx: ctx, random: random, puzzle: Puzzle{Moves: length, Defend: true}}
		lastResort := length == 1
		for games := 0; games < defenceGames || (lastResort && c.mayGoOn()); games++ {
			if line := c.playToDefence(shape); line != nil {
				c.puzzle.Game = withXToMove(shape, line)
				return c.puzzle, nil
			}
		}
	}
	return Puzzle{}, cmp.Or(ctx.Err(), ErrNoPuzzle)
}

// playToDefence returns the moves to a puzzle, or nil if the game ends without one.
func (c *composer) playToDefence(shape *board3d.Shape) []board3d.Cell {
	const longestGame = 30
	var line []board3d.Cell
	b := board3d.NewBoard(shape, board3d.X)
	for !b.Over() && len(line) < longestGame && c.ctx.Err() == nil {
		c.trials++
		if c.hasOnlyDefence(&b) {
			return line
		}
		move := c.carelessMove(&b)
		line = append(line, move)
		b = b.After(move)
	}
	return nil
}

// carelessMove returns a natural move, or now and then a threat for its own sake, which natural play avoids.
func (c *composer) carelessMove(b *board3d.Board) board3d.Cell {
	const (
		threatOdds = 3 // one move in so many is a threat, if there is one to make
		choices    = 3 // of the most natural moves
	)
	moves := c.naturalMoves(b)
	threats := slices.DeleteFunc(b.Legal(), func(move board3d.Cell) bool {
		return len(b.ThreatsMade(move, b.Turn())) == 0
	})
	if len(moves) > 1 && len(threats) > 0 && c.random.IntN(threatOdds) == 0 {
		return threats[c.random.IntN(len(threats))]
	}
	return moves[c.random.IntN(min(len(moves), choices))]
}

// hasOnlyDefence reports whether exactly one move in b stops a win of the puzzle's length.
func (c *composer) hasOnlyDefence(b *board3d.Board) bool {
	const fewestChoices = 3
	canWin := len(b.Threats(b.Turn())) > 0
	mustBlock := len(b.Threats(b.Turn().Other())) > 0
	wantsBlock := c.puzzle.Moves == 1
	if canWin || mustBlock != wantsBlock || len(b.Legal()) < fewestChoices {
		return false
	}

	defence := board3d.NoCell
	for _, move := range likelyDefencesFirst(b) {
		after := b.After(move)
		if after.Over() {
			return false
		}
		opponentWins, finished := engine.WinsWithin(c.ctx, after, c.puzzle.Moves, exactLimits)
		if opponentWins {
			continue
		}
		if !finished || defence != board3d.NoCell {
			return false
		}
		defence = move
	}
	if defence == board3d.NoCell {
		return false
	}
	return engine.Solve(c.ctx, b.After(defence), coach.QuickLimits(b.Shape())).Verdict != engine.Win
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
