package widgets

import (
	"math"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// Slider chooses one of a few stops. Fyne's has no stops to see, and cannot take the accent.
type Slider struct {
	Button
	stops, value int
	changed      func(stop int)
}

const sliderInset = 14 // from either end to the stop there

// NewSlider returns a slider at its first stop.
func NewSlider(stops int, changed func(stop int)) *Slider {
	s := &Slider{stops: stops, changed: changed}
	s.Kind, s.Face = Flat, Drawing(s.draw)
	s.ExtendBaseWidget(s)
	return s
}

// Set moves the slider, and gives it the label that says where it stands.
func (s *Slider) Set(stop int, label string) {
	s.value, s.Label = stop, label
	s.Refresh()
}

func (s *Slider) choose(stop int) {
	if stop = max(0, min(stop, s.stops-1)); stop != s.value {
		s.changed(stop)
	}
}

func (s *Slider) chooseAt(x float32) {
	s.choose(int(math.Round(float64((x - sliderInset) / (s.Size().Width - 2*sliderInset) * float32(s.stops-1)))))
}

// Aim has a screen reader, which can only press, go round the stops.
func (s *Slider) Aim() fyne.Position {
	return fyne.NewPos(sliderInset+(s.Size().Width-2*sliderInset)*float32((s.value+1)%s.stops)/float32(s.stops-1), s.Size().Height/2)
}

// Tapped goes to the nearest stop.
func (s *Slider) Tapped(event *fyne.PointEvent) {
	if Admit(s, "", event) {
		s.chooseAt(event.Position.X)
	}
}

// TappedSecondary is a slow tap.
func (s *Slider) TappedSecondary(event *fyne.PointEvent) { s.Tapped(event) }

// Dragged follows the pointer.
func (s *Slider) Dragged(event *fyne.DragEvent) { s.chooseAt(event.Position.X) }

// DragEnd leaves the slider where it is.
func (s *Slider) DragEnd() {}

// Press takes the left and right arrows.
func (s *Slider) Press(event *fyne.KeyEvent) bool {
	step, own := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[event.Name]
	s.choose(s.value + step)
	return own
}

func (s *Slider) draw(c paint.Canvas, width, height float64) {
	palette := theme.Current()
	at := func(stop int) paint.Point {
		return paint.P(sliderInset+(width-2*sliderInset)*float64(stop)/float64(s.stops-1), height/2)
	}
	c.Rule(paint.Mix(palette.Page, palette.Muted, 0.25), 6, at(0), at(s.stops-1))
	c.Line(palette.Accent, 6, paint.Path{at(0), at(s.value)})
	for stop := range s.stops {
		if stop < s.value {
			c.Fill(palette.Accent, paint.Circle(at(stop), 5.5))
		} else {
			c.Fill(palette.Muted, paint.Circle(at(stop), 3))
		}
	}
	c.Fill(palette.Accent, paint.Circle(at(s.value), 12))
	c.Fill(palette.OnAccent, paint.Circle(at(s.value), 4))
}
