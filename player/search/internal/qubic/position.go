// Package qubic plays 4×4×4 on bitboards: a fast threat search, the search
// that proves the first player's win, the book that records it, and a checker
// that trusts none of them.
package qubic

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

func only(c board3d.Cell) Set { return 1 << c }

func (s Set) size() int { return bits.OnesCount64(uint64(s)) }

func (s Set) first() board3d.Cell { return board3d.Cell(bits.TrailingZeros64(uint64(s))) }

func (s Set) cells() iter.Seq[board3d.Cell] {
	return func(yield func(board3d.Cell) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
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
			p.Mover |= only(c)
		case b.Turn().Other():
			p.Opponent |= only(c)
		}
	}
	return p
}

func (p Position) free() Set { return ^(p.Mover | p.Opponent) }

func (p Position) play(c board3d.Cell) Position { return Position{p.Opponent, p.Mover | only(c)} }

func (p Position) pass() Position { return Position{p.Opponent, p.Mover} }

// lineSet holds the 76 lines, one bit each: 0 to 63 in low, the rest in high.
type lineSet struct{ low, high uint64 }

func (a lineSet) and(b lineSet) lineSet     { return lineSet{a.low & b.low, a.high & b.high} }
func (a lineSet) or(b lineSet) lineSet      { return lineSet{a.low | b.low, a.high | b.high} }
func (a lineSet) without(b lineSet) lineSet { return lineSet{a.low &^ b.low, a.high &^ b.high} }
func (a lineSet) size() int                 { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }

// cover returns the cells on at least one of the lines, and on at least two.
func (a lineSet) cover() (once, twice Set) {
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

func indexLines() (cells [76]Set, through [64]lineSet) {
	for i, line := range board3d.Qubic().Lines() {
		for _, c := range line {
			cells[i] |= only(c)
			if i < 64 {
				through[c].low |= 1 << i
			} else {
				through[c].high |= 1 << (i - 64)
			}
		}
	}
	return cells, through
}

// side is one side's marks, and the lines on which it has at least one, two
// and three of them.
type side struct {
	cells           Set
	one, two, three lineSet
}

func sideOf(cells Set) side {
	var a side
	for c := range cells.cells() {
		a.add(c)
	}
	return a
}

func (a *side) add(c board3d.Cell) {
	lines := linesThrough[c&63]
	a.cells |= only(c & 63)
	a.three = a.three.or(a.two.and(lines))
	a.two = a.two.or(a.one.and(lines))
	a.one = a.one.or(lines)
}

// threats returns the cells on which a would complete a line.
func (a *side) threats(enemy *side) Set {
	cells, _ := a.three.without(enemy.one).cover()
	return cells &^ a.cells
}
