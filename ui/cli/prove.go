package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
)

type proveCommand struct {
	Out    string    `placeholder:"FILE" help:"Write the book to this file."`
	Check  bool      `xor:"job" help:"Verify the built-in book, or the one named by --book, instead of searching."`
	Shrink bool      `xor:"job,start" help:"Take a minute or two to make the book small. This gives the built-in book."`
	From   *string   `xor:"start" placeholder:"POSITION" help:"Prove that the side to move wins this position."`
	Book   string    `placeholder:"FILE" help:"The book for --check to verify."`
	Time   timeLimit `help:"The longest to take. By default there is no limit."`
}

// largestBook is room for some five million positions.
const largestBook = 200 << 20

func (c *proveCommand) Run(r *run) error {
	start, err := c.start()
	if err != nil {
		return usageError{err}
	}
	if err := c.checkWritable(); err != nil {
		return err
	}
	ctx, stop := r.ctx, func() {}
	if c.Time > 0 {
		ctx, stop = context.WithTimeout(ctx, time.Duration(c.Time))
	}
	defer stop()
	proof, err := c.prove(ctx, start, func(expanded int) { fmt.Fprintf(r.Err, "%d positions expanded\n", expanded) })
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("the time ran out before the proof was complete")
	} else if err != nil && ctx.Err() != nil {
		return cmp.Or(r.ctx.Err(), fmt.Errorf("the time ran out: %w", err))
	} else if err != nil {
		return err
	}
	claim := "4x4x4 is a first-player win"
	if c.From != nil {
		claim = fmt.Sprintf("%v, to move, wins", start.Turn())
	}
	fmt.Fprintf(r.Out, "%s: %d strategic moves, and %d wins by threats replayed against every defence.\n", claim, proof.Strategic, proof.ThreatWins)
	if c.Out == "" {
		return nil
	}
	return os.WriteFile(c.Out, proof.Book, 0o644)
}

func (c *proveCommand) start() (board3d.Board, error) {
	b, err := board3d.ParsePosition(board3d.Qubic(), *cmp.Or(c.From, new(string)))
	switch {
	case err != nil:
		return b, fmt.Errorf("--from: %w", err)
	case b.Over():
		return b, fmt.Errorf("--from: %w", board3d.ErrGameOver)
	case c.Book != "" && !c.Check:
		return b, errors.New("--book names the file for --check to verify; --out names one to write")
	case c.Book == "" && c.Check && c.From != nil:
		return b, errors.New("--check with --from needs --book FILE")
	}
	return b, nil
}

func (c *proveCommand) prove(ctx context.Context, start board3d.Board, progress func(int)) (search.Proof, error) {
	switch {
	case c.Book != "":
		file, err := os.Open(c.Book)
		if err != nil {
			return search.Proof{}, err
		}
		defer file.Close()
		text, err := io.ReadAll(io.LimitReader(file, largestBook))
		if err != nil {
			return search.Proof{}, err
		}
		return search.CheckFrom(ctx, start, text)
	case c.Check:
		return search.CheckQubic(ctx)
	case c.From != nil:
		return search.ProveFrom(ctx, start, progress)
	}
	return search.ProveQubic(ctx, c.Shrink, progress)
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
