package cli

import (
	"bufio"
	"context"
	"errors"
	"io"

	"golang.org/x/text/width"
)

// longestLine is far more than the longest position, 400 squares, can need.
const longestLine = 64 << 10

var errLongLine = errors.New("that line is too long")

// lineReader reads lines without letting a huge one fill memory, or a silent
// input outlast the context.
type lineReader struct {
	ctx context.Context
	in  *bufio.Reader
}

func newLineReader(ctx context.Context, in io.Reader) lineReader {
	return lineReader{ctx, bufio.NewReaderSize(in, longestLine)}
}

// next returns a line without its ending, and with full-width characters made plain.
// After errLongLine it can go on; any other error, such as io.EOF, is final.
func (r lineReader) next() (string, error) {
	if err := r.ctx.Err(); err != nil {
		return "", err
	}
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
	for more {
		_, more, _ = r.in.ReadLine() // an error will come again on the next line
	}
	return "", errLongLine
}
