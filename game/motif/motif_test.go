package motif_test

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game/internal/gametest"
	"tictactoe3d/game/motif"
	"tictactoe3d/player"
)

func TestAMoveIsKnownByTheMostTellingThingThatItDoes(t *testing.T) {
	for _, c := range []struct {
		shape       *board3d.Shape
		moves, move string
		kind        motif.Kind
		lines       int
	}{
		{board3d.Qubic(), "", "1", motif.OpenLines, 7},
		{board3d.Gomoku(), "", "h8", motif.OpenLines, 4},
		{board3d.Flat(), "1 4 2 5", "3", motif.Completes, 1},
		{board3d.Flat(), "1 5 2", "3", motif.Blocks, 1},
		{board3d.Flat(), "1 2 5 9", "4", motif.DoubleThreat, 2},
		{board3d.Gomoku(), "h8 a1 i8 a15", "j8", motif.MakesOpenThree, 2},
		{board3d.Gomoku(), "h8 a1 i8 a15 k8", "j8", motif.StopsOpenThree, 2},
		{board3d.Gomoku(), "h8 a1 i8 a15 k8", "l8", motif.StopsOpenThree, 2},
		{board3d.Gomoku(), "h8 a1 i8", "j8", motif.Cuts, 1},
		{board3d.FourInARow(), "38 31 39", "40", motif.StopsTrap, 2},
	} {
		b, err := board3d.ParsePosition(c.shape, c.moves)
		if err != nil {
			t.Fatal(err)
		}
		move, _ := c.shape.ParseCell(c.move)
		if got := motif.Of(&b, move); got.Kind != c.kind || len(got.Lines) != c.lines {
			t.Errorf("%s after %q: %+v, want kind %d with %d lines", c.move, c.moves, got, c.kind, c.lines)
		}
	}
}

func TestEveryMotifIsTrue(t *testing.T) {
	seen := map[motif.Kind]bool{}
	for _, shape := range []*board3d.Shape{
		board3d.Flat(), board3d.Cube(), board3d.Qubic(), board3d.DropFour(), board3d.FourInARow(),
		gametest.Shape(t, board3d.Spec{Width: 8}),
		gametest.Shape(t, board3d.Spec{Width: 3, Cube: true, Rules: board3d.Rules{MostLines: true}}),
	} {
		for seed := range uint64(3) {
			record := gametest.Play(t, shape, player.Moderate, 40, seed)
			for _, b := range record.Positions()[:len(record.Moves)] {
				for _, move := range b.Legal() {
					m := motif.Of(&b, move)
					seen[m.Kind] = true
					if !gametest.MotifHolds(b, move, m) {
						t.Fatalf("%vsquare %d after %d moves: %+v", record, move.Number(), b.Played(), m)
					}
				}
			}
		}
	}
	if len(seen) != int(motif.OpenLines)+1 {
		t.Errorf("only these kinds came up: %v", seen)
	}
}
