package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// tapSlop is how far a finger may slide and still be tapping, even if it leaves its square.
const tapSlop = 12

// grip is an invisible layer over the grids of a touch screen. It takes every drag, and lets taps through.
// Without it Fyne's phone driver starts no drag on a square, and reports a swipe as a tap where the finger lifts.
type grip struct {
	widget.BaseWidget
	view     *View
	dragging bool
	start    fyne.Position // where the finger came down
	last     fyne.Position // of the last drag event
	tapping  board3d.Cell  // the square that was pressed, or NoCell once the finger has slid too far
}

var _ mobile.Movable = (*grip)(nil)

func newGrip(view *View) *grip {
	g := &grip{view: view}
	g.ExtendBaseWidget(g)
	return g
}

func (g *grip) TouchMoved(e *mobile.TouchEvent) { g.view.fingerMoved(e.ID, e.Position) }

// Dragged pans the board, once the finger has slid too far to be tapping.
func (g *grip) Dragged(e *fyne.DragEvent) {
	v := g.view
	// After the finger lifts, the driver imitates momentum with more drags at the same position.
	lifted := e.Position == g.last
	g.last = e.Position
	if v.pinch.began {
		if lifted {
			v.forgetFingers()
		}
		return
	}
	if !g.dragging {
		if lifted {
			return
		}
		g.dragging = true
		g.start = e.Position.Subtract(e.Dragged)
		g.tapping = v.held
	}
	v.held = board3d.NoCell
	if g.tapping != board3d.NoCell && !g.stillTapping(e.Position) {
		g.tapping = board3d.NoCell
	}
	v.point(g.tapping)
	if g.tapping == board3d.NoCell {
		v.panTo(v.scroll.Offset.Subtract(e.Dragged))
	}
}

// stillTapping reports whether a finger that has slid to at is still tapping. It may slide
// anywhere within its square, except on a zoomed board, which would then be slow to start panning.
func (g *grip) stillTapping(at fyne.Position) bool {
	slid := distance(at, g.start)
	if slid <= tapSlop {
		return true
	}
	if g.view.Zoomed() && slid > theme.Finger/2 {
		return false
	}
	square := g.view.sheet.squares[g.tapping]
	within := at.Subtract(square.corner())
	return min(within.X, within.Y) >= 0 && within.X <= square.Size().Width && within.Y <= square.Size().Height
}

// DragEnd turns a drag that stayed on its square into a slow tap where it began.
func (g *grip) DragEnd() {
	tapped := g.dragging && g.tapping != board3d.NoCell
	g.dragging = false
	g.last = fyne.Position{}
	g.view.forgetFingers()
	g.view.point(board3d.NoCell)
	if !tapped {
		return
	}
	square := g.view.sheet.squares[g.tapping]
	square.TappedSecondary(&fyne.PointEvent{
		AbsolutePosition: fyne.CurrentApp().Driver().AbsolutePositionForObject(g).Add(g.start),
		Position:         g.start.Subtract(square.corner()),
	})
}

func (g *grip) CreateRenderer() fyne.WidgetRenderer {
	return &widgets.Renderer{Widget: g, Draw: func(fyne.Size) {}}
}
