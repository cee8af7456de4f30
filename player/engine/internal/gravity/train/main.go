// Train learns the evaluation of a board with gravity by self-play.
//
//	train SIZE FILE
package main

import (
	"log"
	"math/rand/v2"
	"os"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/gravity"
	"tictactoe3d/player/engine/internal/search"
	"tictactoe3d/player/engine/internal/selfplay"
)

const (
	nodesPerMove = 2000
	// Each fit uses the games of this many rounds, as older ones were played less well.
	keptRounds = 2
	epochs     = 4
)

// gamesByRound grows, as early rounds have much to learn from few games.
var gamesByRound = []int{5000, 10_000, 20_000, 30_000}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: train SIZE FILE")
	}
	spec, err := board3d.ParseSize(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	spec.Gravity = true
	shape, err := board3d.NewShape(spec)
	if err != nil || !gravity.Suits(shape) {
		log.Fatalf("%s is no board for this engine: %v", os.Args[1], err)
	}
	if err := train(shape, os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func train(shape *board3d.Shape, path string) error {
	random := rand.New(rand.NewPCG(1, 1))
	learnt, m := gravity.Untrained(shape), newModel(shape, random)
	var rounds [][]sample
	for round, count := range gamesByRound {
		rounds = append(rounds, games(shape, learnt).Play(count, uint64(round)))
		var samples []sample
		for _, kept := range rounds[max(0, len(rounds)-keptRounds):] {
			samples = append(samples, kept...)
		}
		loss := m.fit(samples, epochs, random)
		log.Printf("round %d: fitted %d positions, with a loss of %.4f", round+1, len(samples), loss)
		learnt = m.rounded()
		if err := os.WriteFile(path, learnt.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func games(shape *board3d.Shape, n *gravity.Network) selfplay.Games[sample] {
	e := gravity.NewEvaluation(shape, n)
	return selfplay.Games[sample]{
		Opening:     func(random *rand.Rand) board3d.Board { return opening(shape, random) },
		NewSearcher: func(b *board3d.Board, thread *search.Thread) search.Searcher { return e.Searcher(b, thread) },
		Sample: func(b *board3d.Board, chance float64) (sample, bool) {
			position, quiet := gravity.NewSample(b)
			return sample{position, float32(chance)}, quiet
		},
		NodesPerMove: nodesPerMove,
		Longest:      shape.Cells(),
	}
}

// opening plays up to five moves at random, which is too few to end a game.
func opening(shape *board3d.Shape, random *rand.Rand) board3d.Board {
	b := board3d.NewBoard(shape, board3d.X)
	for range random.IntN(min(6, 2*shape.Win()-1)) {
		moves := b.Legal()
		b = b.After(moves[random.IntN(len(moves))])
	}
	return b
}
