package boardview

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/board3d"
)

// pinch tracks the fingers on a view. Fyne's phone driver does not report every finger that lifts. So at any sign
// that one has lifted, all are forgotten, and those that are still down are found again as they move.
type pinch struct {
	fingers   map[int]fyne.Position // by the driver's ID, measured from the view's corner
	began     bool                  // two fingers have been down at once, so neither is tapping
	zooming   bool                  // the fingers have changed the size of the squares, and are still down
	ignoreTap bool                  // the tap that the driver reports next is only the end of a pinch
}

// span returns the middle of the fingers, and their mean distance from it.
func (p *pinch) span() (middle fyne.Position, spread float32) {
	count := float32(len(p.fingers))
	for _, at := range p.fingers {
		middle = middle.AddXY(at.X/count, at.Y/count)
	}
	for _, at := range p.fingers {
		spread += distance(at, middle) / count
	}
	return middle, spread
}

// admitsTap reports whether a tap counts. It refuses one tap after a pinching finger has lifted.
func (p *pinch) admitsTap() bool {
	admitted := !p.ignoreTap
	p.ignoreTap = false
	return admitted
}

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

// TouchDown tracks a finger that lands outside the squares and the cube, since it may be part of a pinch.
func (v *View) TouchDown(e *mobile.TouchEvent) { v.fingerDown(e.ID, e.Position, board3d.NoCell) }

// TouchUp ends any pinch.
func (v *View) TouchUp(*mobile.TouchEvent) { v.forgetFingers() }

// TouchCancel does nothing, because the finger is still down.
func (v *View) TouchCancel(*mobile.TouchEvent) {}

// fingerDown handles a finger that lands on a square, or elsewhere in the view if on is NoCell.
func (v *View) fingerDown(id int, at fyne.Position, on board3d.Cell) {
	delete(v.pinch.fingers, id)
	if id == 0 || len(v.pinch.fingers) == 0 {
		// This is the first finger of a new gesture.
		v.forgetFingers()
		v.pinch.began = false
	}
	v.pinch.ignoreTap = false
	v.trackFinger(id, at)
	if !v.pinch.began {
		v.press(on)
	}
}

// trackFinger records where a finger is. A second finger turns a press or a drag into a pinch.
func (v *View) trackFinger(id int, at fyne.Position) {
	v.pinch.fingers[id] = at
	if len(v.pinch.fingers) > 1 && !v.pinch.began {
		v.pinch.began = true
		v.grip.dragging = false
		v.release()
	}
}

// fingerMoved zooms and pans a crowded board during a pinch.
func (v *View) fingerMoved(id int, to fyne.Position) {
	_, known := v.pinch.fingers[id]
	oldMiddle, oldSpread := v.pinch.span()
	v.trackFinger(id, to)
	if known && v.pinch.began && v.Crowded() && !v.Swapped() {
		middle, spread := v.pinch.span()
		v.zoom(max(1, spread)/max(1, oldSpread), oldMiddle, middle)
	}
}

// fingerUp handles a finger that lifts from a square or from the cube. The driver will report a tap there next.
func (v *View) fingerUp() {
	v.pinch.ignoreTap = v.pinch.began
	v.forgetFingers()
	v.release()
}

func (v *View) forgetFingers() {
	clear(v.pinch.fingers)
	if v.pinch.zooming {
		v.pinch.zooming = false
		v.Refresh() // repaints the pictures that were stretched
	}
}
