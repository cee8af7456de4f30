package cli

import (
	"fmt"
	"math/rand/v2"

	"tictactoe3d/game/dice"
)

// millionsPerReport is how many million throws pass between two progress lines. They take about half a second.
const millionsPerReport = 200

func (c *console) dieGame(random *rand.Rand) error {
	c.say(
		"",
		"Welcome to the Dice Throwing Game",
		fmt.Sprintf("Choose a face from 1 to %d, and a run from 1 to %d.", dice.Faces, dice.LongestRun),
		"I will throw a fair die until that face comes up that many times running.",
	)
	return c.repeat("Thanks for playing the die game with me. Come back soon.", func() error {
		return c.dieRound(random)
	})
}

func (c *console) dieRound(random *rand.Rand) error {
	face, err := c.askNumber("Enter the die face number you want: ", 1, dice.Faces)
	if err != nil {
		return err
	}
	inARow, err := c.askNumber("How many times you like to see this number in a row? ", 1, dice.LongestRun)
	if err != nil {
		return err
	}

	var nextReport int64 = millionsPerReport
	showProgress := func(progress dice.Progress) {
		if progress.Throws/1_000_000 >= nextReport {
			c.say(fmt.Sprintf("Still throwing: %d million so far...", nextReport))
			nextReport += millionsPerReport
		}
	}
	bet := dice.Bet{Face: face, Run: inARow}
	throws, err := bet.Throw(c.ctx, random, dice.Progress{}, showProgress)
	if err != nil {
		return err
	}
	c.say(fmt.Sprintf("To get %d %d times in a row, it took %d throws.", face, inARow, throws))
	return nil
}
