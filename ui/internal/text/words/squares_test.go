package words

import (
	"testing"

	"tictactoe3d/board3d"
)

func TestSquaresAndLinesAreNamedAsTheBoardShowsThem(t *testing.T) {
	gomoku, _ := board3d.NewShape(board3d.Spec{Width: 15})
	for got, want := range map[string]string{
		Square(gomoku, 127):           "h7",
		Square(gomoku, 210):           "a1",
		Square(board3d.Flat(), 1):     "row 1, column 2",
		Square(board3d.Qubic(), 17):   "level 2, row 1, column 2",
		ShortMove(board3d.Flat(), 3):  "2·1",
		ShortMove(board3d.Cube(), 26): "Bottom 3·3",

		Line(gomoku, board3d.Line{0, 1, 2, 3, 4}):      "across row 15",
		Line(gomoku, board3d.Line{14, 29, 44, 59, 74}): "down column o",
		Line(board3d.Cube(), board3d.Line{9, 12, 15}):  "down column 1 of the middle level",
		Line(board3d.Cube(), board3d.Line{0, 13, 26}):  "corner to corner through the centre",
		Line(board3d.Cube(), board3d.Line{6, 16, 26}):  "slanting along row 3 through the levels",
		Line(board3d.Cube(), board3d.Line{3, 12, 21}):  "straight down through the levels",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRectanglesAndMovesUnderGravityAreNamed(t *testing.T) {
	tall, _ := board3d.NewShape(board3d.Spec{Width: 3, Height: 20})
	wide, _ := board3d.NewShape(board3d.Spec{Width: 7, Height: 5})
	small, _ := board3d.NewShape(board3d.Spec{Width: 4, Height: 3})
	upright, pegs := board3d.FourInARow(), board3d.DropFour()
	gomoku, _ := board3d.ParsePosition(board3d.Gomoku(), "g9 g8 h9 h8 i9 i8 j9 f9 k9")
	for _, c := range []struct{ got, want string }{
		{Board(wide), "7×5"},
		{Rules(upright), "Four in a row · 7×6"},
		{Move(tall, 2), "c20"},
		{Move(wide, 28), "a1"},
		{Move(small, 11), "row 3, column 4"},
		{Square(upright, 31), "column 4, row 2"},
		{Move(upright, 31), "column 4"},
		{Move(pegs, 53), "peg 6 (row 2, column 2)"},
		{ShortMove(pegs, 53), "peg 6"},
		{Moves(upright, []board3d.Cell{38, 31, 37}), "column 4, 4, 3"},
		{Line(upright, board3d.Line{35, 36, 37, 38}), "across row 1"},
		{Line(wide, board3d.Line{0, 1, 2, 3, 4}), "across row 5"},
		{LastMove(&gomoku), "Across row 9."},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestGomokuIsCalledByItsName(t *testing.T) {
	if got := Board(board3d.Gomoku()); got != "Gomoku" {
		t.Errorf("it is called %q", got)
	}
}
