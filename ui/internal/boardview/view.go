package boardview

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/kit"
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
	scene    scene
	selected board3d.Cell
	pointed  board3d.Cell
	held     board3d.Cell // under a finger
	pressed  time.Time
	moment   moment
	tween    kit.Tween

	plan    plan
	zoomed  bool
	swapped bool // the cube stands in place of the grids
	squares []*square
	labels  []*kit.Text
	beds    []fyne.CanvasObject
	sheet   *fyne.Container // the grids, larger than the view when zoomed
	scroll  *container.Scroll
	grip    *grip
	cube    *cube
}

const markTime = 200 * time.Millisecond

// New returns a view of an empty 3×3×3 board.
func New(host Host) *View {
	v := &View{Host: host, selected: board3d.NoCell, pointed: board3d.NoCell, held: board3d.NoCell, tween: kit.Tween{Allowed: host.Animated}}
	v.sheet, v.grip, v.cube = container.New(sheetLayout{v}), newGrip(v), newCube(v)
	v.scroll = container.NewScroll(v.sheet)
	v.ExtendBaseWidget(v)
	v.Present(State{Board: board3d.NewBoard(board3d.Cube(), board3d.X)})
	return v
}

// Present changes what is shown. A position one move on from the last is animated.
func (v *View) Present(state State) {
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

func (v *View) animateLastMove() {
	length, over := markTime, v.state.Board.Over()
	if over {
		length *= 3
	}
	v.tween.Play(length, func(progress float32) {
		v.moment = momentAt(progress, over)
		v.redraw()
	})
}

// Rest ends any animation and forgets the pointer, as the view is going out of sight.
func (v *View) Rest() {
	v.tween.Finish()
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
func (v *View) Shape() *board3d.Shape { return v.scene.shape }

// Invites reports whether a move at c is being asked for.
func (v *View) Invites(c board3d.Cell) bool {
	return v.state.Ghost != board3d.Blank && v.state.Board.Check(c) == nil
}

// LevelsAcross returns how many levels lie side by side.
func (v *View) LevelsAcross() int { return max(1, v.plan.across) }

// Turn turns the cube by steps to the right and downwards.
func (v *View) Turn(right, down int) {
	const radiansPerStep = 0.13
	v.cube.look(v.cube.camera.turned(-radiansPerStep*float64(right), radiansPerStep*float64(down)))
}

// CubeLeftOut reports whether the cube is wanted but has no room beside the grids.
func (v *View) CubeLeftOut() bool {
	return v.scene.shape.Levels() > 1 && v.ShowCube() && v.plan.cube.size.IsZero()
}

// Swapped reports whether the cube stands in place of the grids.
func (v *View) Swapped() bool { return v.swapped && v.CubeLeftOut() }

// Swap shows the cube that was left out in place of the grids, or the grids again.
func (v *View) Swap() {
	v.swapped = !v.swapped
	v.Refresh()
}

// ResetCube turns the cube back to where it began.
func (v *View) ResetCube() { v.cube.look(homeCamera) }

func (v *View) redraw() {
	pointed := v.pointed
	if pointed == board3d.NoCell {
		pointed = v.selected
	}
	before := v.scene.faces
	v.scene = newScene(&v.state, v.selected, pointed, v.moment)
	for c, f := range v.scene.faces {
		v.squares[c].show(f)
	}
	if v.cube.Visible() && !slices.Equal(before, v.scene.faces) {
		v.cube.art.Refresh()
	}
}

func (v *View) levelOf(c board3d.Cell) int {
	return min(v.scene.shape.Point(c).Level, v.scene.shape.Levels()-1)
}
