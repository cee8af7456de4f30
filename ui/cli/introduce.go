package cli

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

// introduce explains a terminal game, and shows how its moves are numbered.
func (c *console) introduce(setup game.Setup) {
	shape := setup.Shape
	ways := "across, down or diagonally."
	if shape.Levels() > 1 {
		ways = "within a level or straight across the levels."
	}
	c.say("", strings.ReplaceAll(shape.Size(), "x", " by ")+" Tic Tac Toe Game")
	c.say(fmt.Sprintf("Take turns to mark a square. Get %s to win,", goalName(shape)), ways)
	if shape.Rules().MostLines {
		c.say("Play goes on until the board is full, and then the lines are counted.")
	}
	switch {
	case isUpright(shape):
		c.say("Marks fall to the lowest free square of their column.")
	case shape.Rules().Gravity:
		c.say(fmt.Sprintf("Marks fall: play on level %d, the bottom, or on top of another mark.", shape.Levels()))
	}
	c.say(fmt.Sprintf("Type %s. Type undo to take a move back.", whatToType(shape)))
	if !setup.X.CPU && setup.O.CPU {
		c.say("You are X, and I am O.")
	}
	c.say("", "Game Board Position", c.drawNumbers(shape))
}

func whatToType(shape *board3d.Shape) string {
	switch {
	case isUpright(shape):
		return "a column's number"
	case shape.Levels() > 1:
		return "a square's number, or its level, row and column"
	}
	return "a square's number, or its row and column"
}

// drawNumbers draws an empty board with the numbers that are typed: those of its squares, or of its columns alone.
func (c *console) drawNumbers(shape *board3d.Shape) string {
	return c.draw(shape, func(cell board3d.Cell) string {
		if isUpright(shape) {
			return ""
		}
		return strconv.Itoa(cell.Number())
	})
}
