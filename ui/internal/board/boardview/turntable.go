package boardview

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/widgets"
)

// A drag of one unit moves the camera by this much.
const (
	yawPerUnit  = 0.01
	risePerUnit = 0.005
)

const (
	coastTime = 700 * time.Millisecond
	homeTime  = 350 * time.Millisecond
	// speedWindow is the time over which a drag's speed is measured. After a pause this long, its speed is zero.
	speedWindow = 80 * time.Millisecond
	// The cube coasts at a speed between these, in radians a second. After a slower drag it just stops.
	slowestCoast, fastestCoast = 0.6, 5.0
)

// turntable moves the cube's camera. It follows a drag, coasts on after one, and glides back home.
type turntable struct {
	camera glass.Camera
	moved  func() // is called whenever the camera changes

	tween   widgets.Tween
	gliding bool

	dragging     bool
	lastDragAt   fyne.Position
	lastDragTime time.Time // zero once the driver has ended the drag
	recentYaw    float64   // the drag's yaw up to lastDragTime, with older movement counting for less
}

// jumpTo moves the camera without any animation.
func (t *turntable) jumpTo(camera glass.Camera) {
	t.stop()
	t.camera = camera
	t.moved()
}

// stop halts the camera where it is, and reports whether it was gliding.
func (t *turntable) stop() bool {
	wasGliding := t.gliding
	t.gliding = false
	t.tween.Finish()
	return wasGliding
}

// glide turns the camera through yaw, slowing as it goes, and leaves it exactly at end.
func (t *turntable) glide(length time.Duration, yaw float64, end glass.Camera) {
	t.stop()
	start := t.camera
	t.gliding = true
	t.tween.Play(length, func(progress float32) {
		if !t.gliding {
			return // stop has finished the tween, and the camera must not jump to the end
		}
		if progress == 1 {
			t.camera = end
			t.gliding = false
		} else {
			done := easeOut(float64(progress))
			t.camera = start.Turned(done*yaw, done*(end.Rise-start.Rise))
		}
		t.moved()
	})
}

// goHome glides back to the starting view, by the shorter way round.
func (t *turntable) goHome() {
	t.stop()
	if t.camera != glass.Home {
		yaw := math.Remainder(glass.Home.Yaw-t.camera.Yaw, 2*math.Pi)
		t.glide(homeTime, yaw, glass.Home)
	}
}

func (t *turntable) drag(e *fyne.DragEvent, now time.Time) {
	// When a finger lifts, Fyne's phone driver invents more drags at the same position to give momentum, even if
	// the player has asked for less motion. Such a drag is taken to mean that the finger has lifted.
	if e.Position == t.lastDragAt && !t.lastDragTime.IsZero() {
		t.coast(now)
		return
	}
	yaw := -yawPerUnit * float64(e.Dragged.DX)
	rise := risePerUnit * float64(e.Dragged.DY)
	t.recentYaw = t.recentYawAt(now) + yaw
	t.dragging = true
	t.lastDragAt = e.Position
	t.lastDragTime = now
	t.jumpTo(t.camera.Turned(yaw, rise))
}

// recentYawAt returns recentYaw, decayed by the time since the drag last moved.
func (t *turntable) recentYawAt(now time.Time) float64 {
	since := now.Sub(t.lastDragTime)
	if !t.dragging || since >= speedWindow {
		return 0
	}
	return t.recentYaw * math.Exp(-float64(since)/float64(speedWindow))
}

// release is called when the driver ends a drag.
func (t *turntable) release(now time.Time) {
	t.coast(now)
	t.lastDragTime = time.Time{}
}

// coast lets go of the cube, which keeps turning for a while if the drag was fast enough.
func (t *turntable) coast(now time.Time) {
	speed := t.recentYawAt(now) / speedWindow.Seconds()
	speed = max(-fastestCoast, min(speed, fastestCoast))
	t.dragging = false
	if math.Abs(speed) >= slowestCoast && t.tween.Allowed() {
		yaw := speed * coastTime.Seconds() / 2 // easeOut starts at twice its mean speed
		t.glide(coastTime, yaw, t.camera.Turned(yaw, 0))
	}
}
