package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/widgets"
)

// column is an invisible strip behind one column of an upright frame. It hands what happens above the holes, or on
// the number below them, to the column's top square. To the guard, every tap in the column is a tap on it.
type column struct {
	widget.BaseWidget
	view *View
	top  board3d.Cell
}

var (
	_ fyne.SecondaryTappable = (*column)(nil)
	_ desktop.Hoverable      = (*column)(nil)
	_ mobile.Touchable       = (*column)(nil)
)

func newColumn(view *View, top board3d.Cell) *column {
	c := &column{view: view, top: top}
	c.ExtendBaseWidget(c)
	return c
}

func (c *column) square() *square { return c.view.sheet.squares[c.top] }

// onSquare returns an event with its position measured from the top square.
func (c *column) onSquare(e fyne.PointEvent) *fyne.PointEvent {
	e.Position = e.Position.Add(c.Position()).Subtract(c.square().Position())
	return &e
}

func (c *column) Tapped(e *fyne.PointEvent)          { c.square().Tapped(c.onSquare(*e)) }
func (c *column) TappedSecondary(e *fyne.PointEvent) { c.square().TappedSecondary(c.onSquare(*e)) }
func (c *column) MouseIn(e *desktop.MouseEvent)      { c.square().MouseIn(e) }
func (c *column) MouseMoved(*desktop.MouseEvent)     {}
func (c *column) MouseOut()                          { c.square().MouseOut() }
func (c *column) TouchUp(e *mobile.TouchEvent)       { c.square().TouchUp(e) }
func (c *column) TouchCancel(e *mobile.TouchEvent)   { c.square().TouchCancel(e) }

func (c *column) TouchDown(e *mobile.TouchEvent) {
	c.square().TouchDown(&mobile.TouchEvent{PointEvent: *c.onSquare(e.PointEvent), ID: e.ID})
}

func (c *column) CreateRenderer() fyne.WidgetRenderer {
	return &widgets.Renderer{Widget: c, Draw: func(fyne.Size) {}}
}
