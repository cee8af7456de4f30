package boardview

import (
	"math"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/board/boardlayout"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// Holds returns the parts that screen readers and fingers can reach: the grids, the layer that takes drags on
// them, and the cube or the toy.
func (v *View) Holds() []fyne.CanvasObject {
	return []fyne.CanvasObject{v.scroll, v.cube.pegs.squares, v.grip, v.cube}
}

// CreateRenderer draws the grids and the cube, with any confetti over them.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	return &widgets.Renderer{Widget: v, Parts: append(v.Holds(), v.confetti.Container), Draw: v.layOut}
}

func (v *View) layOut(room fyne.Size) {
	v.plan = boardlayout.New(boardlayout.Params{
		Shape:  v.scene.Shape,
		Room:   room,
		Touch:  v.Touch,
		Hedges: theme.Current().Garden,
		Cube:   v.ShowCube() && !hasPegs(v.scene.Shape),
	})
	switch {
	case v.ShowsToy():
		v.cube.place(boardlayout.Toy(room))
	case v.Swapped():
		v.cube.place(boardlayout.CubeAlone(v.scene.Shape, room))
	default:
		v.cube.place(v.plan.Cube)
	}
	widgets.SetVisible(v.cube, v.cube.plan.Shown())
	widgets.SetVisible(v.cube.pegs.squares, v.ShowsToy())
	v.cube.pegs.squares.Resize(room)
	v.content.Objects = v.sheet.objects(v.plan.Slanted())
	widgets.SetVisible(v.scroll, !v.Swapped())
	widgets.SetVisible(v.grip, v.Touch)
	v.grip.Resize(room)
	v.confetti.Resize(room)
	v.scroll.Resize(room)
	v.content.Resize(room.Max(v.content.MinSize()))
	// Resize does nothing if the size is the same, but the theme or the zoom may have changed.
	v.sheet.Layout(nil, v.content.Size())
	v.redraw() // the size of the squares decides how many values are shown
}

// CubeLeftOut reports whether there is a cube or a toy that can be shown only in place of the grids.
// The toy cannot show a diagram, whose beads may hang in the air.
func (v *View) CubeLeftOut() bool {
	if v.HasToy() && v.state.Diagram != nil {
		return false
	}
	return v.scene.Shape.Levels() > 1 && v.ShowCube() && !v.plan.Cube.Shown()
}

// HasToy reports whether the board's other view is the wooden toy, and not the glass cube.
func (v *View) HasToy() bool { return hasPegs(v.scene.Shape) }

// ShowsToy reports whether the wooden toy is shown. The player then chooses among pegs.
func (v *View) ShowsToy() bool { return v.HasToy() && v.Swapped() }

// Swapped reports whether the cube is shown in place of the grids.
func (v *View) Swapped() bool { return v.swapped && v.CubeLeftOut() }

// LevelsInRow reports whether the levels are shown side by side.
func (v *View) LevelsInRow() bool { return v.plan.InRow() && !v.Swapped() }

// Swap switches between the grids and a cube that does not fit beside them.
func (v *View) Swap() {
	v.swapped = !v.swapped
	v.Refresh()
}

// put moves and resizes an object to fill a box.
func put(object fyne.CanvasObject, box boardlayout.Box) {
	widgets.Put(object, box.At.X, box.At.Y, box.Size.Width, box.Size.Height)
}

// boxAbout returns a square box with the given middle.
func boxAbout(centre paint.Point, side float64) boardlayout.Box {
	return boardlayout.Box{At: position(centre)}.Grown(float32(side) / 2)
}

// point and position convert between Fyne's coordinates and the painter's.
func point(p fyne.Position) paint.Point    { return paint.P(float64(p.X), float64(p.Y)) }
func position(p paint.Point) fyne.Position { return fyne.NewPos(float32(p.X), float32(p.Y)) }

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }
