package review

import (
	"image/color"
	"strconv"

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

// chipSpacing is the distance from the centre of one chip to that of the next.
const chipSpacing = 27

// moveStrip shows a game's moves as a row of numbered chips, each of which leads
// to its move. The chip of a flagged move has the flag's colour and sign.
type moveStrip struct {
	widget.BaseWidget
	remarks      []coach.Remark // nil until the review is ready
	moves, shown int
	goTo         func(move int)
}

func newMoveStrip(goTo func(move int)) *moveStrip {
	s := &moveStrip{goTo: goTo}
	s.ExtendBaseWidget(s)
	return s
}

// set gives the strip the remarks, the number of moves, and the move to outline.
func (s *moveStrip) set(remarks []coach.Remark, moves, shown int) {
	s.remarks = remarks
	s.moves = moves
	s.shown = shown
	s.Refresh()
}

// stripPage is as many chips as fit across the strip.
type stripPage struct {
	first, count int     // the moves on it
	left         float32 // where the first chip begins
}

// page returns the page that holds the move shown. The strip turns a whole page
// at a time, rather than scrolling, so that a chip stays put under a finger.
func (s *moveStrip) page() stripPage {
	perPage := max(1, int(s.Size().Width/chipSpacing))
	pagesBefore := max(0, s.shown-1) / perPage
	movesBefore := pagesBefore * perPage
	// Every page begins where the first does when it is centred.
	firstPageWidth := float32(min(perPage, s.moves)) * chipSpacing
	return stripPage{
		first: movesBefore + 1,
		count: min(perPage, s.moves-movesBefore),
		left:  (s.Size().Width - firstPageWidth) / 2,
	}
}

// Tapped goes to the move whose chip was tapped.
func (s *moveStrip) Tapped(event *fyne.PointEvent) {
	if !widgets.Admit(s, "", event) {
		return
	}
	page := s.page()
	s.goTo(page.first + int((event.Position.X-page.left)/chipSpacing))
}

// AccessibilityLabel names the strip as a whole. Its chips are only drawn.
func (s *moveStrip) AccessibilityLabel() string {
	return lang.Text("review.strip")
}

// AccessibilityRole says that the strip can be pressed.
func (s *moveStrip) AccessibilityRole() fyne.AccessibleRole {
	return fyne.AccessibleRoleButton
}

// chipLook returns the sign that follows a move's number, and the colours of its chip and its text.
func (s *moveStrip) chipLook(move int) (sign string, fill, text color.NRGBA) {
	if s.remarks == nil || s.remarks[move].Kind == coach.Unremarkable {
		return "", theme.Current().Soft, theme.Current().OnSoft
	}
	return boardscreen.FlagLook(s.remarks[move].Flag)
}

// CreateRenderer paints all the chips as one picture, and lays a label over each.
func (s *moveStrip) CreateRenderer() fyne.WidgetRenderer {
	chips := widgets.Drawing(s.paintChips)
	var labels []*canvas.Text // kept from one drawing to the next

	r := &widgets.Renderer{Widget: s}
	r.Draw = func(size fyne.Size) {
		page := s.page()
		for len(labels) < page.count {
			labels = append(labels, newChipLabel())
		}
		chips.Resize(size)
		r.Parts = append(r.Parts[:0], chips)
		for i := range page.count {
			move := page.first + i
			sign, _, colour := s.chipLook(move)
			label := labels[i]
			label.Text = strconv.Itoa(move) + sign
			label.Color = colour
			widgets.Put(label, page.left+float32(i)*chipSpacing, 0, chipSpacing, size.Height)
			r.Parts = append(r.Parts, label)
		}
	}
	return r
}

func newChipLabel() *canvas.Text {
	return &canvas.Text{TextSize: theme.Small, Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}}
}

func (s *moveStrip) paintChips(c paint.Canvas, _, height float64) {
	page := s.page()
	for i := range page.count {
		move := page.first + i
		centre := paint.P(float64(page.left)+(float64(i)+0.5)*chipSpacing, height/2)
		chip := c.At(centre, 1)

		// A chip is a rounded box. A larger one behind it outlines the move shown.
		if move == s.shown {
			chip.Fill(theme.Current().Ink, paint.Box(-13.5, -15, 27, 30, 9))
		}
		_, fill, _ := s.chipLook(move)
		chip.Fill(fill, paint.Box(-11.5, -13, 23, 26, 7))
	}
}
