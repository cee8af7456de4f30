// Train lets the built-in evaluation of five in a row play itself, fits a new
// one to those games, and writes it to the file named by its argument.
package main

import (
	"encoding/json"
	"log"
	"math/rand/v2"
	"os"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/gomoku"
	"tictactoe3d/player/engine/internal/gomoku/network"
	"tictactoe3d/player/engine/internal/search"
	"tictactoe3d/player/engine/internal/selfplay"
)

const (
	games        = 24_000
	fittingSteps = 150_000
	seed         = 1
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: train FILE")
	}
	samples := selfPlay(gomoku.BuiltIn()).Play(games, seed)
	log.Printf("fitting %d positions", len(samples))
	file, err := json.Marshal(network.Fit(samples, fittingSteps, rand.New(rand.NewPCG(seed, games))))
	if err == nil {
		err = os.WriteFile(os.Args[1], append(file, '\n'), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func selfPlay(e *gomoku.Evaluation) selfplay.Games[network.Sample] {
	return selfplay.Games[network.Sample]{
		Opening:      opening,
		NewSearcher:  func(b *board3d.Board, thread *search.Thread) search.Searcher { return e.Searcher(b, thread) },
		Sample:       e.Sample,
		NodesPerMove: 3000,
		Longest:      64,
	}
}

// opening scatters two to six marks over seven rows and columns, anywhere on the board.
func opening(random *rand.Rand) board3d.Board {
	const span = 7
	shape := board3d.Gomoku()
	top, left := random.IntN(shape.Height()-span+1), random.IntN(shape.Width()-span+1)
	b := board3d.NewBoard(shape, board3d.X)
	for _, i := range random.Perm(span * span)[:2+random.IntN(5)] {
		b = b.After(shape.Cell(board3d.Point{Row: top + i/span, Column: left + i%span}))
	}
	return b
}
