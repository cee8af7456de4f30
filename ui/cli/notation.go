package cli

import (
	"errors"

	"tictactoe3d/board3d"
)

// positionFlags are the flags of a command that reads or prints positions.
type positionFlags struct {
	boardFlags
	Columns bool `help:"With --gravity, positions and answers name columns, or a cube's pegs, instead of squares."`
}

// notation returns the board and the way of writing moves that the flags describe, or a usageError.
func (f positionFlags) notation() (notation, error) {
	shape, err := f.shape()
	if err != nil {
		return notation{}, err
	}
	if f.Columns && !f.Gravity {
		return notation{}, usageError{errors.New("--columns needs --gravity: only then does a column name a square")}
	}
	return notation{shape: shape, columns: f.Columns}, nil
}

// notation reads and writes the moves on one board, as squares or as columns.
type notation struct {
	shape   *board3d.Shape
	columns bool
}

// number returns the number of a move's square, or of its column.
func (n notation) number(c board3d.Cell) int {
	if n.columns {
		return n.shape.Column(c) + 1
	}
	return c.Number()
}

// parse returns the board after the moves listed in text, X first.
func (n notation) parse(text string) (board3d.Board, error) {
	if !n.columns {
		return board3d.ParsePosition(n.shape, text)
	}
	board := board3d.NewBoard(n.shape, board3d.X)
	_, err := board.PlayColumns(text)
	return board, err
}

// format writes moves as parse reads them.
func (n notation) format(moves []board3d.Cell) string {
	if n.columns {
		return n.shape.FormatColumns(moves)
	}
	return board3d.FormatMoves(moves)
}
