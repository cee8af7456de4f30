package player

import (
	"context"
	"math/rand/v2"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
)

// CPUPlayer chooses moves at one level. It is safe for concurrent use, as a
// cancelled Choose may still be returning when the next begins.
type CPUPlayer struct {
	mark   board3d.Square
	level  Level
	limits search.Limits

	mu     sync.Mutex
	random *rand.Rand
}

// NewCPU returns a CPU at level. Only Impossible heeds limits; the others play alike
// on every machine. It seeds itself from random at once and does not keep it.
func NewCPU(mark board3d.Square, level Level, limits search.Limits, random *rand.Rand) *CPUPlayer {
	return &CPUPlayer{mark: mark, level: level, limits: limits, random: splitRandom(random)}
}

func splitRandom(random *rand.Rand) *rand.Rand {
	return rand.New(rand.NewPCG(random.Uint64(), random.Uint64()))
}

// Mark returns the mark that the CPU places.
func (c *CPUPlayer) Mark() board3d.Square { return c.mark }

// Choose returns a legal move for the side to move in b. It fails only if the
// game is over or ctx has ended.
func (c *CPUPlayer) Choose(ctx context.Context, b board3d.Board) (board3d.Cell, error) {
	if b.Over() {
		return board3d.NoCell, board3d.ErrGameOver
	}
	c.mu.Lock()
	random := splitRandom(c.random)
	c.mu.Unlock()

	if levels[c.level].searches {
		return search.Choose(ctx, b, c.limits, random).Move, ctx.Err()
	}
	if ahead := levels[c.level].lookahead; ahead != nil {
		return ahead.choose(ctx, &b, random), ctx.Err()
	}
	cells := b.Legal()
	for _, heuristic := range levels[c.level].heuristics {
		if best := heuristic(&b); len(best) > 0 {
			cells = best
			break
		}
	}
	return cells[random.IntN(len(cells))], ctx.Err()
}
