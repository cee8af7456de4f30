package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tictactoe3d/ui/internal/text/words"
)

// console asks a person questions and reads their answers.
type console struct {
	*run
	lines *lineReader
}

// converse runs a dialogue. The end of input and Ctrl-C are ordinary ways to leave one, so they are not errors.
func (r *run) converse(dialogue func(*console) error) error {
	err := dialogue(&console{run: r, lines: newLineReader(r.ctx, r.In)})
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) {
		fmt.Fprintln(r.Out) // The prompt's line is still open.
		return nil
	}
	return err
}

// say prints each string on a line of its own.
func (c *console) say(lines ...string) {
	fmt.Fprintln(c.Out, strings.Join(lines, "\n"))
}

// ask repeats prompt until accept returns nil for an answer. An error from accept is shown to the person. An error from
// ask itself means that the dialogue is over.
func (c *console) ask(prompt string, accept func(answer string) error) error {
	for {
		answer, err := c.readAnswer(prompt)
		if errors.Is(err, errLongLine) {
			c.refuse(err)
			continue
		}
		if err != nil {
			return err
		}
		if answer == "" {
			continue
		}
		err = accept(answer)
		if err == nil {
			return nil
		}
		c.refuse(err)
	}
}

// quitWords end a dialogue, just as the end of input does.
var quitWords = []string{"q", "quit", "exit"}

// readAnswer prints prompt and returns the next line, trimmed. It returns io.EOF if the line is one of quitWords.
func (c *console) readAnswer(prompt string) (string, error) {
	if _, err := fmt.Fprint(c.Out, prompt); err != nil {
		return "", err
	}
	line, err := c.lines.next()
	if err != nil && !errors.Is(err, errLongLine) {
		return "", err
	}
	answer := strings.TrimSpace(line)
	if slices.Contains(quitWords, strings.ToLower(answer)) {
		return "", io.EOF
	}
	if !c.Echoes {
		c.say("") // No terminal has echoed the Enter that ends the prompt's line.
	}
	return answer, err
}

// refuse tells the person why an answer was not accepted.
func (c *console) refuse(reason error) {
	c.say("Sorry, " + words.EnglishError(reason) + ".")
}

// askNumber asks for a whole number from least to most. It allows a full stop after the number, as in a menu's "4.".
func (c *console) askNumber(prompt string, least, most int) (int, error) {
	var number int
	err := c.ask(prompt, func(answer string) error {
		n, err := strconv.Atoi(strings.TrimSuffix(answer, "."))
		if err != nil || n < least || n > most {
			return fmt.Errorf("%.20q is not a number from %d to %d", answer, least, most)
		}
		number = n
		return nil
	})
	return number, err
}

func (c *console) askYesOrNo(prompt string) (bool, error) {
	var yes bool
	err := c.ask(prompt, func(answer string) error {
		switch strings.ToLower(strings.TrimRight(answer, ".!")) {
		case "y", "yes":
			yes = true
		case "n", "no":
			yes = false
		default:
			return fmt.Errorf("%.20q is neither YES nor NO", answer)
		}
		return nil
	})
	return yes, err
}

// dividerWidth is the length of the row of stars that follows a game's farewell.
const dividerWidth = 60

// repeat calls playRound for as long as the person wants to play again, and then prints farewell.
func (c *console) repeat(farewell string, playRound func() error) error {
	for {
		if err := playRound(); err != nil {
			return err
		}
		again, err := c.askYesOrNo("Do you like to play this game again? YES or NO: ")
		if err != nil {
			return err
		}
		if !again {
			c.say(farewell, strings.Repeat("*", dividerWidth))
			return nil
		}
	}
}
