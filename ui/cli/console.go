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

// console holds a dialogue with a person.
type console struct {
	*run
	lines lineReader
}

// converse runs a dialogue, which the end of input or Ctrl-C ends quietly.
func (r *run) converse(dialogue func(*console) error) error {
	err := dialogue(&console{r, newLineReader(r.ctx, r.In)})
	if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) {
		fmt.Fprintln(r.Out)
		return nil
	}
	return err
}

func (c *console) say(lines ...string) { fmt.Fprintln(c.Out, strings.Join(lines, "\n")) }

// leavingWords end a dialogue as the end of input does.
var leavingWords = []string{"q", "quit", "exit"}

// ask repeats prompt until take accepts an answer. What take returns instead is
// told to the person; what ask returns ends the dialogue.
func (c *console) ask(prompt string, take func(answer string) error) error {
	for {
		if _, err := fmt.Fprint(c.Out, prompt); err != nil {
			return err
		}
		answer, err := c.lines.next()
		if err != nil && !errors.Is(err, errLongLine) {
			return err
		}
		answer = strings.TrimSpace(strings.TrimPrefix(answer, "\uFEFF"))
		if slices.Contains(leavingWords, strings.ToLower(answer)) {
			return io.EOF
		}
		if !c.Echoes {
			c.say("")
		}
		if err == nil && answer == "" {
			continue
		}
		if err == nil {
			if err = take(answer); err == nil {
				return nil
			}
		}
		c.say("Sorry, " + words.EnglishError(err) + ".")
	}
}

func (c *console) askNumber(prompt string, least, most int) (number int, err error) {
	err = c.ask(prompt, func(answer string) (err error) {
		number, err = strconv.Atoi(strings.TrimSuffix(answer, "."))
		if err != nil || number < least || number > most {
			return fmt.Errorf("%.20q is not a number from %d to %d", answer, least, most)
		}
		return nil
	})
	return number, err
}

// repeat plays rounds of a game for as long as the person likes, then says farewell.
func (c *console) repeat(farewell string, round func() error) error {
	for again := true; again; {
		if err := round(); err != nil {
			return err
		}
		err := c.ask("Do you like to play this game again? YES or NO: ", func(answer string) error {
			switch strings.ToLower(strings.TrimRight(answer, ".!")) {
			case "y", "yes":
			case "n", "no":
				again = false
			default:
				return fmt.Errorf("%.20q is neither YES nor NO", answer)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	c.say(farewell, strings.Repeat("*", 60))
	return nil
}
