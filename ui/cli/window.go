package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"tictactoe3d/game"
	"tictactoe3d/game/gamefile"
	"tictactoe3d/ui/internal/text/words"
)

type windowCommand struct {
	File string `arg:"" optional:"" help:"A game file, or five in a row as Piskvork, SGF or a list of squares."`
}

// Run opens the window. If there is no display, it plays the game in the terminal instead.
func (c *windowCommand) Run(r *run) error {
	opened, err := c.readFile()
	if err != nil {
		return err
	}
	err = r.Window(opened)
	if err == nil {
		return nil
	}

	fmt.Fprintf(r.Err, "tictactoe3d: %s, so the game is played in the terminal\n", words.EnglishError(err))
	record := game.Record{Setup: game.DefaultSetup()}
	if opened != nil {
		record = *opened
	}
	defaults := cpuFlags{Time: timeLimit(time.Second)}
	return r.converse(func(c *console) error {
		return c.ticTacToe(record, defaults.cpu(), nil)
	})
}

// readFile returns the game in the file that was named, or nil if none was.
func (c *windowCommand) readFile() (*game.Record, error) {
	if c.File == "" {
		return nil, nil
	}
	record, err := gamefile.Read(c.File)
	// This is the default command, so a misspelt command arrives here as the name of a file.
	looksLikeACommand := !strings.ContainsAny(c.File, `./\`)
	if errors.Is(err, fs.ErrNotExist) && looksLikeACommand {
		return nil, usageError{fmt.Errorf("%q is neither a command nor a file", c.File)}
	}
	if err != nil {
		return nil, err
	}
	return &record, nil
}
