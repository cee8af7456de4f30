package general

import (
	"iter"
	"math/bits"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// Side is 0 for X and 1 for O.
type Side uint8

// Other returns the opponent of s.
func (s Side) Other() Side { return s ^ 1 }

func sideOf(mark board3d.Square) Side {
	if mark == board3d.X {
		return 0
	}
	return 1
}

// cellSet holds cells, one bit each.
type cellSet [(board3d.MaxCells + 63) / 64]uint64

func (s *cellSet) has(c board3d.Cell) bool { return s[c>>6]>>(c&63)&1 != 0 }

func (s *cellSet) add(cells ...board3d.Cell) {
	for _, c := range cells {
		s[c>>6] |= 1 << (c & 63)
	}
}

func (s *cellSet) all() iter.Seq[board3d.Cell] {
	return func(yield func(board3d.Cell) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(board3d.Cell(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Marks is the part of a position that is the same on every board: who has played where, and whose turn it is.
type Marks struct {
	Shape *board3d.Shape
	Mover Side
	Free  int // the number of free cells

	rules     board3d.Rules
	freeCells cellSet
	owned     [2]cellSet
	played    []board3d.Cell
	hash      uint64 // of the marks alone
	emptyKey  uint64
}

// NewMarks returns those of an empty board.
func NewMarks(shape *board3d.Shape) Marks {
	m := Marks{Shape: shape, rules: shape.Rules(), emptyKey: geometryOf(shape).emptyKey}
	for c := range board3d.Cell(shape.Cells()) {
		if !shape.Closed(c) {
			m.freeCells.add(c)
			m.Free++
		}
	}
	return m
}

// Add puts the mover's mark on a free cell, and hands the turn over.
func (m *Marks) Add(c board3d.Cell) {
	m.played = append(m.played, c)
	m.Free--
	m.toggle(c)
	m.pass()
}

// TakeBack undoes the last Add, and returns its cell.
func (m *Marks) TakeBack() board3d.Cell {
	c := m.Last()
	m.played = m.played[:len(m.played)-1]
	m.Free++
	m.pass()
	m.toggle(c)
	return c
}

func (m *Marks) toggle(c board3d.Cell) {
	m.hash ^= search.MarkKeys[m.Mover&1][c]
	m.owned[m.Mover&1][c>>6] ^= 1 << (c & 63)
	m.freeCells[c>>6] ^= 1 << (c & 63)
}

// pass hands the turn over without a move, or takes such a pass back.
func (m *Marks) pass() { m.Mover = m.Mover.Other() }

// Played returns the number of marks.
func (m *Marks) Played() int { return len(m.played) }

// Last returns the cell of the latest mark. There must be one.
func (m *Marks) Last() board3d.Cell { return m.played[len(m.played)-1] }

// Bits returns the cells of s, a bit for each, on a board of at most 64 cells.
func (m *Marks) Bits(s Side) uint64 { return m.owned[s&1][0] }

// isLegal reports whether c is free, and under gravity rests on something.
func (m *Marks) isLegal(c board3d.Cell) bool {
	if !m.freeCells.has(c) {
		return false
	}
	if !m.rules.Gravity {
		return true
	}
	below := int(c) + m.Shape.Columns()
	return below >= m.Shape.Cells() || !m.freeCells.has(board3d.Cell(below))
}

// Key returns the Zobrist hash.
func (m *Marks) Key() uint64 { return m.hash ^ search.TurnKeys[m.Mover&1] ^ m.emptyKey }

// KeyAfter returns what Key would be after playing c.
func (m *Marks) KeyAfter(c board3d.Cell) uint64 {
	return m.hash ^ search.MarkKeys[m.Mover][c] ^ search.TurnKeys[m.Mover.Other()] ^ m.emptyKey
}

// symmetricMarks is the most marks with which looking for symmetry pays for itself.
const symmetricMarks = 5

// canonicalKey returns one key for all the images of an early position. Later
// on, when images seldom meet, it is the plain key.
func (m *Marks) canonicalKey() uint64 {
	if m.Shape.Cells() > 9 && len(m.played) > symmetricMarks {
		return m.Key()
	}
	least := m.hash
	for _, symmetry := range m.Shape.Symmetries()[1:] {
		var image uint64
		for _, c := range m.played {
			owner := 0
			if m.owned[1].has(c) {
				owner = 1
			}
			image ^= search.MarkKeys[owner][symmetry[c]]
		}
		least = min(least, image)
	}
	return least ^ search.TurnKeys[m.Mover] ^ m.emptyKey
}
