// Generate learns the evaluation of five in a row by self-play, and writes it to the
// file named by its argument. It consults no clock.
package main

import (
	"context"
	"encoding/json"
	"log"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/pattern"
	"tictactoe3d/player/search/internal/pattern/internal/network"
	"tictactoe3d/player/search/internal/position"
)

const (
	rounds        = 6
	gamesPerRound = 5000
	fittingSteps  = 100_000

	nodesPerMove = 3000
	longestGame  = 64
	strayEvery   = 12  // one move in so many is any of the first ten, as a search meets such positions too
	lambda       = 0.8 // of TD(λ): the weight of what came later, against a position's own search
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE")
	}
	shape, err := board3d.NewShape(board3d.Spec{Width: 15})
	if err != nil {
		log.Fatal(err)
	}
	learnt := pattern.Untrained()
	var samples []network.Sample
	for round := range uint64(rounds) {
		samples = append(samples, playRound(shape, pattern.NewEvaluation(learnt), round)...)
		learnt = network.Fit(samples, fittingSteps, rand.New(rand.NewPCG(round, gamesPerRound)))
		log.Printf("round %d of %d: fitted %d positions", round+1, rounds, len(samples))
		file, err := json.Marshal(learnt)
		if err == nil {
			err = os.WriteFile(os.Args[1], append(file, '\n'), 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

func playRound(shape *board3d.Shape, e *pattern.Evaluation, round uint64) []network.Sample {
	games, cores := make([][]network.Sample, gamesPerRound), runtime.GOMAXPROCS(0)
	var players sync.WaitGroup
	for first := range cores {
		players.Go(func() {
			for game := first; game < len(games); game += cores {
				random := rand.New(rand.NewPCG(round, uint64(game)))
				games[game], _ = playOn(opening(shape, random), e, random)
			}
		})
	}
	players.Wait()
	return slices.Concat(games...)
}

// opening scatters two to six marks over seven rows and columns, anywhere on the board.
func opening(shape *board3d.Shape, random *rand.Rand) board3d.Board {
	const span = 7
	b, top, left := board3d.NewBoard(shape, board3d.X), random.IntN(shape.Width()-span+1), random.IntN(shape.Width()-span+1)
	for _, i := range random.Perm(span * span)[:2+random.IntN(5)] {
		b = b.After(shape.Cell(board3d.Point{Row: top + i/span, Column: left + i%span}))
	}
	return b
}

// playOn plays until the search sees the end. It returns the quiet positions, and the mover's chance on b.
func playOn(b board3d.Board, e *pattern.Evaluation, random *rand.Rand) (samples []network.Sample, chance float64) {
	if b.Over() { // in a draw, as a win is seen before it is played
		return nil, 0.5
	}
	if mover := b.Turn(); len(b.Threats(mover)) == 0 && len(b.Threats(mover.Other())) > 0 { // a block is no new opinion
		samples, chance = playOn(b.After(b.Threats(mover.Other())[0]), e, random)
		return samples, 1 - chance
	}
	mover, enemy, quiet := e.Search(&b, budget.New(context.Background(), 0, 0)).Counts()
	p, search := position.New(&b), e.Search(&b, budget.New(context.Background(), nodesPerMove, 0))
	p.ShuffleTies(random)
	moves := search.Rank(p.AllMoves())
	score, decided := search.Score()
	chance = network.Chance(score)
	if !decided && b.Played() < longestGame {
		move := moves[0]
		if quiet && random.IntN(strayEvery) == 0 {
			move = moves[random.IntN(min(10, len(moves)))]
		}
		var enemyChance float64
		if samples, enemyChance = playOn(b.After(move), e, random); move == moves[0] {
			chance += lambda * (1 - enemyChance - chance)
		}
	}
	if quiet {
		samples = append(samples, network.Sample{Mover: mover, Enemy: enemy, Chance: chance})
	}
	return samples, chance
}
