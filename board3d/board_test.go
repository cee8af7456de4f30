package board3d

import (
	"errors"
	"slices"
	"testing"
)

func shapeOf(t testing.TB, spec Spec) *Shape {
	t.Helper()
	shape, err := NewShape(spec)
	if err != nil {
		t.Fatal(err)
	}
	return shape
}

func position(t testing.TB, shape *Shape, moves string) Board {
	t.Helper()
	b, err := ParsePosition(shape, moves)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestOnlyStraightLinesWin(t *testing.T) {
	for cells, want := range map[[3]Cell]Square{
		{1, 2, 3}: X, {1, 10, 19}: X, {1, 11, 21}: X, {1, 13, 25}: X, {1, 14, 27}: X, {3, 14, 25}: X,
		{3, 4, 5}: Blank, {9, 10, 11}: Blank, {1, 11, 20}: Blank,
	} {
		b := position(t, Cube(), FormatMoves([]Cell{cells[0] - 1, 7, cells[1] - 1, 22, cells[2] - 1}))
		if b.Winner() != want {
			t.Errorf("%v: winner %v, want %v", cells, b.Winner(), want)
		}
	}
}

func TestWinOnTheLastSquareIsNoDraw(t *testing.T) {
	b := position(t, Flat(), "1 2 4 3 6 5 8 9 7")
	if b.Winner() != X || len(b.WinningLines()) != 1 {
		t.Errorf("winner %v with lines %v", b.Winner(), b.WinningLines())
	}
}

func TestLongerRunsWin(t *testing.T) {
	b := position(t, shapeOf(t, Spec{Width: 7, Win: 4}), "1 15 2 17 4 19 5 21 3")
	if b.Winner() != X || len(b.WinningLines()) != 2 {
		t.Errorf("winner %v with lines %v", b.Winner(), b.WinningLines())
	}
}

func TestDrawnOnceNoLineIsOpen(t *testing.T) {
	b := position(t, shapeOf(t, Spec{Width: 4}), "1 2 7 8 10 9 16 11 4")
	if b.Over() {
		t.Fatal("over while the bottom row is open")
	}
	if b = b.After(12); !b.Over() || b.Winner() != Blank {
		t.Errorf("over %v, winner %v; want a draw", b.Over(), b.Winner())
	}
}

func TestIllegalMovesChangeNothing(t *testing.T) {
	hollow := position(t, shapeOf(t, Spec{Width: 3, Cube: true, NoCentre: true}), "5")
	for _, c := range []struct {
		board Board
		cell  Cell
		want  error
	}{
		{hollow, 4, ErrTaken}, {hollow, 13, ErrClosed}, {hollow, 27, ErrOffBoard}, {hollow, NoCell, ErrOffBoard},
		{position(t, Flat(), "1 4 2 5 3"), 8, ErrGameOver},
	} {
		b := c.board
		if err := b.Play(c.cell); !errors.Is(err, c.want) || b != c.board {
			t.Errorf("cell %d: error %v, want %v and no change", c.cell, err, c.want)
		}
	}
}

func TestCountsOfGamesOn3x3(t *testing.T) {
	wins := map[Square]int{}
	positions, classes := map[[9]Square]bool{}, map[[9]Square]bool{}
	var walk func(b *Board)
	walk = func(b *Board) {
		positions[[9]Square(b.squares[:])] = true
		if b.Over() {
			wins[b.Winner()]++
			return
		}
		for _, c := range b.Free() {
			next := b.After(c)
			walk(&next)
		}
	}
	empty := NewBoard(Flat(), X)
	walk(&empty)
	for squares := range positions {
		least := squares
		for _, symmetry := range Flat().Symmetries() {
			var image [9]Square
			for c, to := range symmetry {
				image[to] = squares[c]
			}
			if slices.Compare(image[:], least[:]) < 0 {
				least = image
			}
		}
		classes[least] = true
	}
	got := []int{wins[X], wins[O], wins[Blank], len(positions), len(classes)}
	if want := []int{131184, 77904, 46080, 5478, 765}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCountsOfSequencesOn3x3x3(t *testing.T) {
	layer := map[[27]Square]int{{}: 1} // position → sequences that reach it
	boards := map[[27]Square]Board{{}: NewBoard(Cube(), X)}
	for ply, want := range []int{27, 702, 17550, 421200, 9687600} {
		total, next, sixth := 0, map[[27]Square]int{}, 0
		for key, ways := range layer {
			b := boards[key]
			for _, c := range b.Free() {
				after := b.After(c)
				total += ways
				if ply < 4 {
					next[[27]Square(after.squares[:])] += ways
					boards[[27]Square(after.squares[:])] = after
				} else if !after.Over() {
					sixth += ways * (27 - after.Played())
				}
			}
		}
		if total != want || (ply == 4 && sixth != 209556864) {
			t.Errorf("length %d: %d sequences, then %d", ply+1, total, sixth)
		}
		layer = next
	}
}

// fillsWithoutLine reports whether the cells from c on can be marked so that
// no line appears and X, now ahead by lead, ends level with O or one ahead.
func fillsWithoutLine(b *Board, c Cell, lead int) bool {
	if int(c) == b.shape.Cells() {
		return lead == 0 || lead == 1
	}
	if b.shape.Closed(c) {
		return fillsWithoutLine(b, c+1, lead)
	}
	for mark, gain := range map[Square]int{X: 1, O: -1} {
		if b.Completes(c, mark) == nil {
			b.squares[c] = mark
			if fillsWithoutLine(b, c+1, lead+gain) {
				return true
			}
			b.squares[c] = Blank
		}
	}
	return false
}

func TestOnlyTheFlatBoardsFillWithoutThreeInARow(t *testing.T) {
	for _, spec := range []Spec{
		{Width: 3}, {Width: 4, Win: 3}, {Width: 3, Cube: true}, {Width: 3, Cube: true, NoCentre: true},
	} {
		b := NewBoard(shapeOf(t, spec), X)
		if got := fillsWithoutLine(&b, 0, 0); got == spec.Cube {
			t.Errorf("%v: fills without a line: %v", b.shape, got)
		}
	}
}
