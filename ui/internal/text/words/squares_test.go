package words

import (
	"testing"

	"tictactoe3d/board3d"
)

func TestSquaresAndLinesAreNamedAsTheBoardShowsThem(t *testing.T) {
	gomoku, _ := board3d.NewShape(board3d.Spec{Width: 15})
	for got, want := range map[string]string{
		Square(gomoku, 127):             "h7",
		Square(gomoku, 210):             "a1",
		Square(board3d.Flat(), 1):       "row 1, column 2",
		Square(board3d.Qubic(), 17):     "level 2, row 1, column 2",
		ShortSquare(board3d.Flat(), 3):  "2·1",
		ShortSquare(board3d.Cube(), 26): "Bottom 3·3",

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
