package widgets

import (
	"time"

	"fyne.io/fyne/v2"
)

// Tween runs one animation at a time. A frame is a function of progress alone,
// so an animation can be cut short at any moment and leave nothing behind.
type Tween struct {
	Allowed func() bool // false skips to the last frame

	animation *fyne.Animation
	frame     func(progress float32)
}

// Play finishes the running animation and starts another.
func (t *Tween) Play(length time.Duration, frame func(progress float32)) {
	t.Finish()
	if !t.Allowed() {
		frame(1)
		return
	}
	animation := &fyne.Animation{Duration: length, Curve: fyne.AnimationLinear}
	animation.Tick = func(progress float32) {
		if t.animation != animation {
			return // a last tick after Stop
		}
		if progress == 1 {
			t.animation = nil
		}
		frame(progress)
	}
	t.animation, t.frame = animation, frame
	frame(0)
	animation.Start()
}

// Finish jumps to the last frame of the running animation, if there is one.
func (t *Tween) Finish() {
	if animation := t.animation; animation != nil {
		t.animation = nil
		animation.Stop()
		t.frame(1)
	}
}
