package boardview

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/plan"
	"tictactoe3d/ui/internal/widgets"
)

// Host is what a View needs from the window round it.
type Host struct {
	Touch    bool // the pointer is a finger
	Now      func() time.Time
	Animated func() bool
	ShowCube func() bool
	OnPlay   func(board3d.Cell)
	OnSelect func(board3d.Cell) // asks for the selection marker to move; may be NoCell
}

// View is the grids and the cube, showing one State.
type View struct {
	widget.BaseWidget
	Host

	state    State
	scene    art.Scene
	selected board3d.Cell
	pointed  board3d.Cell
	held     board3d.Cell // under a finger
	pressed  time.Time
	moment   moment
	tween    widgets.Tween

	plan     plan.Plan
	pitch    float32 // of the squares as a pinch has left them, if more than the plan's
	pinch    pinch
	swapped  bool // the cube stands in place of the grids
	sheet    *sheet
	content  *fyne.Container // holds the sheet's objects
	scroll   *container.Scroll
	grip     *grip
	cube     *cube
	confetti confetti
}

// New returns a view of an empty 3×3×3 board.
func New(host Host) *View {
	v := &View{Host: host, selected: board3d.NoCell, pointed: board3d.NoCell, held: board3d.NoCell, tween: widgets.Tween{Allowed: host.Animated}}
	v.pinch.fingers = map[int]fyne.Position{}
	v.content, v.grip, v.cube = container.NewWithoutLayout(), newGrip(v), newCube(v)
	v.scroll, v.confetti = container.NewScroll(v.content), confetti{container.NewWithoutLayout()}
	v.ExtendBaseWidget(v)
	v.Present(State{Board: board3d.NewBoard(board3d.Cube(), board3d.X)})
	return v
}

// Present changes what is shown. A position one move on from the last is
// animated, and a new hint is brought into view.
func (v *View) Present(state State) {
	hinted := v.state.Hints
	v.show(state)
	if i := slices.IndexFunc(state.Hints, func(c board3d.Cell) bool { return !slices.Contains(hinted, c) }); i >= 0 {
		v.reveal(state.Hints[i])
	}
}

func (v *View) show(state State) {
	before, after := v.state.Board, &state.Board
	if *after == before {
		v.state = state
		v.redraw()
		return
	}
	v.tween.Finish()
	v.state, v.moment = state, atRest
	if after.Shape() != before.Shape() {
		v.rebuild()
	}
	if after.Shape() == before.Shape() && before.Play(after.Last()) == nil && before == *after {
		v.animateLastMove()
		v.reveal(after.Last())
	} else {
		v.redraw()
	}
}

// Rest ends any animation and forgets the pointer, as the view is going out of sight.
func (v *View) Rest() {
	v.tween.Finish()
	v.cube.tween.Finish()
	v.point(board3d.NoCell)
}

// Select draws the selection marker on c, or on none for NoCell.
func (v *View) Select(c board3d.Cell) {
	if c != v.selected {
		v.selected, v.pointed = c, board3d.NoCell
		v.redraw()
		v.reveal(c)
	}
}

// Shape returns the board that is shown.
func (v *View) Shape() *board3d.Shape { return v.scene.Shape }

// Invites reports whether a move at c is being asked for.
func (v *View) Invites(c board3d.Cell) bool {
	return v.state.Ghost != board3d.Blank && (v.state.Diagram != nil || v.state.Board.Check(c) == nil)
}

// LevelsAcross returns how many levels lie side by side.
func (v *View) LevelsAcross() int { return max(1, v.plan.Across) }

// Turn turns the cube by steps to the right and downwards.
func (v *View) Turn(right, down int) {
	const step = 13 // as a drag of this length
	v.cube.look(v.cube.camera.Turned(-step*yawPerUnit*float64(right), step*risePerUnit*float64(down)))
}

// CubeLeftOut reports whether the cube is wanted but has no room beside the grids.
func (v *View) CubeLeftOut() bool {
	return v.scene.Shape.Levels() > 1 && v.ShowCube() && !v.plan.Cube.Shown()
}

// Swapped reports whether the cube stands in place of the grids.
func (v *View) Swapped() bool { return v.swapped && v.CubeLeftOut() }

// Swap shows the cube that was left out in place of the grids, or the grids again.
func (v *View) Swap() {
	v.swapped = !v.swapped
	v.Refresh()
}

// ResetCube turns the cube back to where it began.
func (v *View) ResetCube() { v.cube.goHome() }

func (v *View) redraw() {
	pointed := v.pointed
	if pointed == board3d.NoCell {
		pointed = v.selected
	}
	before := v.scene
	v.scene = newScene(&v.state, v.selected, pointed, v.moment)
	v.sheet.show(&before)
	if v.cube.Visible() && !(slices.Equal(before.Faces, v.scene.Faces) && sameLines(&before, &v.scene)) {
		v.cube.picture.Refresh()
	}
}
