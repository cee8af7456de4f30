package boardview

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/board3d"
)

// The helpers below send the same events as Fyne's phone driver.

func onAPhone(t *testing.T, side int) *rig {
	r := newRig(t, flat(t, side), "")
	r.Touch = true
	r.Refresh()
	return r
}

func (r *rig) middleOf(c board3d.Cell) fyne.Position {
	square := r.sheet.squares[c]
	return square.corner().AddXY(square.Size().Width/2, square.Size().Height/2)
}

func (r *rig) down(id int, c board3d.Cell) fyne.Position {
	at := r.middleOf(c)
	square := r.sheet.squares[c]
	square.TouchDown(&mobile.TouchEvent{ID: id, PointEvent: fyne.PointEvent{Position: at.Subtract(square.corner())}})
	return at
}

func (r *rig) move(id int, from fyne.Position, dx, dy float32) {
	to := fyne.PointEvent{Position: from.AddXY(dx, dy)}
	r.grip.TouchMoved(&mobile.TouchEvent{ID: id, PointEvent: to})
	if id == 0 {
		r.grip.Dragged(&fyne.DragEvent{PointEvent: to, Dragged: fyne.NewDelta(dx, dy)})
	}
}

// lift raises a finger from a square. The driver reports a tap for every finger but the one that was dragging.
func (r *rig) lift(id int, c board3d.Cell) {
	r.sheet.squares[c].TouchUp(&mobile.TouchEvent{ID: id})
	r.sheet.squares[c].Tapped(&fyne.PointEvent{})
}

// pinchAbout puts a finger on each side of a square, and moves each outwards by the given distance.
func (r *rig) pinchAbout(c board3d.Cell, by float32) {
	left := r.down(0, c-1)
	right := r.down(1, c+1)
	r.move(0, left, -by, 0)
	r.move(1, right, by, 0)
	r.grip.DragEnd()
	r.lift(1, c)
}

func TestAPinchZoomsAboutTheFingersAndPlacesNothing(t *testing.T) {
	r := onAPhone(t, 20)
	const c = 188
	whole, at := r.sheet.grids.Pitch, r.middleOf(c)
	r.Select(c) // so that one tap would place
	r.pinchAbout(c, whole)
	if pitch := r.sheet.grids.Pitch; pitch < 2*whole-1 || pitch > 2*whole {
		t.Errorf("squares of %v became %v", whole, pitch)
	}
	if distance(r.middleOf(c), at) > 2 || len(r.played) > 0 {
		t.Errorf("the square went from %v to %v; played %v", at, r.middleOf(c), r.played)
	}
	r.pinchAbout(c, -1.9*whole+5)
	if r.Zoomed() || r.sheet.grids != r.plan.Grids || !r.scroll.Offset.IsZero() {
		t.Errorf("pinched shut, the squares are %v, at %v", r.sheet.grids.Pitch, r.scroll.Offset)
	}
	r.down(0, c)
	r.lift(0, c)
	if !slices.Equal(r.played, []board3d.Cell{c}) {
		t.Errorf("a tap after it played %v", r.played)
	}
}

func TestTwoFingersOnARoomyBoardDoNothing(t *testing.T) {
	r := onAPhone(t, 3)
	r.pinchAbout(4, 9)
	r.down(0, 0)
	r.down(1, 8)
	r.lift(1, 8)
	r.lift(0, 0)
	if len(r.played) > 0 || r.Zoomed() {
		t.Errorf("played %v; zoomed: %v", r.played, r.Zoomed())
	}
}

func TestATapMaySlideWithinItsSquare(t *testing.T) {
	for slid, want := range map[float32]int{13: 2, 50: 2, 70: 0} {
		r := onAPhone(t, 3)
		for range 2 {
			r.move(0, r.down(0, 4), slid, 0)
			r.grip.DragEnd()
		}
		if len(r.played) != want {
			t.Errorf("two slides of %v in a square of %v played %v", slid, r.plan.Pitch, r.played)
		}
	}
}

func TestADragPansAZoomedBoardAndPlaysNothing(t *testing.T) {
	r := onAPhone(t, 20)
	r.pinchAbout(210, 100)
	r.Select(211)
	before := r.scroll.Offset
	r.move(0, r.down(0, 211), 30, -50)
	r.grip.DragEnd()
	if r.scroll.Offset != before.SubtractXY(30, -50) || len(r.played) > 0 {
		t.Errorf("panned from %v to %v, and played %v", before, r.scroll.Offset, r.played)
	}
}

func TestANewHintIsScrolledIntoViewAndAnOldOneLeftAlone(t *testing.T) {
	r := onAPhone(t, 20)
	r.pinchAbout(21, 100)
	hinted := State{Board: r.state.Board, Hints: []board3d.Cell{399}}
	r.Present(hinted)
	if at := r.middleOf(399); !r.Zoomed() || at.X > r.Size().Width || at.Y > r.Size().Height {
		t.Errorf("the star is at %v", at)
	}
	r.panTo(fyne.Position{})
	r.Present(hinted)
	if !r.scroll.Offset.IsZero() {
		t.Errorf("the same hint panned to %v", r.scroll.Offset)
	}
}

func TestAPinchMakesTheRowsOfSlantedPlatesTallEnoughForAFinger(t *testing.T) {
	r := newRig(t, board3d.Qubic(), "")
	r.Touch = true
	r.Refresh()
	r.pinchAbout(21, 100)
	if size := r.sheet.squares[21].Size(); size.Height != 44 || r.content.Size().Width > r.Size().Width {
		t.Errorf("a square is %v, and the board %v", size, r.content.Size())
	}
}
