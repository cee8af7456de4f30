package words

import (
	"testing"

	"tictactoe3d/board3d"
)

func TestSquaresAreNamedAsTheEdgeOfTheBoardDoes(t *testing.T) {
	gomoku, _ := board3d.NewShape(board3d.Spec{Side: 15})
	const text = "The square (row 9, column 8) blocks a line across row 1, or down column 15."
	if got := AsLabelled(text, gomoku); got != "The square (h7) blocks a line across row 15, or down column o." {
		t.Errorf("got %q", got)
	}
	if got := Square(board3d.Flat(), 0); got != "row 1, column 1" {
		t.Errorf("got %q", got)
	}
}
