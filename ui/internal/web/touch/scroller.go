package touch

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/accessibility"
	"tictactoe3d/ui/internal/widgets"
)

const (
	coastTime        = 600 * time.Millisecond
	minCoastDistance = 40
	speedWindow      = 100 * time.Millisecond // a drag's speed is averaged over about this long
)

// scroller moves a list with a finger, and lets it coast when the finger is lifted.
type scroller struct {
	scroll *container.Scroll

	distance float64 // the value of recentDistance at lastDrag
	lastDrag time.Time

	tween    widgets.Tween
	coasting bool
}

func (s *scroller) drag(scroll *container.Scroll, by fyne.Delta) {
	s.scroll = scroll
	s.distance = s.recentDistance() + float64(by.DY)
	s.lastDrag = time.Now()
	accessibility.ScrollTo(scroll, scroll.Offset.Subtract(by))
}

// recentDistance estimates how far down the finger has moved in the last speedWindow. Older movement decays
// exponentially, so a finger that rests before it is lifted has no speed.
func (s *scroller) recentDistance() float64 {
	return s.distance * math.Exp(-float64(time.Since(s.lastDrag))/float64(speedWindow))
}

// release ends a drag, and starts the list coasting if the finger was moving fast enough.
func (s *scroller) release() {
	// The list slows evenly from the finger's speed to a stop, so it goes half as far as it would at that speed.
	distance := s.recentDistance() * float64(coastTime) / float64(speedWindow) / 2
	s.distance = 0
	if math.Abs(distance) >= minCoastDistance && s.tween.Allowed() {
		s.coast(float32(distance))
	}
}

func (s *scroller) coast(distance float32) {
	from := s.scroll.Offset
	s.coasting = true
	s.tween.Play(coastTime, func(progress float32) {
		if !s.coasting {
			return
		}
		to := from.SubtractXY(0, distance*progress*(2-progress))
		accessibility.ScrollTo(s.scroll, to)
		reachedEnd := s.scroll.Offset != to
		s.coasting = progress < 1 && !reachedEnd
	})
}

// stop halts the list where it is, and reports whether it was coasting.
func (s *scroller) stop() bool {
	wasCoasting := s.coasting
	s.coasting = false // so that the tween's last frame does not move the list
	s.tween.Finish()
	return wasCoasting
}
