package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
)

// ticTacToe plays record to its end, and then rematches. If save is not nil it
// is given the game after every move.
func (c *console) ticTacToe(record game.Record, brain game.Brain, save func(game.Record)) error {
	g, err := game.Resume(record, brain)
	if err != nil {
		return err
	}
	c.introduce(record.Setup)
	if len(record.Moves) > 0 {
		c.say("", "The game so far", c.drawMarks(g.Board()))
	}
	return c.repeat("Sorry to see you go. Be sure to try our other games.", func() error {
		for g.ToMove() != nil {
			if err := c.takeTurn(g); err != nil {
				return err
			}
			if save != nil {
				save(g.Record())
			}
			c.say(c.drawMarks(g.Board()))
		}
		c.say(resultLine(g))
		g = g.Rematch()
		return nil
	})
}

func (c *console) introduce(setup game.Setup) {
	shape := setup.Shape
	ways, coordinates := "across, down or diagonally", "row and column"
	if shape.Levels() > 1 {
		ways, coordinates = "within a level or straight across the levels", "level, row and column"
	}
	c.say("", strings.ReplaceAll(shape.Size(), "x", " by ")+" Tic Tac Toe Game",
		fmt.Sprintf("Take turns to mark a square. Get %s to win,", shape.Goal()), ways+".",
		fmt.Sprintf("Type a square's number, or its %s. Type undo to take a move back.", coordinates))
	if !setup.X.CPU && setup.O.CPU {
		c.say("You are X, and I am O.")
	}
	c.say("", "Game Board Position", c.draw(shape, func(cell board3d.Cell) string { return strconv.Itoa(cell.Number()) }))
}

func (c *console) takeTurn(g *game.Game) error {
	if cpu, ok := g.ToMove().(*player.CPUPlayer); ok {
		cell, err := cpu.Choose(c.ctx, g.Board())
		if err != nil {
			return err
		}
		c.say(fmt.Sprintf("My turn, go to %d", cell.Number()))
		return g.Play(cpu, cell)
	}
	person, prompt := g.Person(), "Enter your move: "
	if !g.Setup().Seat(person.Mark().Other()).CPU {
		prompt = fmt.Sprintf("Player '%v', enter your move: ", person.Mark())
	}
	return c.ask(prompt, func(answer string) error {
		if strings.EqualFold(answer, "undo") {
			if !g.Undo() {
				return errors.New("there is no move to take back")
			}
			return nil
		}
		cell, err := person.Type(answer)
		if err != nil {
			return err
		}
		return g.Play(person, cell)
	})
}

func resultLine(g *game.Game) string {
	board, setup := g.Board(), g.Setup()
	winner, againstCPU := board.Winner(), setup.X.CPU != setup.O.CPU
	switch {
	case !againstCPU && winner == board3d.Blank:
		return "It's a Draw!"
	case !againstCPU:
		return fmt.Sprintf("'%v' won!", winner)
	case winner == board3d.Blank:
		return "****** You Played a Tough Game. It's a Cats Game *******"
	case setup.Seat(winner).CPU:
		return "******** Ha, I Won ********"
	}
	return "******** Smart Move! You Won. *********"
}
