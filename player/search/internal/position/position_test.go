package position

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe3d/board3d"
)

func TestPlayAndUndoAgreeWithTheBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, shape := range []*board3d.Shape{board3d.Flat(), board3d.Cube(), board3d.Qubic()} {
		b := board3d.NewBoard(shape, board3d.X)
		p := New(&b)
		for !b.Over() {
			key, free := p.Key(), b.Free()
			c := free[random.IntN(len(free))]
			p.Play(c)
			p.Undo()
			_, threats := p.Threats(p.Mover)
			if p.Key() != key || threats != min(2, len(b.Threats(b.Turn()))) || !slices.Equal(slices.Sorted(slices.Values(p.AllMoves())), free) {
				t.Fatalf("%v, free %v: %d threats, moves %v", shape, free, threats, p.AllMoves())
			}
			p.Play(c)
			b = b.After(c)
		}
		if p.HasLine(p.Mover.Other()) != (b.Winner() != board3d.Blank) {
			t.Errorf("%v: the winner is %v", shape, b.Winner())
		}
	}
}
