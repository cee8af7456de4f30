package boardview

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/theme"
)

// pinch follows the fingers on a view. The phone driver does not tell of every
// one that lifts, so all are forgotten at any sign of it, and found again as they move.
type pinch struct {
	fingers map[int]fyne.Position // in the view
	began   bool                  // two have been down at once, so none is tapping
	zooming bool
	spoilt  bool // the tap that is about to be reported ends a pinch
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

// admitsTap refuses, once, the tap of a finger that was pinching.
func (p *pinch) admitsTap() bool {
	spoilt := p.spoilt
	p.spoilt = false
	return !spoilt
}

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

// TouchDown is a finger between the squares.
func (v *View) TouchDown(e *mobile.TouchEvent) { v.fingerDown(e.ID, e.Position, board3d.NoCell) }

// TouchUp ends that finger's part in a pinch.
func (v *View) TouchUp(*mobile.TouchEvent) { v.forgetFingers() }

// TouchCancel changes nothing, as the finger is still down.
func (v *View) TouchCancel(*mobile.TouchEvent) {}

// fingerDown takes a touch on a square, or on none for NoCell.
func (v *View) fingerDown(id int, at fyne.Position, on board3d.Cell) {
	p := &v.pinch
	if delete(p.fingers, id); id == 0 || len(p.fingers) == 0 {
		v.forgetFingers()
		p.began = false
	}
	p.spoilt = false
	if v.track(id, at); !p.began {
		v.press(on)
	}
}

func (v *View) track(id int, at fyne.Position) {
	if v.pinch.fingers[id] = at; len(v.pinch.fingers) > 1 && !v.pinch.began {
		v.pinch.began, v.grip.dragging = true, false
		v.release()
	}
}

func (v *View) fingerMoved(id int, to fyne.Position) {
	p := &v.pinch
	_, known := p.fingers[id]
	from, before := p.span()
	if v.track(id, to); !known || !p.began || !v.Crowded() || v.Swapped() {
		return
	}
	middle, after := p.span()
	v.zoom(max(1, after)/max(1, before), from, middle)
}

// fingerUp is for what a tap will be reported on next.
func (v *View) fingerUp() {
	v.pinch.spoilt = v.pinch.began
	v.forgetFingers()
	v.release()
}

func (v *View) forgetFingers() {
	if clear(v.pinch.fingers); v.pinch.zooming {
		v.pinch.zooming = false
		v.Refresh()
	}
}

// zoom enlarges the squares by a factor, and moves the point of the board that was at from to to.
func (v *View) zoom(factor float32, from, to fyne.Position) {
	before := v.sheet.grids
	point := v.scroll.Offset.Add(from).Subtract(before.Level(0).At)
	v.pitch = max(v.plan.Pitch, min(max(v.pitch, v.plan.Pitch)*factor, theme.Finger))
	if v.sheet.enlarged().Pitch != before.Pitch {
		v.pinch.zooming = true
		v.Refresh()
	}
	after := v.sheet.grids
	grown := after.Pitch / before.Pitch
	v.panTo(after.Level(0).At.AddXY(point.X*grown, point.Y*grown).Subtract(to))
}

// stretchy has a large picture stretched during a pinch, and painted afresh only after it.
func (v *View) stretchy(picture *canvas.Raster) *canvas.Raster {
	var painted image.Image
	paint := picture.Generator
	picture.Generator = func(width, height int) image.Image {
		if painted == nil || !v.pinch.zooming {
			painted = paint(width, height)
		}
		return painted
	}
	return picture
}
