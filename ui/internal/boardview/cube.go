package boardview

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
)

// cube is the panel that shows the view's scene in perspective.
type cube struct {
	widget.BaseWidget
	view   *View
	camera camera
	canvas ink.Canvas // reused from frame to frame
	art    *canvas.Raster
}

var (
	_ fyne.Draggable      = (*cube)(nil)
	_ fyne.DoubleTappable = (*cube)(nil)
	_ desktop.Hoverable   = (*cube)(nil)
	_ mobile.Touchable    = (*cube)(nil)
)

func newCube(view *View) *cube {
	c := &cube{view: view, camera: homeCamera}
	c.art = canvas.NewRaster(func(width, height int) image.Image { return c.frame(width, height) })
	c.ExtendBaseWidget(c)
	return c
}

func (c *cube) frame(width, height int) *image.RGBA {
	width, height = max(1, width), max(1, height)
	if c.canvas.Image == nil || c.canvas.Image.Rect.Size() != image.Pt(width, height) {
		c.canvas = ink.New(width, height)
	}
	clear(c.canvas.Image.Pix)
	if scene := &c.view.scene; scene.shape.Levels() > 1 {
		cubeArt{newProjection(scene.shape, c.camera, float64(width), float64(height)), c.canvas, scene, look.Current()}.draw()
	}
	return c.canvas.Image
}

func (c *cube) cellAt(position fyne.Position) board3d.Cell {
	at, size := position.Subtract(c.art.Position()), c.art.Size()
	return newProjection(c.view.scene.shape, c.camera, float64(size.Width), float64(size.Height)).hit(ink.P(float64(at.X), float64(at.Y)))
}

func (c *cube) look(from camera) {
	c.camera = from
	c.art.Refresh()
}

func (c *cube) AccessibilityLabel() string             { return "The same position as a cube" }
func (c *cube) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleContainer }

func (c *cube) Tapped(e *fyne.PointEvent) {
	if kit.Admit(c, "", e) {
		c.view.tapInCube(c.cellAt(e.Position))
	}
}

func (c *cube) TappedSecondary(e *fyne.PointEvent) { c.view.OnSelect(c.cellAt(e.Position)) }
func (c *cube) DoubleTapped(*fyne.PointEvent)      { c.look(homeCamera) }
func (c *cube) MouseIn(e *desktop.MouseEvent)      { c.MouseMoved(e) }
func (c *cube) MouseMoved(e *desktop.MouseEvent)   { c.view.point(c.cellAt(e.Position)) }
func (c *cube) MouseOut()                          { c.view.point(board3d.NoCell) }
func (c *cube) TouchDown(e *mobile.TouchEvent)     { c.view.point(c.cellAt(e.Position)) }
func (c *cube) TouchUp(*mobile.TouchEvent)         { c.MouseOut() }
func (c *cube) TouchCancel(*mobile.TouchEvent)     { c.MouseOut() }
func (c *cube) DragEnd()                           {}

func (c *cube) Dragged(e *fyne.DragEvent) {
	const radiansPerUnit = 0.01
	c.MouseOut()
	c.look(c.camera.turned(-radiansPerUnit*float64(e.Dragged.DX), radiansPerUnit*float64(e.Dragged.DY)))
}

func (c *cube) CreateRenderer() fyne.WidgetRenderer {
	panel := &canvas.Rectangle{CornerRadius: 14}
	caption := kit.NewText("drag to turn", kit.Style{Size: 12, Align: fyne.TextAlignCenter, Lines: 1, Colour: kit.Muted})
	return &kit.Renderer{Widget: c, Parts: []fyne.CanvasObject{panel, c.art, caption}, Draw: func(size fyne.Size) {
		palette := look.Current()
		panel.FillColor, panel.StrokeColor, panel.StrokeWidth = palette.Card, palette.Edge, 1
		if palette.Garden {
			panel.FillColor, panel.StrokeWidth = ink.Thin(palette.Card, 0.8), 0
		}
		panel.Resize(size)
		margin, foot := float32(4), float32(0)
		if size.Height > 240 {
			margin, foot = 10, 18
		}
		kit.SetVisible(caption, foot > 0)
		kit.Put(caption, 0, size.Height-foot-8, size.Width, foot)
		kit.Put(c.art, margin, margin, size.Width-2*margin, size.Height-2*margin-foot)
	}}
}
