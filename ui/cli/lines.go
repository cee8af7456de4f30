package cli

import (
	"bufio"
	"context"
	"errors"
	"io"

	"golang.org/x/text/width"
)

// maxLineBytes is far more than the longest position, of 400 squares, needs.
const maxLineBytes = 64 << 10

var errLongLine = errors.New("that line is too long")

// lineReader reads lines of input. Unlike a [bufio.Scanner], it can carry on after a line that is too long, and it
// stops waiting when its context ends.
type lineReader struct {
	ctx context.Context
	in  *bufio.Reader
}

func newLineReader(ctx context.Context, in io.Reader) lineReader {
	return lineReader{ctx: ctx, in: bufio.NewReaderSize(in, maxLineBytes)}
}

// next returns the next line without its ending. Full-width characters, which East Asian keyboards type, are turned
// into ASCII. Reading can continue after errLongLine, but any other error, such as io.EOF, is final.
func (r lineReader) next() (string, error) {
	if err := r.ctx.Err(); err != nil {
		return "", err
	}
	// A read cannot be cancelled, so it runs on a goroutine that is abandoned if the context ends first.
	type result struct {
		line string
		err  error
	}
	done := make(chan result, 1)
	go func() {
		line, err := r.read()
		done <- result{line, err}
	}()
	select {
	case <-r.ctx.Done():
		return "", r.ctx.Err()
	case got := <-done:
		return got.line, got.err
	}
}

func (r lineReader) read() (string, error) {
	line, more, err := r.in.ReadLine()
	if !more {
		return width.Fold.String(string(line)), err
	}
	// Skip the rest of the line. An error can be ignored here, because the next read will meet it again.
	for more {
		_, more, _ = r.in.ReadLine()
	}
	return "", errLongLine
}
