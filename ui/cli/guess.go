package cli

import (
	"fmt"
	"math/rand/v2"

	"tictactoe3d/game/guess"
)

func (c *console) guessGame(random *rand.Rand) error {
	c.say(
		"",
		"Welcome to the Guessing Game",
		"I am thinking of a number from 10000 to 99999. After each guess I tell you how",
		"many of your digits are right and in the right place, and what those add up to.",
	)
	return c.repeat("Thanks for playing the guessing game with me. Come back soon.", func() error {
		return c.guessRound(guess.New(random))
	})
}

func (c *console) guessRound(g *guess.Game) error {
	for {
		attempt, err := c.askGuess(g)
		if err != nil {
			return err
		}
		if g.Won() {
			attempts := len(g.Attempts())
			c.say(fmt.Sprintf("|:-)You got it!! It took you %d attempts to guess the secret number", attempts))
			return nil
		}
		c.say(
			"|:-( Your guess is incorrect. Use the following tips to help you try again:",
			fmt.Sprintf("Tip #1 - %d digit in your number match that in the secret number", attempt.Matches),
			fmt.Sprintf("Tip #2 - The sum of these correct digits is: %d", attempt.Sum),
		)
	}
}

// askGuess asks until the game accepts a guess, and returns that attempt.
func (c *console) askGuess(g *guess.Game) (guess.Attempt, error) {
	var attempt guess.Attempt
	err := c.ask("Enter your best guess (a five-digit number): ", func(answer string) error {
		var err error
		attempt, err = g.Try(answer)
		return err
	})
	return attempt, err
}
