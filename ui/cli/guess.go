package cli

import (
	"fmt"
	"math/rand/v2"

	"tictactoe3d/game/guess"
)

func (c *console) guessGame(random *rand.Rand) error {
	c.say("", "Welcome to the Guessing Game",
		"I am thinking of a number from 10000 to 99999. After each guess I tell you how",
		"many of your digits are right and in the right place, and what those add up to.")
	return c.repeat("Thanks for playing the guessing game with me. Come back soon.", func() error {
		for g := guess.New(random); ; {
			var attempt guess.Attempt
			err := c.ask("Enter your best guess (a five-digit number): ", func(answer string) (err error) {
				attempt, err = g.Try(answer)
				return err
			})
			if err != nil {
				return err
			}
			if g.Won() {
				c.say(fmt.Sprintf("|:-)You got it!! It took you %d attempts to guess the secret number", len(g.Attempts())))
				return nil
			}
			c.say("|:-( Your guess is incorrect. Use the following tips to help you try again:",
				fmt.Sprintf("Tip #1 - %d digit in your number match that in the secret number", attempt.Matches),
				fmt.Sprintf("Tip #2 - The sum of these correct digits is: %d", attempt.Sum))
		}
	})
}
