package touch

import (
	"iter"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/ui/internal/accessibility"
)

const (
	dragThreshold = 10 // how far a finger must slide to start a drag
	longPressTime = 300 * time.Millisecond
)

// finger is one touch, from when it comes down until it is lifted.
type finger struct {
	at       fyne.Position // where it came down, or where it last dragged to
	downTime time.Time

	// The targets are the topmost objects that accept each kind of event where the finger came down. Any may be nil.
	tapTarget  *accessibility.Node
	moveTarget *accessibility.Node
	dragTarget *accessibility.Node

	dragging     bool
	tapCancelled bool
}

// findTargets picks the finger's targets from nodes, which come in drawing order.
func (f *finger) findTargets(nodes iter.Seq[*accessibility.Node]) {
	for node := range nodes {
		if !node.ShowsAt(f.at) {
			continue
		}
		switch node.Object.(type) {
		case fyne.Tappable, mobile.Touchable:
			f.tapTarget = node
		}
		switch node.Object.(type) {
		case fyne.Draggable, *container.Scroll:
			f.dragTarget = node
		}
		if _, ok := node.Object.(mobile.Movable); ok {
			f.moveTarget = node
		}
	}
}

func (f *finger) hasSlid(to fyne.Position) bool {
	return math.Hypot(float64(to.X-f.at.X), float64(to.Y-f.at.Y)) >= dragThreshold
}

// startsDrag reports whether moving to a point turns the touch into a drag.
func (f *finger) startsDrag(to fyne.Position) bool {
	if f.dragTarget == nil || !f.hasSlid(to) {
		return false
	}
	if scroll, ok := f.dragTarget.Object.(*container.Scroll); ok {
		// Where there is nothing to scroll, a finger that slides can still tap.
		content, view := scroll.Content.Size(), scroll.Size()
		return content.Width > view.Width || content.Height > view.Height
	}
	return true
}

// sendTap taps the finger's target. A long press is a secondary tap only on an object that handles touches itself.
// On any other, the player most likely meant an ordinary tap.
func (f *finger) sendTap() {
	event := pointEvent(f.tapTarget, f.at)
	object := f.tapTarget.Object
	_, handlesTouches := object.(mobile.Touchable)
	isLongPress := handlesTouches && time.Since(f.downTime) >= longPressTime
	if secondary, ok := object.(fyne.SecondaryTappable); ok && isLongPress {
		secondary.TappedSecondary(&event)
	} else if tappable, ok := object.(fyne.Tappable); ok {
		tappable.Tapped(&event)
	}
}

// objectAs is a type assertion on the object of a node that may be nil.
func objectAs[T any](node *accessibility.Node) (object T, ok bool) {
	if node != nil {
		object, ok = node.Object.(T)
	}
	return object, ok
}

func pointEvent(target *accessibility.Node, at fyne.Position) fyne.PointEvent {
	return fyne.PointEvent{AbsolutePosition: at, Position: at.Subtract(target.At)}
}

func touchEvent(target *accessibility.Node, id int, at fyne.Position) *mobile.TouchEvent {
	return &mobile.TouchEvent{PointEvent: pointEvent(target, at), ID: id}
}
