package boardview

import (
	"image/color"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/garden"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
)

// rebuild makes the widgets for a new shape.
func (v *View) rebuild() {
	shape := v.state.Board.Shape()
	v.selected, v.pointed, v.zoomed, v.swapped = board3d.NoCell, board3d.NoCell, false, false
	v.held, v.grip.tapping = board3d.NoCell, board3d.NoCell
	v.scene = scene{shape: shape, faces: make([]face, shape.Cells())}
	v.squares, v.labels, v.beds = nil, nil, nil
	var objects []fyne.CanvasObject
	for level := range shape.Levels() {
		bed := kit.Drawing(func(c ink.Canvas, width, height float64) {
			garden.Bed(c, width, height, float64(v.plan.edge), uint64(level))
		})
		label := kit.NewText(shape.LevelName(level), kit.Style{
			Size: 13, Bold: true, Lines: 1, Colour: func(p *look.Palette) color.NRGBA { return p.Levels[level].Label },
		})
		v.beds, v.labels, objects = append(v.beds, bed), append(v.labels, label), append(objects, bed, label)
	}
	for c := range board3d.Cell(shape.Cells()) {
		v.squares = append(v.squares, newSquare(v, c))
		objects = append(objects, v.squares[c])
	}
	v.sheet.Objects = objects
	v.Refresh()
}

func spacingFor(shape *board3d.Shape, room fyne.Size, palette *look.Palette) spacing {
	space := spacing{gap: float32(int(max(8, min(room.Width/50, 22))))}
	if shape.Levels() > 1 {
		space.label = 20
	}
	if palette.Garden {
		space.edge = float32(int(max(9, min(room.Width/44, room.Height/22, 24))))
		space.gap = space.edge - 7
	}
	return space
}

// CreateRenderer places the grids and the cube by the plan for the view's size.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{Widget: v, Parts: []fyne.CanvasObject{v.scroll, v.grip, v.cube}, Draw: func(room fyne.Size) {
		shape := v.scene.shape
		comfortable := float32(fingerPitch)
		if v.Touch {
			comfortable = look.Finger + 4
		}
		v.plan = arrange(shape, room, spacingFor(shape, room, look.Current()), v.ShowCube(), comfortable)
		cube := v.plan.cube
		if v.Swapped() {
			cube = box{size: room}
		}
		kit.SetVisible(v.cube, v.Swapped() || (!cube.size.IsZero() && !v.Zoomed()))
		kit.SetVisible(v.scroll, !v.Swapped())
		v.cube.Move(cube.at)
		v.cube.Resize(cube.size)
		kit.SetVisible(v.grip, v.Touch)
		v.grip.Resize(room)
		v.scroll.Resize(room)
		v.sheet.Resize(room.Max(v.sheet.MinSize()))
		sheetLayout{v}.Layout(nil, v.sheet.Size())
	}}
}

// sheetLayout places the levels and their squares.
type sheetLayout struct{ *View }

func (l sheetLayout) enlarged() grids {
	g := l.plan.grids
	g.pitch = look.Finger
	return g
}

func (l sheetLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	if l.plan.shape == nil || !l.Zoomed() {
		return fyne.Size{}
	}
	return l.enlarged().size()
}

func (l sheetLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	g, origin := l.plan.grids, l.plan.origin
	if g.shape != l.scene.shape {
		return // the view has not been laid out for this shape yet
	}
	if l.Zoomed() {
		g = l.enlarged()
		origin = centred(g.size(), box{size: size})
	}
	for level, label := range l.labels {
		at, side := origin.Add(g.corner(level)), g.level().Width
		kit.SetVisible(label, g.label > 0)
		kit.Put(label, at.X+2+g.edge/2, at.Y, side, g.label)
		kit.SetVisible(l.beds[level], g.edge > 0)
		kit.Put(l.beds[level], at.X, at.Y+g.label, side, side)
	}
	for c, square := range l.squares {
		square.Move(origin.Add(g.square(board3d.Cell(c))))
		square.Resize(fyne.NewSquareSize(g.pitch))
	}
}
