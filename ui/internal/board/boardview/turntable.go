package boardview

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/widgets"
)

const (
	yawPerUnit, risePerUnit = 0.01, 0.005 // of a drag

	coastTime = 700 * time.Millisecond
	homeTime  = 350 * time.Millisecond
	// speedTime is how far back a drag's speed is felt. A hand that rests for as long has none.
	speedTime = 80 * time.Millisecond
	// The speeds of a coast, in radians a second.
	slowest, fastest = 0.6, 5.0
)

// turntable moves the cube's camera: by a drag, on after it, and back home.
type turntable struct {
	camera glass.Camera
	moved  func()

	tween   widgets.Tween
	gliding bool

	held     bool
	heldAt   fyne.Position
	heldWhen time.Time
	swing    float64 // the yaw of the last speedTime, its older part fading
}

// look puts the camera somewhere, at once.
func (t *turntable) look(from glass.Camera) {
	t.stop()
	t.camera = from
	t.moved()
}

// stop halts the camera where it is, and reports whether it was moving.
func (t *turntable) stop() bool {
	was := t.gliding
	t.gliding = false
	t.tween.Finish()
	return was
}

// glide turns the camera by so much, slowing as it goes, to end at to.
func (t *turntable) glide(length time.Duration, yaw float64, to glass.Camera) {
	t.stop()
	from := t.camera
	t.gliding = true
	t.tween.Play(length, func(progress float32) {
		if !t.gliding {
			return
		}
		done := easeOut(float64(progress))
		if t.camera = from.Turned(done*yaw, done*(to.Rise-from.Rise)); progress == 1 {
			t.camera, t.gliding = to, false
		}
		t.moved()
	})
}

func (t *turntable) goHome() {
	if t.stop(); t.camera != glass.Home {
		t.glide(homeTime, math.Remainder(glass.Home.Yaw-t.camera.Yaw, 2*math.Pi), glass.Home)
	}
}

func (t *turntable) drag(e *fyne.DragEvent, now time.Time) {
	// When a finger lifts, the phone driver makes up more drags at that place, whatever
	// Reduce motion says. The first of them stands for the release.
	if e.Position == t.heldAt && !t.heldWhen.IsZero() {
		t.coast(now)
		return
	}
	yaw := -yawPerUnit * float64(e.Dragged.DX)
	t.swing = t.swingAt(now) + yaw
	t.held, t.heldAt, t.heldWhen = true, e.Position, now
	t.look(t.camera.Turned(yaw, risePerUnit*float64(e.Dragged.DY)))
}

func (t *turntable) swingAt(now time.Time) float64 {
	if since := now.Sub(t.heldWhen); t.held && since < speedTime {
		return t.swing * math.Exp(-float64(since)/float64(speedTime))
	}
	return 0
}

func (t *turntable) release(now time.Time) {
	t.coast(now)
	t.heldWhen = time.Time{}
}

// coast lets go of the cube, which turns on if it was moving.
func (t *turntable) coast(now time.Time) {
	speed := max(-fastest, min(t.swingAt(now)/speedTime.Seconds(), fastest))
	t.held = false
	if math.Abs(speed) >= slowest && t.tween.Allowed() {
		yaw := speed * coastTime.Seconds() / 2 // easeOut sets off at twice its mean speed
		t.glide(coastTime, yaw, t.camera.Turned(yaw, 0))
	}
}
