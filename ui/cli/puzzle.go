package cli

import (
	"errors"
	"fmt"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
)

type puzzleCommand struct {
	boardFlags
	cpuFlags
	Count int `default:"1" help:"How many different positions to print."`
	Moves int `default:"3" help:"The winner's own moves, the last included."`
}

// mostRepeats is how many known puzzles in a row show that a small board has run out.
const mostRepeats = 2000

func (c *puzzleCommand) Run(r *run) error {
	shape, err := c.shape()
	if err != nil {
		return err
	}
	if c.MostLines {
		return usageError{errors.New("--most-lines has no puzzles, as no game of it ends before the board is full")}
	}
	if c.Count < 1 || c.Moves < 1 {
		return usageError{errors.New("--count and --moves must be at least 1")}
	}
	random, printed := c.cpu().Random, map[[board3d.MaxCells]board3d.Square]bool{}
	for repeats := 0; len(printed) < c.Count; repeats++ {
		if repeats > mostRepeats {
			return fmt.Errorf("found only %d different positions", len(printed))
		}
		puzzle, err := coach.Compose(r.ctx, shape, c.Moves, random)
		if err != nil {
			return err
		}
		var squares [board3d.MaxCells]board3d.Square
		b := puzzle.Game.Board()
		for _, cell := range puzzle.Game.Moves {
			squares[cell] = b.At(cell)
		}
		if printed[squares] {
			continue
		}
		printed[squares], repeats = true, 0
		if _, err := fmt.Fprintln(r.Out, board3d.FormatMoves(puzzle.Game.Moves)); err != nil {
			return err
		}
	}
	return nil
}
