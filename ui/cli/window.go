package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/words"
)

type windowCommand struct {
	File string `arg:"" optional:"" help:"A game file: .ttt, Piskvork or SGF."`
}

func (c *windowCommand) Run(r *run) error {
	var opened *game.Record
	if c.File != "" {
		record, err := store.ReadGame(c.File)
		if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(c.File, `./\`) {
			return usageError{fmt.Errorf("%q is neither a command nor a file", c.File)}
		} else if err != nil {
			return err
		}
		opened = &record
	}
	err := r.Window(opened)
	if err == nil {
		return nil
	}
	fmt.Fprintf(r.Err, "tictactoe3d: %s, so the game is played in the terminal\n", words.EnglishError(err))
	record := game.Record{Setup: game.DefaultSetup()}
	if opened != nil {
		record = *opened
	}
	return r.converse(func(c *console) error {
		return c.ticTacToe(record, cpuFlags{Time: timeLimit(time.Second)}.cpu(), "")
	})
}
