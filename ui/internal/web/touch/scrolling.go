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
	coastTime = 600 * time.Millisecond
	// speedTime is how far back a drag's speed is felt.
	speedTime  = 100 * time.Millisecond
	leastCoast = 40
)

// scrolling moves a list with a finger, and on after it.
type scrolling struct {
	scroll   *container.Scroll
	recent   float64 // the distance of the last speedTime, its older part fading
	dragged  time.Time
	tween    widgets.Tween
	coasting bool
}

func (s *scrolling) drag(scroll *container.Scroll, by fyne.Delta) {
	s.scroll, s.recent, s.dragged = scroll, s.recentNow()+float64(by.DY), time.Now()
	accessibility.ScrollTo(scroll, scroll.Offset.Subtract(by))
}

func (s *scrolling) recentNow() float64 {
	return s.recent * math.Exp(-float64(time.Since(s.dragged))/float64(speedTime))
}

func (s *scrolling) release() {
	// A coast sets off at twice its mean speed.
	distance := s.recentNow() * float64(coastTime) / float64(speedTime) / 2
	if s.recent = 0; math.Abs(distance) < leastCoast || !s.tween.Allowed() {
		return
	}
	from := s.scroll.Offset
	s.coasting = true
	s.tween.Play(coastTime, func(progress float32) {
		if s.coasting {
			to := from.SubtractXY(0, float32(distance)*progress*(2-progress))
			accessibility.ScrollTo(s.scroll, to)
			s.coasting = progress < 1 && s.scroll.Offset == to // or it has met an end
		}
	})
}

// stop halts a coast, and reports whether there was one.
func (s *scrolling) stop() bool {
	was := s.coasting
	s.coasting = false
	s.tween.Finish()
	return was
}
