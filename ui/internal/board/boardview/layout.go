package boardview

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/plan"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// rebuild makes the widgets for a new shape.
func (v *View) rebuild() {
	shape := v.state.Board.Shape()
	v.selected, v.pointed, v.pitch, v.swapped = board3d.NoCell, board3d.NoCell, 0, false
	v.held, v.grip.tapping = board3d.NoCell, board3d.NoCell
	v.scene = art.Scene{Shape: shape, Faces: make([]art.Face, shape.Cells())}
	v.sheet, v.content.Objects = newSheet(v, shape)
	v.content.Layout = v.sheet
	v.cube.rebuild(shape)
	v.Refresh()
}

// Holds returns the grids, what takes drags on them, and the cube.
func (v *View) Holds() []fyne.CanvasObject { return []fyne.CanvasObject{v.scroll, v.grip, v.cube} }

// CreateRenderer places the grids and the cube by the plan for the view's size.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	return &widgets.Renderer{Widget: v, Parts: []fyne.CanvasObject{v.scroll, v.grip, v.cube, v.confetti.Container}, Draw: func(room fyne.Size) {
		v.plan = plan.New(plan.Needs{Shape: v.scene.Shape, Room: room, Touch: v.Touch, Hedges: theme.Current().Garden, Cube: v.ShowCube()})
		cube := v.plan.Cube
		if v.Swapped() {
			cube = plan.Alone(v.scene.Shape, room)
		}
		v.cube.place(cube)
		widgets.SetVisible(v.cube, v.Swapped() || (cube.Shown() && !v.Zoomed()))
		widgets.SetVisible(v.scroll, !v.Swapped())
		widgets.SetVisible(v.grip, v.Touch)
		v.grip.Resize(room)
		v.confetti.Resize(room)
		v.scroll.Resize(room)
		v.content.Resize(room.Max(v.content.MinSize()))
		v.sheet.Layout(nil, v.content.Size())
	}}
}
