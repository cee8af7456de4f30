package review

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// strip shows the moves about the one in sight as numbered chips. A flagged move's has
// its flag's colour and sign.
type strip struct {
	widget.BaseWidget
	remarks      []coach.Remark // nil until the review is ready
	moves, shown int
	goTo         func(move int)
}

const chipPitch = 27

func newStrip(goTo func(move int)) *strip {
	s := &strip{goTo: goTo}
	s.ExtendBaseWidget(s)
	return s
}

func (s *strip) set(remarks []coach.Remark, moves, shown int) {
	s.remarks, s.moves, s.shown = remarks, moves, shown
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
	if first, _, left := s.window(); widgets.Admit(s, "", event) {
		s.goTo(first + int((event.Position.X-left)/chipPitch))
	}
}

func (s *strip) AccessibilityLabel() string             { return lang.Text("review.strip") }
func (s *strip) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// chip returns the sign that follows a move's number, and the colours of its chip and its text.
func (s *strip) chip(move int) (sign string, fill, text color.NRGBA) {
	if s.remarks == nil || s.remarks[move].Kind == coach.Unremarkable {
		return "", theme.Current().Soft, theme.Current().OnSoft
	}
	return boardscreen.FlagLook(s.remarks[move].Flag)
}

func (s *strip) CreateRenderer() fyne.WidgetRenderer {
	r, chips := &widgets.Renderer{Widget: s}, widgets.Drawing(s.draw)
	var numbers []*canvas.Text
	r.Draw = func(size fyne.Size) {
		first, count, left := s.window()
		chips.Resize(size)
		r.Parts = append(r.Parts[:0], chips)
		for i := range count {
			if i == len(numbers) {
				numbers = append(numbers, &canvas.Text{TextSize: theme.Small, Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}})
			}
			sign, _, text := s.chip(first + i)
			numbers[i].Text, numbers[i].Color = fmt.Sprint(first+i, sign), text
			widgets.Put(numbers[i], left+float32(i)*chipPitch, 0, chipPitch, size.Height)
			r.Parts = append(r.Parts, numbers[i])
		}
	}
	return r
}

func (s *strip) draw(c paint.Canvas, _, height float64) {
	first, count, left := s.window()
	palette := theme.Current()
	for i := range count {
		move, chip := first+i, c.At(paint.P(float64(left)+(float64(i)+0.5)*chipPitch, height/2), 1)
		_, fill, _ := s.chip(move)
		if move == s.shown {
			chip.Fill(palette.Ink, paint.Box(-13.5, -15, 27, 30, 9))
		}
		chip.Fill(fill, paint.Box(-11.5, -13, 23, 26, 7))
	}
}
