package general

import "tictactoe3d/board3d"

// Position is what the searches need to know of a board's lines. Each kind of board has one type for it, which
// keeps the lines in the way that is fastest there. It belongs to one goroutine.
//
// A line is open for a side if the enemy has no mark on it.
type Position interface {
	// Marks returns the marks, which Play and Undo keep up to date.
	Marks() *Marks
	// Play makes a legal move.
	Play(c board3d.Cell)
	// Undo takes back the last Play.
	Undo()
	// Open counts the open lines of s by the number of marks that they lack. It is valid until the next move.
	Open(s Side) []int
	// AppendGaps adds the free cells of the open lines on which s lacks so many marks, a cell once for each line.
	AppendGaps(cells []board3d.Cell, s Side, missing int) []board3d.Cell
	// Threats returns a legal cell on which s would complete a line, and how many such
	// cells there are, counting no further than two.
	Threats(s Side) (cell board3d.Cell, count int)
	// Fork returns a cell that gives s two threats at once, or NoCell. It expects that s has
	// no threat now, and that marks do not fall.
	Fork(s Side) board3d.Cell
	// Worth adds up the weights of both sides' open lines through a free cell, as s sees them.
	Worth(o *Ordering, s Side, c board3d.Cell) int32
}

// SetUp gives an empty position the marks and the turn of b.
func SetUp(p Position, b *board3d.Board) {
	marks := p.Marks()
	for c := range board3d.Cell(b.Shape().Cells()) {
		if mark := b.At(c); mark != board3d.Blank && !b.Shape().Closed(c) {
			marks.Mover = sideOf(mark)
			p.Play(c)
		}
	}
	marks.Mover = sideOf(b.Turn())
}
