package board3d

import (
	"slices"
	"strconv"

	"tictactoe3d/board3d/fault"
)

// The reasons for which a move is refused. Test for them with [errors.Is].
var (
	ErrTaken    = fault.Kind("taken")
	ErrClosed   = fault.Kind("closed")
	ErrOffBoard = fault.Kind("off-board")
	ErrGameOver = fault.New("game-over", nil)
	// ErrUnsupported refuses, under gravity, a square above a free one.
	ErrUnsupported = fault.Kind("unsupported")
)

// Board is a position: the squares of a shape, and whose turn it is. It is a
// plain value, so a copy is independent and safe to hand to another goroutine.
type Board struct {
	shape   *Shape
	squares [MaxCells]Square
	played  int
	last    Cell
	turn    Square
	winner  Square
	over    bool
}

// NewBoard returns an empty board on which first, X or O, is to move.
func NewBoard(shape *Shape, first Square) Board {
	if first != X && first != O {
		panic("board3d: the first mark must be X or O")
	}
	return Board{shape: shape, turn: first, last: NoCell}
}

// Shape returns the board's geometry.
func (b *Board) Shape() *Shape { return b.shape }

// At returns what c holds.
func (b *Board) At(c Cell) Square { return b.squares[c] }

// Turn returns the mark that moves next.
func (b *Board) Turn() Square { return b.turn }

// Played returns the number of marks on the board.
func (b *Board) Played() int { return b.played }

// Last returns the latest move, or NoCell on an empty board.
func (b *Board) Last() Cell { return b.last }

// Over reports whether the game is won or drawn.
func (b *Board) Over() bool { return b.over }

// UnderWay reports whether the game has begun and is not over.
func (b *Board) UnderWay() bool { return b.Played() > 0 && !b.over }

// Winner returns the mark that has won, or Blank.
func (b *Board) Winner() Square { return b.winner }

// Free returns the blank cells that are not closed, in order. See also [Board.Legal].
func (b *Board) Free() []Cell {
	free := make([]Cell, 0, b.shape.Cells()-b.played)
	for c := range Cell(b.shape.Cells()) {
		if b.squares[c] == Blank && !b.shape.Closed(c) {
			free = append(free, c)
		}
	}
	return free
}

// Legal returns the cells that the rules let a mark be placed on, in order.
func (b *Board) Legal() []Cell {
	return slices.DeleteFunc(b.Free(), func(c Cell) bool { return !b.supported(c) })
}

// Check returns the error that Play would, without playing.
func (b *Board) Check(c Cell) error {
	switch {
	case b.over:
		return ErrGameOver
	case c < 0 || int(c) >= b.shape.Cells():
		return offBoard(strconv.Itoa(c.Number()), "1", strconv.Itoa(b.shape.Cells()))
	case b.shape.Closed(c):
		return fault.New("closed", fault.Facts{"Square": c.Number()})
	case b.squares[c] != Blank:
		return fault.New("taken", fault.Facts{"Square": c.Number()})
	case !b.supported(c):
		return fault.New("unsupported", fault.Facts{"Square": c.Number(), "Landing": b.Landing(c).Number()})
	}
	return nil
}

// offBoard refuses a square, and gives the range of squares in the same notation.
func offBoard(square, first, last string) error {
	return fault.New("off-board", fault.Facts{"Square": fault.Clipped(square), "First": first, "Last": last})
}

// Play puts the mark of the side to move on c. An illegal move changes nothing.
func (b *Board) Play(c Cell) error {
	if err := b.Check(c); err != nil {
		return err
	}
	b.squares[c] = b.turn
	b.last = c
	b.turn = b.turn.Other()
	b.played++
	b.winner, b.over = b.result()
	return nil
}

// result judges the position after a move. A game is drawn once no line is open,
// but classic 3×3 is played to its last square, as children do.
func (b *Board) result() (winner Square, over bool) {
	full := b.played == b.shape.Cells()
	if b.shape.spec.MostLines {
		if !full {
			return Blank, false
		}
		return b.leaderOnLines(), true
	}

	mover := b.turn.Other()
	for _, line := range b.shape.through[b.last] {
		if b.Count(line, mover) == len(line) {
			return mover, true
		}
	}
	const classicCells = 3 * 3
	if b.shape.Cells() == classicCells {
		return Blank, full
	}
	return Blank, !slices.ContainsFunc(b.shape.lines, b.Open)
}

// After returns the position that a move known to be legal leads to. It panics
// on an illegal one: use Play for input.
func (b *Board) After(c Cell) Board {
	next := *b
	if err := next.Play(c); err != nil {
		panic("board3d: " + err.Error())
	}
	return next
}
