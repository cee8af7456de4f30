// Package book records a winning strategy on 4×4×4, and has a checker that trusts neither the
// record nor the search that made it.
package book

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
)

// Book is one side's strategy: its move in each canonical position in
// which it has neither a win by threats nor a line to block.
type Book map[bitboard.Position]board3d.Cell

//go:generate go run ../shrink/generate qubic.book

//go:embed qubic.book
var builtIn []byte

// ReadBuiltIn parses the book that ships in the program.
func ReadBuiltIn() (Book, error) { return ParseBook(builtIn) }

// BuiltIn returns the book that ships in the program. Do not change it.
var BuiltIn = sync.OnceValue(func() Book {
	book, err := ReadBuiltIn()
	if err != nil {
		panic("book: " + err.Error())
	}
	return book
})

// Moves returns the book's move in p and its symmetric twins, or nil.
func (b Book) Moves(p bitboard.Position) []board3d.Cell {
	canonical := p.Canonical()
	move, ok := b[canonical]
	if !ok {
		return nil
	}
	var twins bitboard.Set
	for _, symmetry := range p.Mappings(canonical) {
		twins |= bitboard.Only(board3d.Cell(slices.Index(symmetry, move)))
	}
	return slices.Collect(twins.Cells())
}

const (
	bookHeading  = "# 4x4x4 book: the first player's cells, the second's, and the square to play\n"
	bookChecksum = "crc32 %08x\n"
)

// Bytes writes the book as text, a position a line, and a checksum.
func (b Book) Bytes() []byte {
	text := []byte(bookHeading)
	for _, p := range slices.SortedFunc(maps.Keys(b), bitboard.Position.Compare) {
		text = fmt.Appendf(text, "%x %x %d\n", p.Mover, p.Opponent, b[p].Number())
	}
	return fmt.Appendf(text, bookChecksum, crc32.ChecksumIEEE(text))
}

// ParseBook reads what Bytes wrote.
func ParseBook(text []byte) (Book, error) {
	text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	text = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
	end := max(0, bytes.LastIndex(text, []byte("crc32 ")))
	checksum := fmt.Sprintf(bookChecksum, crc32.ChecksumIEEE(text[:end]))
	if !slices.Equal(strings.Fields(string(text[end:])), strings.Fields(checksum)) {
		return nil, errors.New("the book is damaged: its checksum is wrong")
	}
	book := Book{}
	for line := range strings.Lines(strings.TrimPrefix(string(text[:end]), bookHeading)) {
		fields := strings.Fields(line)
		if len(fields) != 3 {
			return nil, fmt.Errorf("the book is damaged at %q", line)
		}
		mover, moverErr := strconv.ParseUint(fields[0], 16, 64)
		opponent, opponentErr := strconv.ParseUint(fields[1], 16, 64)
		move, moveErr := board3d.Qubic().ParseCell(fields[2])
		if err := errors.Join(moverErr, opponentErr, moveErr); err != nil {
			return nil, fmt.Errorf("the book is damaged at %q: %w", line, err)
		}
		book[bitboard.Position{Mover: bitboard.Set(mover), Opponent: bitboard.Set(opponent)}] = move
	}
	return book, nil
}
