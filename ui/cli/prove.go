package cli

import (
	"cmp"
	"fmt"
	"os"

	"tictactoe3d/player/search"
)

type proveCommand struct {
	Out    string `placeholder:"FILE" help:"Write the book to this file."`
	Check  bool   `xor:"job" help:"Verify the built-in book instead of searching."`
	Shrink bool   `xor:"job" help:"Go on for a minute or two to make the book smaller. This gives the built-in book."`
}

func (c *proveCommand) Run(r *run) error {
	if err := c.checkWritable(); err != nil {
		return err
	}
	proof, err := c.prove(r)
	if err != nil {
		return cmp.Or(r.ctx.Err(), err)
	}
	fmt.Fprintf(r.Out, "4x4x4 is a first-player win: %d strategic moves, and %d wins by threats replayed against every defence.\n",
		proof.Strategic, proof.ThreatWins)
	if c.Out == "" {
		return nil
	}
	return os.WriteFile(c.Out, proof.Book, 0o644)
}

func (c *proveCommand) prove(r *run) (search.Proof, error) {
	if c.Check {
		return search.CheckQubic(r.ctx)
	}
	return search.ProveQubic(r.ctx, c.Shrink, func(expanded int) {
		fmt.Fprintf(r.Err, "%d positions expanded\n", expanded)
	})
}

// checkWritable finds a bad --out before the search rather than after it.
func (c *proveCommand) checkWritable() error {
	if c.Out == "" {
		return nil
	}
	if _, err := os.Lstat(c.Out); err != nil {
		defer os.Remove(c.Out) // leave nothing behind if the search is stopped
	}
	file, err := os.OpenFile(c.Out, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	return file.Close()
}
