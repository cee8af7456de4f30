package review

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
)

// strip shows the moves about the one in sight as numbered chips. A faulty move's is
// red, and has a "!".
type strip struct {
	widget.BaseWidget
	steps        []coach.Step // nil until the review is ready
	moves, shown int
	goTo         func(move int)
}

const chipPitch = 27

func newStrip(goTo func(move int)) *strip {
	s := &strip{goTo: goTo}
	s.ExtendBaseWidget(s)
	return s
}

func (s *strip) set(steps []coach.Step, moves, shown int) {
	s.steps, s.moves, s.shown = steps, moves, shown
	s.Refresh()
}

// window returns the first move that has a chip, how many have one, and where they begin.
// It turns a page at a time, so that chips stay put under a finger.
func (s *strip) window() (first, count int, left float32) {
	most := max(1, int(s.Size().Width/chipPitch))
	first = max(0, s.shown-1)/most*most + 1
	return first, min(most, s.moves-first+1), (s.Size().Width - float32(min(most, s.moves))*chipPitch) / 2
}

func (s *strip) Tapped(event *fyne.PointEvent) {
	if first, _, left := s.window(); kit.Admit(s, "", event) {
		s.goTo(first + int((event.Position.X-left)/chipPitch))
	}
}

func (s *strip) AccessibilityLabel() string             { return "The moves, with their faults" }
func (s *strip) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

func (s *strip) faulty(move int) bool { return s.steps != nil && s.steps[move].Fault != coach.Sound }

func (s *strip) CreateRenderer() fyne.WidgetRenderer {
	r, chips := &kit.Renderer{Widget: s}, kit.Drawing(s.draw)
	var numbers []*canvas.Text
	r.Draw = func(size fyne.Size) {
		first, count, left := s.window()
		chips.Resize(size)
		r.Parts = append(r.Parts[:0], chips)
		for i := range count {
			if i == len(numbers) {
				numbers = append(numbers, &canvas.Text{TextSize: look.Small, Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}})
			}
			numbers[i].Text, numbers[i].Color = fmt.Sprint(first+i), look.Current().OnSoft
			if s.faulty(first + i) {
				numbers[i].Text, numbers[i].Color = numbers[i].Text+"!", look.White
			}
			kit.Put(numbers[i], left+float32(i)*chipPitch, 0, chipPitch, size.Height)
			r.Parts = append(r.Parts, numbers[i])
		}
	}
	return r
}

func (s *strip) draw(c ink.Canvas, _, height float64) {
	first, count, left := s.window()
	palette := look.Current()
	for i := range count {
		move, chip, fill := first+i, c.At(ink.P(float64(left)+(float64(i)+0.5)*chipPitch, height/2), 1), palette.Soft
		if s.faulty(move) {
			fill = look.Red
		}
		if move == s.shown {
			chip.Fill(palette.Ink, ink.Box(-13.5, -15, 27, 30, 9))
		}
		chip.Fill(fill, ink.Box(-11.5, -13, 23, 26, 7))
	}
}
