package player

import (
	"context"
	"math/rand/v2"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

// CPUPlayer is the computer, playing at one level. It is safe for concurrent use, as a
// cancelled Move may still be returning when the next begins.
type CPUPlayer struct {
	mark   board3d.Square
	level  Level
	limits engine.Limits

	mu     sync.Mutex
	random *rand.Rand
}

// NewCPU returns a CPU that plays mark. Only Impossible obeys limits; the other levels
// play alike on every machine. The CPU takes a seed from random, and does not keep it.
func NewCPU(mark board3d.Square, level Level, limits engine.Limits, random *rand.Rand) *CPUPlayer {
	return &CPUPlayer{mark: mark, level: level, limits: limits, random: splitRandom(random)}
}

// Mark returns the mark that the CPU places.
func (c *CPUPlayer) Mark() board3d.Square { return c.mark }

// Move returns a legal move. It fails only if the game is over or ctx has ended.
func (c *CPUPlayer) Move(ctx context.Context, board board3d.Board) (board3d.Cell, error) {
	if board.Over() {
		return board3d.NoCell, board3d.ErrGameOver
	}
	random := c.randomForMove()

	var cell board3d.Cell
	if c.level == Impossible {
		cell = engine.Choose(ctx, board, c.limits, random).Move
	} else {
		cell = styleOf(c.level, board.Shape()).choose(ctx, &board, random)
	}
	if err := ctx.Err(); err != nil {
		return board3d.NoCell, err
	}
	return cell, nil
}

// randomForMove gives each move its own generator, so that a longer search changes no later move.
func (c *CPUPlayer) randomForMove() *rand.Rand {
	c.mu.Lock()
	defer c.mu.Unlock()
	return splitRandom(c.random)
}

func splitRandom(random *rand.Rand) *rand.Rand {
	return rand.New(rand.NewPCG(random.Uint64(), random.Uint64()))
}
