// Package touch turns touches into taps, drags and scrolling. Fyne's phone driver does that itself, but its driver
// for browsers does not.
package touch

import (
	"iter"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/ui/internal/accessibility"
	"tictactoe3d/ui/internal/widgets"
)

// Hand tracks the fingers on a window, and sends Fyne's events to the objects under them.
// The caller gives each new finger the lowest ID that is free. Only finger 0 can drag.
type Hand struct {
	// Click, if set, receives each tap in place of the object under the finger. It is for a window in which Fyne may
	// draw objects of its own, such as a menu, over those that the hand can find.
	Click func(at fyne.Position)

	visible  func() iter.Seq[*accessibility.Node]
	fingers  map[int]*finger
	scroller scroller
}

// NewHand returns a Hand that touches the objects that visible yields.
// A list coasts after a flick only if animated returns true.
func NewHand(visible func() iter.Seq[*accessibility.Node], animated func() bool) *Hand {
	return &Hand{
		visible:  visible,
		fingers:  map[int]*finger{},
		scroller: scroller{tween: widgets.Tween{Allowed: animated}},
	}
}

// Down begins a touch. A touch that stops a coasting list does not also tap.
func (h *Hand) Down(id int, at fyne.Position) {
	wasCoasting := h.scroller.stop()
	f := &finger{at: at, downTime: time.Now(), tapCancelled: wasCoasting}
	f.findTargets(h.visible())
	h.fingers[id] = f
	if touchable, ok := objectAs[mobile.Touchable](f.tapTarget); ok {
		touchable.TouchDown(touchEvent(f.tapTarget, id, at))
	}
}

// Move continues a touch.
func (h *Hand) Move(id int, to fyne.Position) {
	f := h.fingers[id]
	if f == nil {
		return
	}
	if movable, ok := objectAs[mobile.Movable](f.moveTarget); ok {
		movable.TouchMoved(touchEvent(f.moveTarget, id, to))
	}
	if id == 0 && (f.dragging || f.startsDrag(to)) {
		h.drag(f, to)
	}
}

// Up ends a touch. It is a tap if the finger has neither dragged nor left the object that it came down on.
func (h *Hand) Up(id int, at fyne.Position) {
	f := h.fingers[id]
	if f == nil {
		return
	}
	delete(h.fingers, id)
	if f.dragging {
		h.endDrag(f)
		return
	}
	if touchable, ok := objectAs[mobile.Touchable](f.tapTarget); ok {
		touchable.TouchUp(touchEvent(f.tapTarget, id, at))
	}
	if !f.tapCancelled {
		h.tap(f, at)
	}
}

// Cancel ends a touch without a tap, for when the system has taken it for a gesture of its own.
func (h *Hand) Cancel(id int) {
	f := h.fingers[id]
	if f == nil {
		return
	}
	f.tapCancelled = true
	h.Up(id, f.at)
}

// tap delivers the tap of a finger that was lifted at a point, unless it slid away or its target has gone.
func (h *Hand) tap(f *finger, liftedAt fyne.Position) {
	if h.Click != nil {
		if !f.hasSlid(liftedAt) {
			h.Click(f.at)
		}
		return
	}
	if f.tapTarget == nil {
		return
	}
	slidOff := f.hasSlid(liftedAt) && !f.tapTarget.ShowsAt(liftedAt)
	if slidOff || accessibility.Find(h.visible(), f.tapTarget.Object) == nil {
		return
	}
	f.sendTap()
}

func (h *Hand) drag(f *finger, to fyne.Position) {
	by := fyne.NewDelta(to.Subtract(f.at).Components())
	if by.IsZero() {
		return
	}
	f.at = to
	f.dragging = true
	switch target := f.dragTarget.Object.(type) {
	case *container.Scroll:
		h.scroller.drag(target, by)
	case fyne.Draggable:
		target.Dragged(&fyne.DragEvent{PointEvent: pointEvent(f.dragTarget, to), Dragged: by})
	}
}

func (h *Hand) endDrag(f *finger) {
	switch target := f.dragTarget.Object.(type) {
	case *container.Scroll:
		h.scroller.release()
	case fyne.Draggable:
		target.DragEnd()
	}
}
