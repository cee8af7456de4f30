package cli

import (
	"strconv"

	"tictactoe3d/board3d"
	"tictactoe3d/player"
)

type moveCommand struct {
	positionFlags
	cpuFlags
	threadsFlag
	Level player.Level `default:"impossible" help:"The CPU's level: ${levels}."`
}

// Run prints the number of the CPU's square, or column, for each position in the input.
func (c *moveCommand) Run(r *run) error {
	notation, err := c.notation()
	if err != nil {
		return err
	}
	options := c.cpu()
	options.Limits.Threads = int(c.Threads)
	return r.answerPositions(notation, func(board board3d.Board) (string, error) {
		cpu := player.NewCPU(board.Turn(), c.Level, options.Limits, options.Random)
		cell, err := cpu.Move(r.ctx, board)
		if err != nil {
			return "", err
		}
		return strconv.Itoa(notation.number(cell)), nil
	})
}
