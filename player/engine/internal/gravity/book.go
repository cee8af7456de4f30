package gravity

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"sync"

	"tictactoe3d/board3d"
)

// Book is a winning strategy for the first player on 7×6: the column to play in each position
// where a search would be too slow to find a win. Of two mirror images it holds only one.
type Book map[uint64]uint8

//go:generate go run ./makebook 7x6.book

//go:embed 7x6.book
var bookFile []byte

// BuiltInBook returns the book that ships in the program. Do not change it.
var BuiltInBook = sync.OnceValue(func() Book {
	book, err := ParseBook(bookFile)
	if err != nil {
		panic("gravity: " + err.Error())
	}
	return book
})

// A book's file is its entries in order, each as a varint of its difference from the last.
// An entry is a position's code, with the column in three bits below it.
const columnBits = 3

// Bytes returns the book's file.
func (b Book) Bytes() (file []byte) {
	var last uint64
	for _, code := range slices.Sorted(maps.Keys(b)) {
		entry := code<<columnBits | uint64(b[code])
		file, last = binary.AppendUvarint(file, entry-last), entry
	}
	return file
}

// ParseBook reads what Bytes wrote.
func ParseBook(file []byte) (Book, error) {
	book := Book{}
	for entry := uint64(0); len(file) > 0; {
		difference, size := binary.Uvarint(file)
		if size <= 0 {
			return nil, errors.New("the book is damaged")
		}
		entry, file = entry+difference, file[size:]
		book[entry>>columnBits] = uint8(entry % (1 << columnBits))
	}
	return book, nil
}

// code stands for a position on 7×6 and its mirror image, and for no other. It is the mover's marks
// with one more on top of each column. Mirrored reports that it was taken from the mirror image.
func (g *geometry) code(p position) (code uint64, mirrored bool) {
	encode := func(own, marks set) uint64 { return uint64(own | (marks<<g.columns|g.bottom)&^marks) }
	plain, image := encode(p.own, p.marks()), encode(g.mirror(0, p.own), g.mirror(0, p.marks()))
	return min(plain, image), image < plain
}

// Code returns one number for a position on 7×6 and its mirror image.
func Code(b *board3d.Board) uint64 {
	g := geometryOf(b.Shape())
	code, _ := g.code(g.positionOf(b))
	return code
}

// Add notes the move to play on a board.
func (b Book) Add(board *board3d.Board, move board3d.Cell) {
	g := geometryOf(board.Shape())
	code, mirrored := g.code(g.positionOf(board))
	b[code] = g.turned(uint8(g.shape.Column(move)), mirrored)
}

// Move returns the move to play on a board, or NoCell.
func (b Book) Move(board *board3d.Board) board3d.Cell {
	g := geometryOf(board.Shape())
	return b.move(g, g.positionOf(board))
}

func (b Book) move(g *geometry, p position) board3d.Cell {
	code, mirrored := g.code(p)
	column, known := b[code]
	landing := g.legal(p) & g.column[g.turned(column, mirrored)%uint8(g.columns)]
	if !known || landing == 0 {
		return board3d.NoCell
	}
	return g.cell(landing.first())
}

func (g *geometry) turned(column uint8, mirrored bool) uint8 {
	if mirrored {
		return uint8(g.columns) - 1 - column
	}
	return column
}

func (s *Searcher) bookMove(p position) board3d.Cell {
	if s.shape != board3d.FourInARow() {
		return board3d.NoCell
	}
	return BuiltInBook().move(s.geometry, p)
}
