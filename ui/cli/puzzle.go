package cli

import (
	"errors"
	"fmt"

	"tictactoe3d/board3d"
	"tictactoe3d/game/puzzle"
)

type puzzleCommand struct {
	positionFlags
	cpuFlags
	Count int `default:"1" help:"How many different positions to print."`
	Moves int `default:"3" help:"The winner's own moves, the last included."`
}

// maxRepeats is how many duplicates in a row are taken to mean that a small board has no more puzzles.
const maxRepeats = 2000

// Run prints one position to a line, each as soon as it is found.
func (c *puzzleCommand) Run(r *run) error {
	notation, err := c.notation()
	if err != nil {
		return err
	}
	if c.MostLines {
		return usageError{errors.New("--most-lines has no puzzles, as no game of it ends before the board is full")}
	}
	if c.Count < 1 || c.Moves < 1 {
		return usageError{errors.New("--count and --moves must be at least 1")}
	}

	shape := notation.shape
	random := c.cpu().Random
	printed := map[positionKey]bool{}
	repeats := 0
	for len(printed) < c.Count {
		if repeats >= maxRepeats {
			return fmt.Errorf("found only %d different positions", len(printed))
		}
		made, err := puzzle.Compose(r.ctx, shape, c.Moves, random)
		if errors.Is(err, puzzle.ErrNoPuzzle) {
			return fmt.Errorf("found no win in exactly %d on %s with %s", c.Moves, boardName(shape), goalName(shape))
		}
		if err != nil {
			return err
		}
		key := keyOf(made.Game.Board())
		if printed[key] {
			repeats++
			continue
		}
		printed[key] = true
		repeats = 0
		if _, err := fmt.Fprintln(r.Out, notation.format(made.Game.Moves)); err != nil {
			return err
		}
	}
	return nil
}

// positionKey is the marks on a board. It is the same whatever order they were played in.
type positionKey [board3d.MaxCells]board3d.Square

func keyOf(board board3d.Board) positionKey {
	var key positionKey
	for cell := range board3d.Cell(board.Shape().Cells()) {
		key[cell] = board.At(cell)
	}
	return key
}
