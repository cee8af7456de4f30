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

// The numbers of the Game Zone's menu.
const (
	menuDie = iota + 1
	menuGuess
	menuTicTacToe
	menuExit
)

// Run offers the three games until the person leaves.
func (z *zoneCommand) Run(r *run) error {
	return r.converse(z.menu)
}

func (z *zoneCommand) menu(c *console) error {
	cpu := z.cpu()
	c.say("Welcome to the Game Zone!")
	for {
		c.say(
			"",
			"1: A Die Game",
			"2: A Guess Game",
			"3: A Tic Tac Toe Game play against the computer",
			"4. Exit",
		)
		choice, err := c.askNumber("Enter your game choice now: ", menuDie, menuExit)
		if err != nil {
			return err
		}
		switch choice {
		case menuDie:
			err = c.dieGame(cpu.Random)
		case menuGuess:
			err = c.guessGame(cpu.Random)
		case menuTicTacToe:
			err = z.ticTacToe(c, cpu)
		case menuExit:
			c.say("Thanks for playing. Come again soon")
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func (z *zoneCommand) ticTacToe(c *console, cpu match.CPUOptions) error {
	setup := game.Setup{Shape: board3d.Flat(), O: game.CPU(z.Level), First: board3d.X}
	if z.Expand {
		shape, err := c.askShape()
		if err != nil {
			return err
		}
		setup.Shape = shape
	}
	return c.ticTacToe(game.Record{Setup: setup}, cpu, nil)
}

// askShape asks for the size of a board. The answer may be a side, such as 5, or a whole size, such as 5x5 or 4x4x4.
func (c *console) askShape() (*board3d.Shape, error) {
	var shape *board3d.Shape
	prompt := fmt.Sprintf("Enter the size of the board (%d to %d): ", board3d.MinSide, board3d.MaxFlatSide)
	err := c.ask(prompt, func(answer string) error {
		size := answer
		if !strings.ContainsAny(answer, "xX×") {
			size = answer + "x" + answer
		}
		spec, err := board3d.ParseSize(size)
		if err != nil {
			return fmt.Errorf("%.20q is not a size from %d to %d", answer, board3d.MinSide, board3d.MaxFlatSide)
		}
		shape, err = board3d.NewShape(spec)
		return err
	})
	return shape, err
}
