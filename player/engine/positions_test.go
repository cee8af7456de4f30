package engine

import (
	"fmt"
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/general"
	"tictactoe3d/player/engine/internal/gomoku"
	"tictactoe3d/player/engine/internal/qubic"
	"tictactoe3d/player/engine/internal/search"
)

// describeLines puts into words all that a position says of one side. Where it may name any of
// several cells, only their number is given.
func describeLines(p general.Position, side general.Side, free []board3d.Cell) string {
	_, threats := p.Threats(side)
	words := fmt.Sprintln(p.Marks().Key(), p.Open(side), threats, threats == 0 && p.Fork(side) != board3d.NoCell)
	for missing := 1; missing <= p.Marks().Shape.Win(); missing++ {
		words += fmt.Sprintln(slices.Sorted(slices.Values(p.AppendGaps(nil, side, missing))))
	}
	weights := &general.Ordering{Own: general.Weights{0, 1, 3, 9, 27, 81}, Enemy: general.Weights{0, 97, 47, 23, 11, 5}}
	var worths []int32
	for _, c := range free {
		worths = append(worths, p.Worth(weights, side, c))
	}
	return words + fmt.Sprint(worths)
}

func TestEachBoardsOwnPositionAgreesWithThePlainOne(t *testing.T) {
	oblong, err := board3d.NewShape(board3d.Spec{Width: 9, Height: 6, Win: 5})
	if err != nil {
		t.Fatal(err)
	}
	random, thread := seeded(1), new(search.Thread)
	for _, shape := range slices.Repeat([]*board3d.Shape{board3d.Qubic(), board3d.Gomoku(), oblong}, 3) {
		b := board3d.NewBoard(shape, board3d.O)
		b = b.After(5)
		plain := general.New(&b, thread).Position
		var own general.Position
		if shape == board3d.Qubic() {
			own = qubic.New(&b, thread).Position
		} else {
			own = gomoku.New(&b, thread).Position
		}
		for !b.Over() {
			free := b.Free()
			own.Play(free[random.IntN(len(free))])
			own.Undo()
			for side := range general.Side(2) {
				if got, want := describeLines(own, side, free), describeLines(plain, side, free); got != want {
					t.Fatalf("%v after %d marks, side %d:\n%s\nwant\n%s", shape, b.Played(), side, got, want)
				}
			}
			c := free[random.IntN(len(free))]
			b = b.After(c)
			own.Play(c)
			plain.Play(c)
		}
	}
}
