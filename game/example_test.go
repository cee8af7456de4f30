package game_test

import (
	"context"
	"fmt"
	"math/rand/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
	"tictactoe3d/player/engine"
)

// A person takes the first free square at every turn, and loses to the CPU.
func Example() {
	person := player.NewHuman(board3d.X)
	cpu := player.NewCPU(board3d.O, player.Impossible, engine.Limits{}, rand.New(rand.NewPCG(1, 1)))
	g := game.New(board3d.NewBoard(board3d.Flat(), board3d.X), person, cpu)

	person.Choose(0) // In the window, a button calls Choose.
	err := g.Play(context.Background(), func(board board3d.Board) {
		fmt.Println(board.At(board.Last()), "plays", board.Last().Number())
		if board.Turn() == person.Mark() && !board.Over() {
			person.Choose(board.Free()[0])
		}
	})
	if err != nil {
		fmt.Println(err)
	}
	board := g.Board()
	fmt.Println(board.Winner(), "wins")

	// Output:
	// X plays 1
	// O plays 5
	// X plays 2
	// O plays 3
	// X plays 4
	// O plays 7
	// O wins
}
