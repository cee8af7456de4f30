package book

import (
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/position"
)

func TestOnly4x4x4HasABook(t *testing.T) {
	for shape, want := range map[*board3d.Shape]bool{board3d.Qubic(): true, board3d.Cube(): false} {
		b := board3d.NewBoard(shape, board3d.X)
		if moves := Moves(position.New(&b)); (len(moves) > 0) != want {
			t.Errorf("%v: %v", shape, moves)
		}
	}
}

func TestAvoidKeepsEveryMoveWhenAllStayInTheBook(t *testing.T) {
	b := board3d.NewBoard(board3d.Qubic(), board3d.X)
	b = b.After(Moves(position.New(&b))[0])
	noWin := func(int) []board3d.Cell { return nil }
	if kept := Avoid(position.New(&b), noWin, b.Free()); !slices.Equal(kept, b.Free()) {
		t.Errorf("kept %v", kept)
	}
}
