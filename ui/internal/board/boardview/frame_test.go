package boardview

import (
	"bytes"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
)

func TestADiscWaitsAboveTheColumnThatIsPointedAt(t *testing.T) {
	r := newRig(t, board3d.FourInARow(), "")
	r.Present(State{Board: parse(t, board3d.FourInARow(), "39"), Ghost: board3d.O})
	r.sheet.frame.columns[3].MouseIn(nil)
	loose := r.scene.Loose
	if loose.Mark != board3d.O || loose.Column != 3 || loose.Row >= -1 || r.scene.Faces[31].Ghost != board3d.O {
		t.Errorf("the loose disc is %+v, and its hole %+v", loose, r.scene.Faces[31])
	}
	r.sheet.frame.columns[3].MouseOut()
	if r.scene.Loose != (art.LooseDisc{}) {
		t.Errorf("%+v is left behind", r.scene.Loose)
	}
}

func TestADiscFallsToWhereReducedMotionPutsItAtOnce(t *testing.T) {
	shape := board3d.FourInARow()
	r := newRig(t, shape, "")
	driver := stepAnimations()
	r.Present(State{Board: parse(t, shape, "39")})
	disc := r.sheet.frame.disc
	for _, progress := range []float32{0.2, 0.5, 0.7} {
		before := disc.Position().Y
		driver.step(progress)
		if disc.Position().Y <= before || r.scene.Loose.Mark != board3d.X || r.scene.Faces[38].Growth != 0 {
			t.Fatalf("at %v the disc is %+v", progress, r.scene.Loose)
		}
	}
	if distance(disc.Position(), r.sheet.squares[38].Position()) > 1 {
		t.Errorf("it landed at %v", disc.Position())
	}
	driver.step(1)
	landed := r.pixels()

	r.still = true
	r.Present(State{Board: parse(t, shape, "")})
	r.Present(State{Board: parse(t, shape, "39")})
	if len(driver.running) > 0 || !bytes.Equal(landed, r.pixels()) {
		t.Errorf("with %d animations running, the pictures differ", len(driver.running))
	}
}

func TestEverySquareOfEveryRectangleIsInViewAndInItsPlace(t *testing.T) {
	r := newRig(t, board3d.Flat(), "")
	sides := []int{3, 6, 7, 20}
	for _, gravity := range []bool{false, true} {
		for _, width := range sides {
			for _, height := range sides {
				spec := board3d.Spec{Width: width, Height: height, Rules: board3d.Rules{Gravity: gravity}}
				shape, _ := board3d.NewShape(spec)
				r.Present(State{Board: parse(t, shape, "")})
				grid := r.sheet.grids.Level(0)
				last := r.sheet.squares[shape.Cells()-1]
				end := last.Position().Add(last.Size())
				inView := min(grid.At.X, grid.At.Y) >= 0 && end.X <= r.Size().Width && end.Y <= r.Size().Height
				if !inView || end != grid.End() {
					t.Errorf("%v: the grid is %v, and its last square ends at %v", shape, grid, end)
				}
			}
		}
	}
}
