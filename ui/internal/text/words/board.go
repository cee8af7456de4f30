package words

import (
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/lang"
)

// Size gives a board's size, the width first: "7×5", "4×4×4".
func Size(shape *board3d.Shape) string { return strings.ReplaceAll(shape.Size(), "x", "×") }

// Board names a board: "4×4×4", "3×3×3 without its centre", "Drop four".
func Board(shape *board3d.Shape) string {
	size := Size(shape)
	with := lang.With{"Size": size}
	spec := shape.Spec()
	switch {
	case shape == board3d.DropFour():
		return lang.Text("board.drop-four")
	case shape == board3d.Gomoku():
		return lang.Text("board.gomoku")
	case shape == board3d.FourInARow():
		return lang.Text("board.upright")
	case spec.MostLines && spec.Gravity:
		return lang.Text("board.with-both", with)
	case spec.MostLines:
		return lang.Text("board.with-most-lines", with)
	case spec.NoCentre:
		return lang.Text("board.without-centre", with)
	case spec.Gravity:
		return lang.Text("board.with-gravity", with)
	}
	return size
}

// Goal is [In.Goal] in the window's language.
func Goal(shape *board3d.Shape) string { return inWindowLanguage().Goal(shape) }

// Goal says what wins: "three in a row".
func (l In) Goal(shape *board3d.Shape) string {
	length := lang.With{"Length": strconv.Itoa(shape.Win())}
	if shape.Rules().MostLines {
		return l.Text("board.most-lines", length)
	}
	switch shape.Win() {
	case 3:
		return l.Text("board.three-in-a-row")
	case 4:
		return l.Text("board.four-in-a-row")
	case 5:
		return l.Text("board.five-in-a-row")
	}
	return l.Text("board.more-in-a-row", length)
}

// Rules names a board and what wins on it.
func Rules(shape *board3d.Shape) string {
	switch {
	case shape.Rules().MostLines && shape.Win() == shape.Width(): // the name gives the goal
		return Board(shape)
	case shape == board3d.FourInARow(): // the name is the goal
		return List(Board(shape), Size(shape))
	}
	return List(Board(shape), Goal(shape))
}
