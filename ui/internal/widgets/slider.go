package widgets

import (
	"math"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// Slider chooses one of a few stops, each of which is a picture. Fyne's Slider does not show its stops,
// and a screen reader can neither read nor move it.
type Slider struct {
	Button
	stops    int
	value    int
	drawStop func(c paint.Canvas, stop int)
	changed  func(stop int)
}

// sliderInset is the distance from each end of a slider to the stop there.
const sliderInset = 22

// NewSlider returns a slider at its first stop. It does not move itself: changed should call Set.
// DrawStop paints a stop in the unit square about the origin.
func NewSlider(stops int, drawStop func(c paint.Canvas, stop int), changed func(stop int)) *Slider {
	s := &Slider{stops: stops, drawStop: drawStop, changed: changed}
	s.Kind = Flat
	s.Face = Drawing(s.draw)
	s.ExtendBaseWidget(s)
	return s
}

// Set moves the slider to a stop, and sets what a screen reader says of it.
func (s *Slider) Set(stop int, label string) {
	s.value = stop
	s.Label = label
	s.Refresh()
}

func (s *Slider) choose(stop int) {
	stop = max(0, min(stop, s.stops-1))
	if stop != s.value {
		s.changed(stop)
	}
}

func (s *Slider) trackLength() float32 { return s.Size().Width - 2*sliderInset }

func (s *Slider) chooseAt(x float32) {
	fraction := (x - sliderInset) / s.trackLength()
	s.choose(int(math.Round(float64(fraction * float32(s.stops-1)))))
}

// Aim returns the position of the next stop, or of the first after the last.
// A screen reader can only press, so this lets it reach every stop in turn.
func (s *Slider) Aim() fyne.Position {
	next := (s.value + 1) % s.stops
	x := sliderInset + s.trackLength()*float32(next)/float32(s.stops-1)
	return fyne.NewPos(x, s.Size().Height/2)
}

// Tapped chooses the nearest stop.
func (s *Slider) Tapped(event *fyne.PointEvent) {
	if Admit(s, "", event) {
		s.chooseAt(event.Position.X)
	}
}

// TappedSecondary treats a slow press as a tap.
func (s *Slider) TappedSecondary(event *fyne.PointEvent) { s.Tapped(event) }

// Dragged chooses the stop nearest to the pointer.
func (s *Slider) Dragged(event *fyne.DragEvent) { s.chooseAt(event.Position.X) }

// DragEnd does nothing, but fyne.Draggable requires it.
func (s *Slider) DragEnd() {}

// Press moves by one stop for the left or right arrow, and reports whether it used the key.
func (s *Slider) Press(event *fyne.KeyEvent) bool {
	switch event.Name {
	case fyne.KeyLeft:
		s.choose(s.value - 1)
	case fyne.KeyRight:
		s.choose(s.value + 1)
	default:
		return false
	}
	return true
}

// draw paints the stops, and then the chosen one, which is larger and has a ring.
func (s *Slider) draw(c paint.Canvas, width, height float64) {
	const largestStop, ringRadius, chosenSide = 32, 19, 29
	pitch := (width - 2*sliderInset) / float64(s.stops-1)
	at := func(stop int) paint.Point { return paint.P(sliderInset+pitch*float64(stop), height/2) }
	for stop := range s.stops {
		if stop != s.value {
			s.drawStop(c.At(at(stop), min(0.84*pitch, largestStop)), stop)
		}
	}
	palette := theme.Current()
	c.Fill(palette.Accent, paint.Circle(at(s.value), ringRadius))
	c.Fill(palette.Soft, paint.Circle(at(s.value), ringRadius-2))
	s.drawStop(c.At(at(s.value), chosenSide), s.value)
}
