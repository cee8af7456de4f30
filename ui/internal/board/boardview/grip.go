package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// wobble is how far a finger may slide and still be tapping, even off its square.
const wobble = 12

// grip lies over the grids of a touch screen and takes every drag, while taps
// pass through. Without it the phone driver lets no drag past a square, and takes
// a swipe for a tap where the finger lifts.
type grip struct {
	widget.BaseWidget
	view       *View
	dragging   bool
	from, last fyne.Position
	tapping    board3d.Cell // the square pressed, until the finger has slid too far
}

var _ mobile.Movable = (*grip)(nil)

func newGrip(view *View) *grip {
	g := &grip{view: view}
	g.ExtendBaseWidget(g)
	return g
}

func (g *grip) TouchMoved(e *mobile.TouchEvent) { g.view.fingerMoved(e.ID, e.Position) }

func (g *grip) Dragged(e *fyne.DragEvent) {
	// The driver coasts on after the finger lifts, with more drags at that place.
	v, coasting := g.view, e.Position == g.last
	if g.last = e.Position; coasting && v.pinch.began {
		v.forgetFingers()
	}
	if v.pinch.began || (coasting && !g.dragging) {
		return
	}
	if !g.dragging {
		g.dragging, g.from, g.tapping = true, e.Position.Subtract(e.Dragged), v.held
	}
	v.held = board3d.NoCell
	if g.tapping != board3d.NoCell && !g.stillTapping(e.Position) {
		g.tapping = board3d.NoCell
	}
	if v.point(g.tapping); g.tapping == board3d.NoCell {
		v.panTo(v.scroll.Offset.Subtract(e.Dragged))
	}
}

// stillTapping lets a finger roam its square, though not so far that a zoomed board is slow to pan.
func (g *grip) stillTapping(at fyne.Position) bool {
	square, slid := g.view.sheet.squares[g.tapping], distance(at, g.from)
	within := at.Subtract(square.corner())
	inSquare := min(within.X, within.Y) >= 0 && max(within.X, within.Y) <= square.Size().Width
	return slid <= wobble || (inSquare && (!g.view.Zoomed() || slid <= theme.Finger/2))
}

func (g *grip) DragEnd() {
	tapped := g.dragging && g.tapping != board3d.NoCell
	g.dragging, g.last = false, fyne.Position{}
	g.view.forgetFingers()
	if g.view.point(board3d.NoCell); tapped {
		square := g.view.sheet.squares[g.tapping]
		at := fyne.CurrentApp().Driver().AbsolutePositionForObject(g).Add(g.from)
		square.TappedSecondary(&fyne.PointEvent{AbsolutePosition: at, Position: g.from.Subtract(square.corner())})
	}
}

func (g *grip) CreateRenderer() fyne.WidgetRenderer {
	return &widgets.Renderer{Widget: g, Draw: func(fyne.Size) {}}
}
