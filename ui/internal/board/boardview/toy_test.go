package boardview

import (
	"bytes"
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

func TestOneTapOnAPegPlaysItUnlessAnotherIsUnderTheFingerToo(t *testing.T) {
	r := newRig(t, board3d.DropFour(), "54")
	r.Touch = true
	tag, _ := r.cube.toy().Tag(5)
	test.TapCanvas(r.canvas, position(tag))
	if !slices.Equal(r.played, []board3d.Cell{37}) || r.cube.pegs.numbers[5].Text != "6" {
		t.Fatalf("peg %s played %v", r.cube.pegs.numbers[5].Text, r.played)
	}
	left, _ := r.cube.toy().Bead(54)
	right, _ := r.cube.toy().Tag(15)
	between := position(left).AddXY(float32(right.X-left.X)/2+1, 14)
	test.TapCanvas(r.canvas, between)
	if len(r.played) != 1 || r.selected == board3d.NoCell {
		t.Fatalf("a tap between two pegs selected %d and played %v", r.selected, r.played)
	}
	selected := r.selected
	test.TapCanvas(r.canvas, between)
	if !slices.Equal(r.played, []board3d.Cell{37, selected}) {
		t.Errorf("a second tap played %v", r.played)
	}
}

func TestAPieceFallsToWhereReducedMotionPutsItAtOnce(t *testing.T) {
	for _, shape := range []*board3d.Shape{board3d.DropFour(), board3d.Qubic()} {
		r := newRig(t, shape, "")
		driver := stepAnimations()
		r.Present(State{Board: parse(t, shape, "54")})
		driver.step(0.4)
		falling := r.pixels()
		driver.step(1)
		landed := r.pixels()

		r.still = true
		r.Present(State{Board: parse(t, shape, "")})
		r.Present(State{Board: parse(t, shape, "54")})
		if len(driver.running) > 0 || !bytes.Equal(landed, r.pixels()) || bytes.Equal(falling, landed) {
			t.Errorf("%v: %d animations are running, or the pictures are wrong", shape, len(driver.running))
		}
		before := driver.repaints
		r.Present(r.state)
		r.Rest()
		if driver.repaints != before {
			t.Errorf("%v: %d repaints at rest", shape, driver.repaints-before)
		}
	}
}

func TestTheCoachsAdviceShowsInEveryView(t *testing.T) {
	for name, shape := range map[string]*board3d.Shape{
		"grids and cube": board3d.Cube(), "plates": board3d.Qubic(), "toy": board3d.DropFour(),
		"frame": board3d.FourInARow(), "wood": flat(t, 7),
	} {
		r := newRig(t, shape, "")
		board, lines := r.state.Board, shape.Lines()
		free := board.Landing(0)
		win := engine.MoveValue{Move: free, Value: engine.Value{Verdict: engine.Win, Plies: 3}}
		seen := [][]byte{r.pixels()}
		for i, state := range []State{
			{Hints: []board3d.Cell{free}},
			{Values: []engine.MoveValue{win}},
			{Trace: lines[:1]},
			{Trace: []board3d.Line{lines[0], lines[len(lines)-1]}},
		} {
			state.Board = board
			r.Present(state)
			now := r.pixels()
			if slices.ContainsFunc(seen, func(before []byte) bool { return bytes.Equal(before, now) }) {
				t.Errorf("%s: state %d shows nothing new", name, i)
			}
			seen = append(seen, now)
		}
	}
}

func TestADiagramIsSetUpOnTheGrids(t *testing.T) {
	r := newRig(t, board3d.DropFour(), "")
	r.Present(State{Board: r.state.Board, Diagram: make([]board3d.Square, 64), Ghost: board3d.X})
	if r.cube.Visible() || !r.scroll.Visible() || r.Invites(board3d.NoCell) {
		t.Errorf("the toy is visible: %v; no square is invited: %v", r.cube.Visible(), r.Invites(board3d.NoCell))
	}
	r.Present(State{Board: r.state.Board})
	if !r.cube.Visible() {
		t.Error("the toy has not come back")
	}
}
