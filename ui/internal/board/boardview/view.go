// Package boardview shows a position as grids of buttons, and as a cube of glass or a wooden toy.
//
// A [View] is given a [State]. It combines that with the pointer and any animation into an [art.Scene], from which
// both the grids and the cube draw.
package boardview

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/boardlayout"
	"tictactoe3d/ui/internal/board/confetti"
	"tictactoe3d/ui/internal/widgets"
)

// Host is what a View needs from the window round it.
type Host struct {
	Touch    bool // the pointer is a finger
	Now      func() time.Time
	Animated func() bool
	ShowCube func() bool
	OnPlay   func(board3d.Cell)
	OnSelect func(board3d.Cell) // asks for the selection marker to move; NoCell asks for it to be put away
}

// View is the widget that shows the grids and the cube.
type View struct {
	widget.BaseWidget
	Host

	state  State
	scene  art.Scene     // the state as it is drawn now
	moment moment        // how far the last move's animation has got
	tween  widgets.Tween // runs that animation

	selected board3d.Cell // has the selection marker
	pointed  board3d.Cell // is under the pointer
	held     board3d.Cell // is under a finger
	pressed  time.Time    // when that finger came down
	pinch    pinch

	plan    boardlayout.Layout // for the view's size, before any zoom
	pitch   float32            // the size to which a pinch has zoomed the squares; ignored if less than the plan's
	swapped bool               // the cube or the toy is wanted in place of the grids

	sheet    *gridLayers
	content  *fyne.Container // holds the objects of the grids
	scroll   *container.Scroll
	grip     *grip
	cube     *cube
	confetti confetti.Layer
}

// New returns a view of an empty 3×3×3 board.
func New(host Host) *View {
	v := &View{
		Host:     host,
		tween:    widgets.Tween{Allowed: host.Animated},
		selected: board3d.NoCell,
		pointed:  board3d.NoCell,
		held:     board3d.NoCell,
		pinch:    pinch{fingers: map[int]fyne.Position{}},
		content:  container.NewWithoutLayout(),
		confetti: confetti.New(),
	}
	v.scroll = container.NewScroll(v.content)
	v.scroll.OnScrolled = func(fyne.Position) { v.panned() }
	v.grip = newGrip(v)
	v.cube = newCube(v)
	v.ExtendBaseWidget(v)
	v.Present(State{Board: board3d.NewBoard(board3d.Cube(), board3d.X)})
	return v
}

// Present changes what is shown. If the position is one move on from the last, that move is animated.
// On a zoomed board, a new move or a new hint is scrolled into view.
func (v *View) Present(state State) {
	before := v.state
	if state.Board == before.Board {
		v.state = state
		v.redraw()
	} else {
		v.showNewPosition(state)
	}
	if (state.Diagram == nil) != (before.Diagram == nil) {
		v.Refresh() // the toy comes or goes
	}
	for _, hint := range state.Hints {
		if !slices.Contains(before.Hints, hint) {
			v.reveal(hint)
			break
		}
	}
}

func (v *View) showNewPosition(state State) {
	v.tween.Finish() // its last frame draws the old state, so this comes first
	before := v.state.Board
	v.state = state
	v.moment = atRest
	switch {
	case state.Board.Shape() != before.Shape():
		v.rebuild()
		v.redraw()
	case oneMoveApart(before, state.Board):
		v.animateLastMove()
		v.reveal(state.Board.Last())
	default:
		v.redraw()
	}
}

// oneMoveApart reports whether after is the position before with one more move played.
func oneMoveApart(before, after board3d.Board) bool {
	err := before.Play(after.Last())
	return err == nil && before == after
}

// rebuild makes the widgets for a new shape of board, and forgets whatever referred to the old one.
func (v *View) rebuild() {
	v.selected = board3d.NoCell
	v.pointed = board3d.NoCell
	v.held = board3d.NoCell
	v.grip.tapping = board3d.NoCell
	v.pitch = 0

	shape := v.state.Board.Shape()
	v.swapped = hasPegs(shape)
	v.scene = art.Scene{Shape: shape, Faces: make([]art.Face, shape.Cells())}
	v.sheet = newGridLayers(v, shape)
	v.content.Layout = v.sheet
	v.cube.rebuild(shape)
	v.Refresh()
}

// redraw works out the scene afresh, and repaints only what has changed.
func (v *View) redraw() {
	pointed := v.pointed
	if pointed == board3d.NoCell {
		pointed = v.selected // the selection marker stands in for a pointer
	}
	before := v.scene
	state := v.state
	if len(state.Values) > 0 && v.cramped() {
		state.Values = fewValues(state.Values, &state.Board)
	}
	v.scene = newScene(&state, v.selected, pointed, v.moment)
	v.sheet.repaintChanges(&before)
	if v.cube.Visible() && !sameScene(&before, &v.scene) {
		v.cube.repaint()
	}
}

func sameScene(a, b *art.Scene) bool {
	return slices.Equal(a.Faces, b.Faces) && sameLines(a, b) && a.Falling == b.Falling
}

// sameLines reports whether two scenes draw the same traced and winning lines.
func sameLines(a, b *art.Scene) bool {
	sameTrace := slices.EqualFunc(a.Trace, b.Trace, slices.Equal) && a.Danger == b.Danger
	sameWon := slices.EqualFunc(a.Won, b.Won, slices.Equal) && (a.Won == nil || a.Struck == b.Struck)
	return sameTrace && sameWon
}

// Rest ends any animation and forgets the pointer. Call it when the view leaves the screen.
func (v *View) Rest() {
	v.tween.Finish()
	v.cube.tween.Finish()
	v.point(board3d.NoCell)
}

// Select draws the selection marker on c. NoCell puts it away.
func (v *View) Select(c board3d.Cell) {
	if c == v.selected {
		return
	}
	v.selected = c
	v.pointed = board3d.NoCell
	v.redraw()
	v.reveal(c)
}

// Shape returns the shape of the board that is shown.
func (v *View) Shape() *board3d.Shape { return v.scene.Shape }

// Invites reports whether a move is being asked for, and may be played at c.
func (v *View) Invites(c board3d.Cell) bool {
	if c == board3d.NoCell || v.state.Ghost == board3d.Blank {
		return false
	}
	return v.state.Diagram != nil || v.state.Board.Check(c) == nil
}

// Turn turns the cube by so many key presses to the right and downwards. Either count may be negative.
func (v *View) Turn(right, down int) {
	const step = 13 // one key press turns the cube as far as a drag of this length
	yaw := -step * yawPerUnit * float64(right)
	rise := step * risePerUnit * float64(down)
	v.cube.jumpTo(v.cube.camera.Turned(yaw, rise))
}

// ResetCube turns the cube back to where it began.
func (v *View) ResetCube() { v.cube.goHome() }
