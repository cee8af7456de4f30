package boardview

import (
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardlayout"
)

// benchmarkFrame turns a board that has the given number of marks on it, and paints it at 600 by 700 pixels.
func benchmarkFrame(b *testing.B, side int, gravity bool, marks int) {
	shape, err := board3d.NewShape(board3d.Spec{Width: side, Cube: true, Rules: board3d.Rules{Gravity: gravity}})
	if err != nil {
		b.Fatal(err)
	}
	board := board3d.NewBoard(shape, board3d.X)
	for c := 0; board.Played() < marks; c = (c + 7) % shape.Cells() {
		move := board.Landing(board3d.Cell(c))
		if board.Check(move) == nil && board.Completes(move, board.Turn()) == nil {
			board = board.After(move)
		}
	}
	r := newRig(b, shape, "")
	r.Present(State{Board: board})
	if !r.Swapped() {
		r.Swap()
	}
	if gravity {
		r.cube.place(boardlayout.Toy(fyne.NewSize(600, 700)))
	} else {
		r.cube.place(boardlayout.CubeAlone(shape, fyne.NewSize(600, 700)))
	}
	r.point(board.Free()[0])
	for b.Loop() {
		r.cube.jumpTo(r.cube.camera.Turned(0.02, 0))
		r.cube.frame(600, 700)
	}
}

func BenchmarkCubeFrame4x4x4(b *testing.B) { benchmarkFrame(b, 4, false, 20) }
func BenchmarkCubeFrame5x5x5(b *testing.B) { benchmarkFrame(b, 5, false, 80) }
func BenchmarkToyFrame4x4x4(b *testing.B)  { benchmarkFrame(b, 4, true, 40) }
func BenchmarkToyFrame5x5x5(b *testing.B)  { benchmarkFrame(b, 5, true, 80) }
