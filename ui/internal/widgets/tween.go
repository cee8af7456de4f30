package widgets

import (
	"time"

	"fyne.io/fyne/v2"
)

// Tween runs one animation at a time, and unlike a bare fyne.Animation obeys Reduce motion.
// Each frame must depend only on progress, so that an animation can be cut short at any moment.
type Tween struct {
	Allowed func() bool // if it returns false, Play draws only the last frame

	animation *fyne.Animation
	frame     func(progress float32)
}

// Play finishes the running animation and starts another. Progress goes from 0 to 1.
func (t *Tween) Play(length time.Duration, frame func(progress float32)) {
	t.Finish()
	if !t.Allowed() {
		frame(1)
		return
	}
	animation := &fyne.Animation{Duration: length, Curve: fyne.AnimationLinear}
	animation.Tick = func(progress float32) {
		if t.animation != animation {
			return // Fyne may tick once more after Stop
		}
		if progress == 1 {
			t.animation = nil
		}
		frame(progress)
	}
	t.animation = animation
	t.frame = frame
	frame(0)
	animation.Start()
}

// Finish jumps to the last frame of the running animation, if there is one.
func (t *Tween) Finish() {
	animation := t.animation
	if animation == nil {
		return
	}
	t.animation = nil
	animation.Stop()
	t.frame(1)
}
