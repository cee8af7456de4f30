package words

import (
	"strconv"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/lang"
)

// A move is named by its square, except under gravity, where people name the column or the peg.

// Move is [In.Move] in the window's language.
func Move(shape *board3d.Shape, c board3d.Cell) string { return inWindowLanguage().Move(shape, c) }

// Move names a move in a sentence: "h8", "column 4", "peg 6 (row 2, column 2)".
func (l In) Move(shape *board3d.Shape, c board3d.Cell) string {
	switch {
	case Upright(shape):
		return l.shortMove(shape, c)
	case shape.Rules().Gravity: // only the toy shows the pegs' numbers, and the grids do not
		return l.shortMove(shape, c) + " (" + l.Text("square.flat", placesOf(shape, c)) + ")"
	}
	return l.Square(shape, c)
}

// ShortMove names a move where there is little room: "h8", "Top 1·2", "column 4", "peg 6".
func ShortMove(shape *board3d.Shape, c board3d.Cell) string {
	return inWindowLanguage().shortMove(shape, c)
}

func (l In) shortMove(shape *board3d.Shape, c board3d.Cell) string {
	switch {
	case Upright(shape):
		return l.Text("square.column", placesOf(shape, c))
	case shape.Rules().Gravity:
		return l.Text("square.peg", lang.With{"Peg": columnNumber(shape, c)})
	}
	return l.shortSquare(shape, c)
}

// Moves names a run of moves. Under gravity only the first says what is numbered: "column 4, 4, 3".
func Moves(shape *board3d.Shape, moves []board3d.Cell) string {
	var names []string
	for i, c := range moves {
		if i > 0 && shape.Rules().Gravity {
			names = append(names, columnNumber(shape, c))
		} else {
			names = append(names, ShortMove(shape, c))
		}
	}
	return join(names, ", ")
}

func columnNumber(shape *board3d.Shape, c board3d.Cell) string {
	return strconv.Itoa(shape.Column(c) + 1)
}
