// Package touch turns touches into taps, drags and scrolling, as Fyne's phone
// driver does and its driver for browsers does not.
package touch

import (
	"iter"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/ui/internal/accessibility"
	"tictactoe3d/ui/internal/widgets"
)

const (
	slop     = 10 // how far a finger slides before it is dragging
	longTime = 300 * time.Millisecond
)

// Hand follows the fingers on a window. Each has the lowest ID that was free
// when it came down, and only finger 0 drags.
type Hand struct {
	// Click, if set, is given each tap instead. It is for a window with things of Fyne's over what is in sight.
	Click func(at fyne.Position)

	inSight   func() iter.Seq[*accessibility.Node]
	fingers   map[int]*finger
	scrolling scrolling
}

// finger is one touch, and what it came down on.
type finger struct {
	at                        fyne.Position // where it came down, or last dragged to
	since                     time.Time
	pressed, moved, draggable *accessibility.Node
	dragging, spoilt          bool
}

func (f *finger) hasSlid(to fyne.Position) bool {
	return math.Hypot(float64(to.X-f.at.X), float64(to.Y-f.at.Y)) >= slop
}

// NewHand returns a hand that touches what is in sight.
func NewHand(inSight func() iter.Seq[*accessibility.Node], animated func() bool) *Hand {
	return &Hand{inSight: inSight, fingers: map[int]*finger{}, scrolling: scrolling{tween: widgets.Tween{Allowed: animated}}}
}

// Down begins a touch. One that stops a list from coasting does no more.
func (h *Hand) Down(id int, at fyne.Position) {
	f := &finger{at: at, since: time.Now(), spoilt: h.scrolling.stop()}
	h.fingers[id] = f
	for node := range h.inSight() {
		if !node.ShowsAt(at) {
			continue
		}
		switch node.Object.(type) {
		case fyne.Tappable, mobile.Touchable:
			f.pressed = node
		}
		switch node.Object.(type) {
		case fyne.Draggable, *container.Scroll:
			f.draggable = node
		}
		if _, ok := node.Object.(mobile.Movable); ok {
			f.moved = node
		}
	}
	if touchable, ok := as[mobile.Touchable](f.pressed); ok {
		touchable.TouchDown(touch(f.pressed, id, at))
	}
}

// Move continues a touch.
func (h *Hand) Move(id int, to fyne.Position) {
	f := h.fingers[id]
	if f == nil {
		return
	}
	if movable, ok := as[mobile.Movable](f.moved); ok {
		movable.TouchMoved(touch(f.moved, id, to))
	}
	by := fyne.NewDelta(to.Subtract(f.at).Components())
	if id != 0 || f.draggable == nil || by.IsZero() || (!f.dragging && !f.hasSlid(to)) {
		return
	}
	if scroll, ok := as[*container.Scroll](f.draggable); ok {
		// Where there is nothing to scroll, a finger that slides is still tapping.
		if f.dragging = f.dragging || scroll.Content.Size().Max(scroll.Size()) != scroll.Size(); f.dragging {
			f.at = to
			h.scrolling.drag(scroll, by)
		}
		return
	}
	f.at, f.dragging = to, true
	f.draggable.Object.(fyne.Draggable).Dragged(&fyne.DragEvent{PointEvent: point(f.draggable, to), Dragged: by})
}

// Up ends a touch, which is a tap if it has neither dragged nor left what it came down on.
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
	if touchable, ok := as[mobile.Touchable](f.pressed); ok {
		touchable.TouchUp(touch(f.pressed, id, at))
	}
	switch {
	case f.spoilt:
	case h.Click != nil:
		if !f.hasSlid(at) {
			h.Click(f.at)
		}
	case f.pressed != nil && (f.pressed.ShowsAt(at) || !f.hasSlid(at)) && accessibility.Find(h.inSight(), f.pressed.Object) != nil:
		f.tap()
	}
}

// tap leaves a long press to what follows touches, and gives the rest the tap that was meant.
func (f *finger) tap() {
	event := point(f.pressed, f.at)
	_, follows := as[mobile.Touchable](f.pressed)
	if secondary, ok := as[fyne.SecondaryTappable](f.pressed); ok && follows && time.Since(f.since) >= longTime {
		secondary.TappedSecondary(&event)
	} else if tappable, ok := as[fyne.Tappable](f.pressed); ok {
		tappable.Tapped(&event)
	}
}

// Cancel ends a touch that the system has taken for a gesture of its own.
func (h *Hand) Cancel(id int) {
	if f := h.fingers[id]; f != nil {
		f.spoilt = true
		h.Up(id, f.at)
	}
}

func (h *Hand) endDrag(f *finger) {
	if _, ok := as[*container.Scroll](f.draggable); ok {
		h.scrolling.release()
	} else {
		f.draggable.Object.(fyne.Draggable).DragEnd()
	}
}

func as[T any](node *accessibility.Node) (object T, ok bool) {
	if node != nil {
		object, ok = node.Object.(T)
	}
	return object, ok
}

func point(on *accessibility.Node, at fyne.Position) fyne.PointEvent {
	return fyne.PointEvent{AbsolutePosition: at, Position: at.Subtract(on.At)}
}

func touch(on *accessibility.Node, id int, at fyne.Position) *mobile.TouchEvent {
	return &mobile.TouchEvent{PointEvent: point(on, at), ID: id}
}
