package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"tictactoe3d/ui/cli/internal/gomocup"
)

type gomocupCommand struct{}

// Run answers a tournament manager until it says END, or the input ends.
func (gomocupCommand) Run(r *run) error {
	brain := gomocup.NewBrain(r.Version)
	lines := newLineReader(r.ctx, r.In)
	for !brain.Ended() {
		line, err := lines.next()
		var reply string
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine):
			reply = "ERROR " + err.Error()
		case err != nil:
			return err
		default:
			reply = brain.Reply(r.ctx, line)
		}
		if reply == "" {
			continue
		}
		if _, err := fmt.Fprintln(r.Out, reply); err != nil {
			return err
		}
	}
	return nil
}

// Arguments returns the command line for a program that was started as name. Tournament managers pass
// no arguments, and know an engine that speaks their protocol by the start of its name.
func Arguments(name string, args []string) []string {
	if strings.HasPrefix(strings.ToLower(filepath.Base(name)), "pbrain-") {
		return append([]string{"gomocup"}, args...)
	}
	return args
}
