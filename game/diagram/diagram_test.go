package diagram

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe3d/board3d"
)

func TestEveryPositionOfAGameCanBeSetUp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, spec := range []board3d.Spec{
		{Width: 3}, {Width: 4}, {Width: 9}, {Width: 3, Cube: true, NoCentre: true},
		{Width: 3, Height: 5}, {Width: 6, Height: 4}, board3d.FourInARow().Spec(),
		{Width: 4, Cube: true, Rules: board3d.Rules{Gravity: true}},
		{Width: 3, Cube: true, Rules: board3d.Rules{Gravity: true, MostLines: true}},
	} {
		shape, _ := board3d.NewShape(spec)
		for game := range 6 {
			for b := board3d.NewBoard(shape, board3d.X+board3d.Square(game%2)); !b.Over(); {
				b = b.After(b.Legal()[random.IntN(len(b.Legal()))])
				got := Of(&b).Arrange()
				if got.Obstacle != None {
					t.Fatalf("%v: %v is refused: %+v", shape, Of(&b).Marks, got)
				}
				again := board3d.NewBoard(shape, got.First)
				_, err := again.PlayAll(board3d.FormatMoves(got.Moves))
				if err != nil || !slices.Equal(Of(&again).Marks, Of(&b).Marks) || again.Turn() != b.Turn() {
					t.Fatalf("%v: %v became %+v: %v", shape, Of(&b).Marks, got, err)
				}
			}
		}
	}
}

func TestWhyAPositionCannotArise(t *testing.T) {
	flat := board3d.Spec{Width: 3}
	four := board3d.Spec{Width: 4, Win: 3}
	xWonEarlier := Outcome{Obstacle: EndedEarlier, Winner: board3d.X}
	falling := board3d.Spec{Width: 3, Cube: true, Rules: board3d.Rules{Gravity: true}}
	for _, c := range []struct {
		spec board3d.Spec
		x, o []board3d.Cell
		want Outcome
	}{
		{flat, []board3d.Cell{0, 1}, nil, Outcome{Obstacle: Uneven}},
		{flat, []board3d.Cell{0, 1, 2}, []board3d.Cell{3, 4, 8}, xWonEarlier},
		{flat, []board3d.Cell{0, 1, 2}, []board3d.Cell{3, 4, 5}, xWonEarlier},
		{four, []board3d.Cell{0, 1, 2, 13, 14, 15}, []board3d.Cell{3, 4, 5, 11, 12}, xWonEarlier},
		{falling, []board3d.Cell{13}, nil, Outcome{Obstacle: Unsupported, Cell: 13}},
		{falling, []board3d.Cell{13}, []board3d.Cell{22}, Outcome{Obstacle: NoOrder}},
	} {
		shape, _ := board3d.NewShape(c.spec)
		empty := board3d.NewBoard(shape, board3d.X)
		d := Of(&empty)
		for mark, cells := range map[board3d.Square][]board3d.Cell{board3d.X: c.x, board3d.O: c.o} {
			for _, cell := range cells {
				d = d.With(cell, mark)
			}
		}
		got := d.Arrange()
		if got.Obstacle != c.want.Obstacle || got.Winner != c.want.Winner || got.Cell != c.want.Cell {
			t.Errorf("%v, X %v, O %v: %+v", shape, c.x, c.o, got)
		}
	}
}
