package board3d

import (
	"strings"

	"tictactoe3d/board3d/fault"
)

// People who play with gravity write a move as its column or peg, counted from 1.

// mostColumnsRunTogether is the most columns that can each be written with one digit.
const mostColumnsRunTogether = 9

// PlayColumns is [Board.PlayAll] for a list of columns, on a board with gravity. With at
// most nine columns the digits may run together, as in "3344".
func (b *Board) PlayColumns(text string) ([]Cell, error) {
	var fields []string
	for _, field := range Fields(text) {
		onlyDigits := strings.Trim(field, "0123456789") == ""
		if onlyDigits && b.shape.Columns() <= mostColumnsRunTogether {
			fields = append(fields, strings.Split(field, "")...)
		} else {
			fields = append(fields, field)
		}
	}
	return b.playFields(fields, (*Board).parseColumn)
}

// parseColumn reads a column's number, and returns the cell that a mark there would fall to.
func (b *Board) parseColumn(text string) (Cell, error) {
	number, ok := parseNumber(text)
	switch {
	case ok && number >= 1 && number <= b.shape.Columns():
		return b.Drop(number - 1)
	case b.shape.spec.Cube:
		return NoCell, fault.New("peg", fault.Facts{"Text": fault.Quoted(text), "Last": b.shape.Columns()})
	}
	return NoCell, fault.New("column", fault.Facts{"Text": fault.Quoted(text), "Last": b.shape.Columns()})
}

// FormatColumns writes moves as [Board.PlayColumns] reads them.
func (s *Shape) FormatColumns(moves []Cell) string {
	return formatNumbers(moves, func(c Cell) int { return s.Column(c) + 1 })
}
