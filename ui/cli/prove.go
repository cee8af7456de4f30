package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

type proveCommand struct {
	Out    string    `placeholder:"FILE" help:"Write the book to this file."`
	Check  bool      `xor:"job" help:"Verify the built-in book, or the one named by --book, instead of searching."`
	Shrink bool      `xor:"job,start" help:"Take a minute or two to make the book small. This gives the built-in book."`
	From   *string   `xor:"start" placeholder:"POSITION" help:"Prove that the side to move wins this position."`
	Book   string    `placeholder:"FILE" help:"The book for --check to verify."`
	Time   timeLimit `help:"The longest to take. By default there is no limit."`
	threadsFlag
}

// maxBookBytes limits how much of a --book file is read. It is enough for about five million positions.
const maxBookBytes = 200 << 20

// Run searches for a proof, or checks one, and prints what has been proved.
func (c *proveCommand) Run(r *run) error {
	start, err := c.startPosition()
	if err != nil {
		return usageError{fmt.Errorf("--from: %w", err)}
	}
	if err := c.checkBookFlag(); err != nil {
		return usageError{err}
	}
	if c.Out != "" {
		// A search can take minutes, so a bad path is reported before it rather than after.
		if err := checkWritable(c.Out); err != nil {
			return err
		}
	}
	proof, err := c.proveInTime(r, start)
	if err != nil {
		return err
	}

	claim := "4x4x4 is a first-player win"
	if c.From != nil {
		claim = fmt.Sprintf("%v, to move, wins", start.Turn())
	}
	fmt.Fprintf(r.Out, "%s: %d strategic moves, and %d wins by threats replayed against every defence.\n",
		claim, proof.Strategic, proof.ThreatWins)
	if c.Out == "" {
		return nil
	}
	return os.WriteFile(c.Out, proof.Book, 0o644)
}

// startPosition returns the position that --from gives, or else the empty board.
func (c *proveCommand) startPosition() (board3d.Board, error) {
	if c.From == nil {
		return board3d.NewBoard(board3d.Qubic(), board3d.X), nil
	}
	board, err := board3d.ParsePosition(board3d.Qubic(), *c.From)
	if err != nil {
		return board3d.Board{}, err
	}
	if board.Over() {
		return board3d.Board{}, board3d.ErrGameOver
	}
	return board, nil
}

// checkBookFlag checks the rules for --book that Kong's xor tags cannot express.
func (c *proveCommand) checkBookFlag() error {
	if c.Book != "" && !c.Check {
		return errors.New("--book names the file for --check to verify; --out names one to write")
	}
	if c.Book == "" && c.Check && c.From != nil {
		return errors.New("--check with --from needs --book FILE")
	}
	return nil
}

// proveInTime runs prove under --time, and tells running out of time apart from Ctrl-C and from failure.
func (c *proveCommand) proveInTime(r *run, start board3d.Board) (engine.Proof, error) {
	ctx := r.ctx
	if c.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(c.Time))
		defer cancel()
	}
	proof, err := c.prove(ctx, start, func(expanded int) {
		fmt.Fprintf(r.Err, "%d positions expanded\n", expanded)
	})
	switch {
	case err == nil:
		return proof, nil
	case errors.Is(err, context.DeadlineExceeded):
		return engine.Proof{}, errors.New("the time ran out before the proof was complete")
	case r.ctx.Err() != nil:
		return engine.Proof{}, r.ctx.Err()
	case ctx.Err() != nil:
		// A search from a position says in its error how much it had settled.
		return engine.Proof{}, fmt.Errorf("the time ran out: %w", err)
	}
	return engine.Proof{}, err
}

// prove does the search or the check that the flags ask for.
func (c *proveCommand) prove(ctx context.Context, start board3d.Board, progress func(int)) (engine.Proof, error) {
	threads := int(c.Threads)
	switch {
	case c.Book != "":
		book, err := readBook(c.Book)
		if err != nil {
			return engine.Proof{}, err
		}
		return engine.CheckFrom(ctx, start, book, threads)
	case c.Check:
		return engine.CheckQubic(ctx, threads)
	case c.From != nil:
		return engine.ProveFrom(ctx, start, threads, progress)
	case c.Shrink:
		return engine.ProveSmallQubic(ctx, threads, progress)
	}
	return engine.ProveQubic(ctx, threads, progress)
}

func readBook(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxBookBytes))
}

// checkWritable returns an error if no file can be written at path. It changes no file and leaves none behind, since
// the search may yet be stopped.
func checkWritable(path string) error {
	if _, err := os.Lstat(path); err != nil {
		defer os.Remove(path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	return file.Close()
}
