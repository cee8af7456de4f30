package boardview

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/kit"
)

// wobble is how far a finger may slide and still be tapping.
const wobble = 12

// grip lies over the grids of a touch screen and takes every drag, while taps
// pass through. Without it the phone driver lets no drag past a square, and takes
// a swipe for a tap where the finger lifts.
type grip struct {
	widget.BaseWidget
	view     *View
	dragging bool
	from     fyne.Position
	tapping  board3d.Cell // the square pressed, until the finger has slid too far
}

func newGrip(view *View) *grip {
	g := &grip{view: view}
	g.ExtendBaseWidget(g)
	return g
}

func (g *grip) Dragged(e *fyne.DragEvent) {
	v := g.view
	if !g.dragging {
		g.dragging, g.from, g.tapping = true, e.Position.Subtract(e.Dragged), v.held
	}
	v.held = board3d.NoCell
	// The driver coasts on after the finger lifts, so only the position tells how far that went.
	if slid := e.Position.Subtract(g.from); math.Hypot(float64(slid.X), float64(slid.Y)) > wobble {
		g.tapping = board3d.NoCell
	}
	if v.point(g.tapping); g.tapping == board3d.NoCell {
		v.panTo(v.scroll.Offset.Subtract(e.Dragged))
	}
}

func (g *grip) DragEnd() {
	tapped := g.dragging && g.tapping != board3d.NoCell
	g.dragging = false
	if g.view.point(board3d.NoCell); tapped {
		square, driver := g.view.sheet.squares[g.tapping], fyne.CurrentApp().Driver()
		at := driver.AbsolutePositionForObject(g).Add(g.from)
		square.TappedSecondary(&fyne.PointEvent{AbsolutePosition: at, Position: at.Subtract(driver.AbsolutePositionForObject(square))})
	}
}

func (g *grip) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{Widget: g, Draw: func(fyne.Size) {}}
}
