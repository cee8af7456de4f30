package cli

import (
	"fmt"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/player"
)

type zoneCommand struct {
	cpuFlags
	Level  player.Level `default:"easy" help:"The computer's level at tic-tac-toe: ${levels}."`
	Expand bool         `help:"Ask for the size of the tic-tac-toe board."`
}

func (z *zoneCommand) Run(r *run) error {
	cpu := z.cpu()
	return r.converse(func(c *console) error {
		c.say("Welcome to the Game Zone!")
		for {
			c.say("", "1: A Die Game", "2: A Guess Game", "3: A Tic Tac Toe Game play against the computer", "4. Exit")
			choice, err := c.askNumber("Enter your game choice now: ", 1, 4)
			if err != nil {
				return err
			}
			switch choice {
			case 1:
				err = c.dieGame(cpu.Random)
			case 2:
				err = c.guessGame(cpu.Random)
			case 3:
				err = z.ticTacToe(c, cpu)
			default:
				c.say("Thanks for playing. Come again soon")
				return nil
			}
			if err != nil {
				return err
			}
		}
	})
}

func (z *zoneCommand) ticTacToe(c *console, cpu match.CPUOptions) error {
	setup := game.Setup{Shape: board3d.Flat(), O: game.CPU(z.Level), First: board3d.X}
	if z.Expand {
		prompt := fmt.Sprintf("Enter the size of the board (%d to %d): ", board3d.MinSide, board3d.MaxFlatSide)
		err := c.ask(prompt, func(answer string) error {
			size := answer
			if !strings.ContainsAny(size, "xX×") {
				size += "x" + size
			}
			spec, err := board3d.ParseSize(size)
			if err != nil {
				return fmt.Errorf("%.20q is not a size from %d to %d", answer, board3d.MinSide, board3d.MaxFlatSide)
			}
			setup.Shape, err = board3d.NewShape(spec)
			return err
		})
		if err != nil {
			return err
		}
	}
	return c.ticTacToe(game.Record{Setup: setup}, cpu, "")
}
