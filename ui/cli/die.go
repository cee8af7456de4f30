package cli

import (
	"fmt"
	"math/rand/v2"

	"tictactoe3d/game/dice"
)

// throwsPerLine spaces the progress lines of a long run about half a second apart.
const throwsPerLine = 200_000_000

func (c *console) dieGame(random *rand.Rand) error {
	c.say("", "Welcome to the Dice Throwing Game",
		fmt.Sprintf("Choose a face from 1 to %d, and a run from 1 to %d.", dice.Faces, dice.LongestRun),
		"I will throw a fair die until that face comes up that many times running.")
	return c.repeat("Thanks for playing the die game with me. Come back soon.", func() (err error) {
		var bet dice.Bet
		if bet.Face, err = c.askNumber("Enter the die face number you want: ", 1, dice.Faces); err != nil {
			return err
		}
		if bet.Run, err = c.askNumber("How many times you like to see this number in a row? ", 1, dice.LongestRun); err != nil {
			return err
		}
		var lines int64
		throws, err := bet.Throw(c.ctx, random, dice.Progress{}, func(progress dice.Progress) {
			if progress.Throws/throwsPerLine > lines {
				lines++
				c.say(fmt.Sprintf("Still throwing: %d million so far...", lines*throwsPerLine/1_000_000))
			}
		})
		if err == nil {
			c.say(fmt.Sprintf("To get %d %d times in a row, it took %d throws.", bet.Face, bet.Run, throws))
		}
		return err
	})
}
