package cli

import (
	"bufio"
	"context"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// maxLineBytes is far more than the longest position, of 400 squares, needs.
const maxLineBytes = 64 << 10

var errLongLine = errors.New("that line is too long")

// lineReader reads lines of input that end in LF, CRLF or CR. Unlike a [bufio.Scanner], it can carry on after a line
// that is too long, and it stops waiting when its context ends.
type lineReader struct {
	ctx     context.Context
	raw     io.Reader
	text    *bufio.Reader // raw as UTF-8, or nil until the input has begun
	afterCR bool          // the last line ended at a CR, and the rest of its ending may follow
}

func newLineReader(ctx context.Context, in io.Reader) *lineReader {
	return &lineReader{ctx: ctx, raw: in}
}

// next returns the next line without its ending. Full-width characters, which East Asian keyboards type, are turned
// into ASCII. Reading can continue after errLongLine, but any other error, such as io.EOF, is final.
func (r *lineReader) next() (string, error) {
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

func (r *lineReader) read() (string, error) {
	if r.text == nil {
		text, err := decode(r.raw)
		if err != nil {
			return "", err
		}
		r.text = text
	}
	if r.afterCR {
		if err := r.skipRestOfEnding(); err != nil {
			return "", err
		}
	}

	var line []byte
	b, err := r.text.ReadByte()
	for err == nil && b != '\r' && b != '\n' {
		if len(line) < maxLineBytes {
			line = append(line, b)
		}
		b, err = r.text.ReadByte()
	}
	r.afterCR = b == '\r'
	switch {
	case len(line) == maxLineBytes:
		return "", errLongLine
	case len(line) == 0:
		return "", err
	}
	return width.Fold.String(string(line)), nil // the next read meets any error again
}

// skipRestOfEnding passes over the LF of a CRLF, and the CRLF of the CR CR LF that converting a file twice leaves.
// This is put off until the next line is wanted, so that a line which ends at a CR is answered at once.
func (r *lineReader) skipRestOfEnding() error {
	next, err := r.text.Peek(1)
	if string(next) == "\r" {
		next, _ = r.text.Peek(2) // the input may end with this empty line
	}
	if string(next) == "\n" || string(next) == "\r\n" {
		_, err = r.text.Discard(len(next))
	}
	return err
}

// decode waits for the input to begin, and returns it as UTF-8. It drops NULs, so that UTF-16 with no byte-order
// mark is read too.
func decode(in io.Reader) (*bufio.Reader, error) {
	raw := bufio.NewReader(in)
	first, err := raw.Peek(1)
	if err != nil {
		return nil, err
	}
	var decoder transform.Transformer = runes.Remove(runes.Predicate(func(r rune) bool { return r == 0 }))
	// BOMOverride waits for three bytes, which would leave a shorter first line unanswered. So it is used only if
	// the first byte could begin a byte-order mark.
	const leastFirstByteOfMark = 0xEF
	if first[0] >= leastFirstByteOfMark {
		decoder = unicode.BOMOverride(decoder)
	}
	return bufio.NewReader(transform.NewReader(raw, decoder)), nil
}
