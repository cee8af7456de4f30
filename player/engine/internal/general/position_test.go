package general

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe3d/board3d"
)

func TestPlayAndUndoAgreeWithTheBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, shape := range []*board3d.Shape{board3d.Flat(), board3d.Cube(), board3d.Qubic(), board3d.DropFour()} {
		b := board3d.NewBoard(shape, board3d.X)
		p := searcherOf(t, b, 0)
		for !b.Over() {
			key, free := p.Key(), b.Legal()
			c := free[random.IntN(len(free))]
			p.Play(c)
			p.Undo()
			_, threats := p.Threats(p.Mover)
			listed := slices.Sorted(slices.Values(p.Moves(nil)))
			if p.Key() != key || threats != min(2, len(b.Threats(b.Turn()))) || !slices.Equal(listed, free) {
				t.Fatalf("%v, free %v: %d threats, moves %v", shape, free, threats, p.Moves(nil))
			}
			p.Play(c)
			b = b.After(c)
		}
		if (p.Open(p.Mover.Other())[0] > 0) != (b.Winner() != board3d.Blank) {
			t.Errorf("%v: the winner is %v", shape, b.Winner())
		}
	}
}

func TestTheTilingPairsCellsOffAndHoldsAPairInEveryLineOfNine(t *testing.T) {
	shape, err := board3d.NewShape(board3d.Spec{Width: board3d.MaxFlatSide, Win: tile + 1})
	if err != nil {
		t.Fatal(err)
	}
	for c := range board3d.Cell(shape.Cells()) {
		if other := partner(shape, c); other == c || (other != board3d.NoCell && partner(shape, other) != c) {
			t.Errorf("square %d is paired with %d, but not the other way round", c.Number(), other.Number())
		}
	}
	b := board3d.NewBoard(shape, board3d.X)
	p := searcherOf(t, b, 0)
	if !p.paired() {
		t.Error("some line holds no pair")
	}
	middle := shape.Cell(board3d.Point{Row: 10, Column: 10})
	p.Play(middle)
	p.Play(0)
	if p.paired() {
		t.Error("a mark that was not answered leaves the board paired")
	}
}
