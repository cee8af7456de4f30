package boardview

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardlayout"
	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/board/toy"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

// cube shows the view's scene as plates of glass, or under gravity as the wooden toy. It is not DoubleTappable,
// because Fyne would then delay every tap to wait for a second one.
type cube struct {
	widget.BaseWidget
	turntable
	view    *View
	plan    boardlayout.Cube
	canvas  paint.Canvas // reused from frame to frame
	picture *canvas.Raster
	names   []*levelName
	pegs    *pegLabels
	reset   *widgets.Button
}

var (
	_ fyne.Draggable    = (*cube)(nil)
	_ desktop.Hoverable = (*cube)(nil)
	_ mobile.Touchable  = (*cube)(nil)
)

func newCube(view *View) *cube {
	c := &cube{view: view, pegs: newPegLabels()}
	c.picture = canvas.NewRaster(func(width, height int) image.Image { return c.frame(width, height) })
	c.turntable = turntable{
		camera: glass.Home,
		moved:  c.repaint,
		tween:  widgets.Tween{Allowed: view.Animated},
	}
	c.reset = widgets.New(&widgets.Button{Icon: icon.Reset, Kind: widgets.Flat, OnTapped: c.goHome})
	c.ExtendBaseWidget(c)
	return c
}

// rebuild makes the names of the levels, or the numbers of the pegs, for a new shape of board.
func (c *cube) rebuild(shape *board3d.Shape) {
	c.pegs.rebuild(c.view, shape)
	c.names = nil
	for level := range shape.Levels() {
		c.names = append(c.names, newLevelName(shape, level))
	}
}

func (c *cube) place(p boardlayout.Cube) {
	changed := p != c.plan
	c.plan = p
	put(c, p.Box)
	if changed {
		c.Refresh()
	}
}

func (c *cube) projection() glass.Projection {
	return c.plan.Frame.Project(c.view.scene.Shape, c.camera)
}

func (c *cube) toy() toy.Projection {
	return toy.Project(c.view.scene.Shape, float64(c.plan.Size.Width), float64(c.plan.Size.Height), c.camera)
}

// repaint follows a change of the scene or of the camera.
func (c *cube) repaint() {
	c.placePegLabels()
	c.picture.Refresh()
}

func (c *cube) placePegLabels() {
	if c.view.HasToy() && c.plan.Shown() {
		c.pegs.place(c.toy(), &c.view.scene)
	}
}

// frame paints the cube at a size in pixels.
func (c *cube) frame(width, height int) *image.RGBA {
	width = max(1, width)
	height = max(1, height)
	if c.canvas.Image == nil || c.canvas.Image.Rect.Size() != image.Pt(width, height) {
		c.canvas = paint.New(width, height)
	}
	clear(c.canvas.Image.Pix)
	if !c.plan.Shown() {
		return c.canvas.Image
	}
	scaled := c.canvas.At(paint.Point{}, float64(width)/float64(c.plan.Size.Width))
	if c.view.HasToy() {
		c.toy().Paint(scaled, theme.Current(), &c.view.scene)
	} else {
		c.projection().Paint(scaled, theme.Current(), &c.view.scene)
	}
	return c.canvas.Image
}

// cellAt returns the square that is drawn at a position, or NoCell.
func (c *cube) cellAt(position fyne.Position) board3d.Cell {
	if !c.plan.Shown() {
		return board3d.NoCell
	}
	if c.view.HasToy() {
		return c.toy().Hit(&c.view.scene, point(position))
	}
	return c.projection().Hit(point(position))
}

// needsConfirming reports whether a move at a position takes two taps. The cube's squares are thin, so there a
// finger always confirms. On the toy it does so only where pegs are too close together to be told apart.
func (c *cube) needsConfirming(position fyne.Position, cell board3d.Cell) bool {
	if c.view.Touch && c.view.HasToy() {
		return !clearlyOn(c.toy(), &c.view.scene, point(position), cell)
	}
	return c.view.Touch
}

// AccessibilityLabel is empty for the toy, whose squares speak for it.
func (c *cube) AccessibilityLabel() string {
	if c.view.HasToy() {
		return ""
	}
	return lang.Text("view.same-as-cube")
}

func (c *cube) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleContainer }

// Tapped plays or selects a square. If the cube is still turning, the tap only stops it,
// because the square that the player aimed at has moved.
func (c *cube) Tapped(e *fyne.PointEvent) {
	if !c.view.pinch.admitsTap() {
		return
	}
	cell := c.cellAt(e.Position)
	kind := widgets.Repeatable
	if cell != board3d.NoCell {
		kind = c.view.kindOfTap(cell, c.needsConfirming(e.Position, cell))
	}
	if !widgets.AdmitTap(widgets.NewTap(c, kind, strconv.Itoa(int(cell)), e)) {
		return
	}
	wasTurning := c.stop()
	if !wasTurning && cell != board3d.NoCell {
		c.view.choose(cell, kind)
	}
}

// TappedSecondary selects a square without playing there.
func (c *cube) TappedSecondary(e *fyne.PointEvent) {
	if c.view.pinch.admitsTap() {
		c.view.OnSelect(c.cellAt(e.Position))
	}
}

func (c *cube) MouseIn(e *desktop.MouseEvent)    { c.MouseMoved(e) }
func (c *cube) MouseMoved(e *desktop.MouseEvent) { c.view.point(c.cellAt(e.Position)) }
func (c *cube) MouseOut()                        { c.view.point(board3d.NoCell) }
func (c *cube) TouchUp(*mobile.TouchEvent)       { c.view.fingerUp() }
func (c *cube) TouchCancel(*mobile.TouchEvent)   { c.MouseOut() }
func (c *cube) DragEnd()                         { c.release(c.view.Now()) }

func (c *cube) TouchDown(e *mobile.TouchEvent) {
	c.stop()
	c.view.fingerDown(e.ID, c.Position().Add(e.Position), board3d.NoCell)
	c.view.point(c.cellAt(e.Position))
}

func (c *cube) Dragged(e *fyne.DragEvent) {
	c.MouseOut()
	c.drag(e, c.view.Now())
}

// Holds lets a screen reader find the reset button and the names of the levels.
func (c *cube) Holds() []fyne.CanvasObject {
	held := []fyne.CanvasObject{c.reset}
	if c.plan.Named {
		for _, name := range c.names {
			held = append(held, name.text)
		}
	}
	return held
}

func (c *cube) CreateRenderer() fyne.WidgetRenderer {
	backing := &canvas.Rectangle{CornerRadius: theme.Radius} // sets the glass off from the garden
	r := &widgets.Renderer{Widget: c}
	r.Draw = func(size fyne.Size) {
		palette := theme.Current()
		c.reset.Label = lang.Text("view.reset")
		backing.FillColor = paint.Thin(palette.Card, backingOpacity)
		widgets.SetVisible(backing, palette.Garden)
		backing.Resize(size)
		c.picture.Resize(size)
		widgets.Put(c.reset, c.plan.Reset.X, c.plan.Reset.Y, theme.Finger, theme.Finger)
		r.Parts = append(r.Parts[:0], backing, c.picture, c.pegs.texts)
		c.pegs.texts.Resize(size)
		c.placePegLabels()
		r.Parts = append(r.Parts, c.Holds()...)
		if c.plan.Named {
			for level, name := range c.names {
				name.place(c.plan.Name(level), fyne.TextAlignTrailing, false)
			}
		}
	}
	return r
}
