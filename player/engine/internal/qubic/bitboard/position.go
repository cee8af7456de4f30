// Package bitboard is 4×4×4 in 64-bit words: positions, their symmetries, and a
// fast search for wins by threats.
package bitboard

import (
	"iter"
	"math/bits"

	"tictactoe3d/board3d"
)

// Set holds cells, one bit each:
//
//	bit 63 … 48   47 … 32   31 … 16   15 … 0
//	    level 4   level 3   level 2   level 1, four bits a row
type Set uint64

// Only returns the set of one cell.
func Only(c board3d.Cell) Set { return 1 << c }

// Size counts the cells.
func (s Set) Size() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest cell of a set that is not empty.
func (s Set) First() board3d.Cell { return board3d.Cell(bits.TrailingZeros64(uint64(s))) }

// Cells yields the cells, the lowest first.
func (s Set) Cells() iter.Seq[board3d.Cell] {
	return func(yield func(board3d.Cell) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// Position is a 4×4×4 board seen by the side to move.
type Position struct{ Mover, Opponent Set }

// FromBoard converts a 4×4×4 board.
func FromBoard(b *board3d.Board) Position {
	var p Position
	for c := range board3d.Cell(64) {
		switch b.At(c) {
		case b.Turn():
			p.Mover |= Only(c)
		case b.Turn().Other():
			p.Opponent |= Only(c)
		}
	}
	return p
}

// Free returns the empty cells.
func (p Position) Free() Set { return ^(p.Mover | p.Opponent) }

// Play returns the position after a move.
func (p Position) Play(c board3d.Cell) Position { return Position{p.Opponent, p.Mover | Only(c)} }

// Pass returns the position with the other side to move.
func (p Position) Pass() Position { return Position{p.Opponent, p.Mover} }

// Lines holds the 76 lines, one bit each: 0 to 63 in low, the rest in high.
type Lines struct{ low, high uint64 }

// And, Or, Without and Size are those of sets.

func (a Lines) And(b Lines) Lines     { return Lines{a.low & b.low, a.high & b.high} }
func (a Lines) Or(b Lines) Lines      { return Lines{a.low | b.low, a.high | b.high} }
func (a Lines) Without(b Lines) Lines { return Lines{a.low &^ b.low, a.high &^ b.high} }
func (a Lines) Size() int             { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }

// first returns the cells of the first line in a set that is not empty.
func (a Lines) first() Set {
	index := bits.TrailingZeros64(a.low)
	if a.low == 0 {
		index += bits.TrailingZeros64(a.high)
	}
	return lineCells[index]
}

// All yields the cells of each line.
func (a Lines) All() iter.Seq[Set] {
	return func(yield func(Set) bool) {
		for i, word := range [...]uint64{a.low, a.high} {
			for ; word != 0; word &= word - 1 {
				if !yield(lineCells[64*i+bits.TrailingZeros64(word)]) {
					return
				}
			}
		}
	}
}

// Cover returns the cells on at least one of the lines, and on at least two.
func (a Lines) Cover() (once, twice Set) {
	for word := a.low; word != 0; word &= word - 1 {
		line := lineCells[bits.TrailingZeros64(word)]
		once, twice = once|line, twice|once&line
	}
	for word := a.high; word != 0; word &= word - 1 {
		line := lineCells[64+bits.TrailingZeros64(word)]
		once, twice = once|line, twice|once&line
	}
	return once, twice
}

var lineCells, linesThrough = indexLines()

func indexLines() (cells [76]Set, through [64]Lines) {
	for i, line := range board3d.Qubic().Lines() {
		for _, c := range line {
			cells[i] |= Only(c)
			if i < 64 {
				through[c].low |= 1 << i
			} else {
				through[c].high |= 1 << (i - 64)
			}
		}
	}
	return cells, through
}

// Side is one side's marks, and the lines on which it has at least one, two,
// three and four of them.
type Side struct {
	Marks                 Set
	One, Two, Three, Four Lines
}

// SideOf counts the marks on each line.
func SideOf(cells Set) Side {
	var a Side
	for c := range cells.Cells() {
		a.Add(c)
	}
	return a
}

// Add places a mark.
func (a *Side) Add(c board3d.Cell) {
	lines := LinesThrough(c)
	a.Marks |= Only(c & 63)
	a.Four = a.Four.Or(a.Three.And(lines))
	a.Three = a.Three.Or(a.Two.And(lines))
	a.Two = a.Two.Or(a.One.And(lines))
	a.One = a.One.Or(lines)
}

// Threats returns the cells on which a would complete a line.
func (a *Side) Threats(enemy *Side) Set {
	cells, _ := a.Three.Without(enemy.One).Cover()
	return cells &^ a.Marks
}

// LinesThrough returns the lines that c lies on.
func LinesThrough(c board3d.Cell) Lines { return linesThrough[c&63] }

// AllLines holds every line.
var AllLines = Lines{1<<64 - 1, 1<<12 - 1}
