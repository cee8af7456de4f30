// Package selfplay plays an engine against itself, to make the positions that an evaluation is trained on.
// Only the training tools import it. It is seeded and limited by positions, so it repeats exactly.
package selfplay

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/clock"
	"tictactoe3d/player/engine/internal/root"
	"tictactoe3d/player/engine/internal/search"
	"tictactoe3d/player/engine/internal/table"
)

const (
	// One move in so many is any of the first few, as a search meets such positions too.
	strayEvery, strayMoves = 12, 10
	// lambda is that of TD(λ): the weight of what came later, against a position's own search.
	lambda     = 0.8
	tableBytes = 1 << 20
)

// Games says how to play, and how to turn a position into a sample of type S.
type Games[S any] struct {
	Opening     func(*rand.Rand) board3d.Board
	NewSearcher func(*board3d.Board, *search.Thread) search.Searcher
	// Sample reports false for a position that the evaluation would never be asked about.
	Sample       func(b *board3d.Board, chance float64) (sample S, wanted bool)
	NodesPerMove int64
	Longest      int // the most marks in a game
}

// Play plays count games on every core, and returns their samples.
func (g Games[S]) Play(count int, seed uint64) []S {
	samples, cores := make([][]S, count), runtime.GOMAXPROCS(0)
	var players sync.WaitGroup
	for first := range cores {
		players.Go(func() {
			for game := first; game < count; game += cores {
				random := rand.New(rand.NewPCG(seed, uint64(game)))
				samples[game], _ = g.playOn(g.Opening(random), table.New(tableBytes), random)
			}
		})
	}
	players.Wait()
	return slices.Concat(samples...)
}

// playOn plays until the search sees the end. It returns the samples, and the mover's chance on b.
func (g Games[S]) playOn(b board3d.Board, t *table.Table, random *rand.Rand) (samples []S, chance float64) {
	if b.Over() { // in a draw, as a win is seen before it is played
		return nil, 0.5
	}
	t.Age()
	newSearcher := func(thread *search.Thread) search.Searcher { return g.NewSearcher(&b, thread) }
	team := root.NewTeam(clock.New(context.Background(), g.NodesPerMove, 0), t, 1, newSearcher)
	s := root.New(&b, team, root.Plan{Width: 30}, random)
	chance = search.Chance(s.Estimate())

	best, contenders := s.Best(), s.Contenders()
	ended := s.Range().Decided() || best.SeenToWin() || best.SeenToLose()
	if !ended && b.Played() < g.Longest {
		move := best
		if random.IntN(strayEvery) == 0 {
			move = contenders[random.IntN(min(strayMoves, len(contenders)))]
		}
		var enemyChance float64
		samples, enemyChance = g.playOn(b.After(move.Cell), t, random)
		switch {
		case len(contenders) == 1: // a forced move is no new opinion
			chance = 1 - enemyChance
		case move == best:
			chance += lambda * (1 - enemyChance - chance)
		}
	}
	if sample, wanted := g.Sample(&b, chance); wanted {
		samples = append(samples, sample)
	}
	return samples, chance
}
