package boardview

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/web/fontfallback"
	"tictactoe3d/ui/internal/widgets"
)

// square is the button for one cell. It is not focusable, because focus would open a
// phone's keyboard. The selection marker takes the place of the focus.
type square struct {
	widget.BaseWidget
	view *View
	cell board3d.Cell
	face art.Face
}

var (
	_ fyne.Accessible        = (*square)(nil)
	_ fyne.SecondaryTappable = (*square)(nil)
	_ desktop.Hoverable      = (*square)(nil)
	_ mobile.Touchable       = (*square)(nil)
)

func newSquare(view *View, cell board3d.Cell) *square {
	s := &square{view: view, cell: cell}
	s.ExtendBaseWidget(s)
	return s
}

func (s *square) AccessibilityLabel() string {
	return words.Square(s.view.scene.Shape, s.cell) + ": " + describe(&s.face)
}

func (s *square) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

func (s *square) Tapped(e *fyne.PointEvent) {
	if s.view.pinch.admitsTap() {
		s.view.tapSquare(s, e)
	}
}

func (s *square) TappedSecondary(e *fyne.PointEvent) {
	if s.view.pinch.admitsTap() {
		s.view.slowTapSquare(s, e)
	}
}

func (s *square) MouseIn(*desktop.MouseEvent)    { s.view.point(s.cell) }
func (s *square) MouseMoved(*desktop.MouseEvent) {}
func (s *square) MouseOut()                      { s.view.point(board3d.NoCell) }
func (s *square) TouchUp(*mobile.TouchEvent)     { s.view.fingerUp() }
func (s *square) TouchCancel(*mobile.TouchEvent) { s.view.point(board3d.NoCell) }

func (s *square) TouchDown(e *mobile.TouchEvent) {
	s.view.fingerDown(e.ID, s.corner().Add(e.Position), s.cell)
}

// corner returns the position of the square's top left corner in the view.
func (s *square) corner() fyne.Position { return s.Position().Subtract(s.view.scroll.Offset) }

// CreateRenderer draws the square's mark or markers, and its value. Most squares have neither.
// The tile beneath is drawn separately, so that a winning line can pass between tile and mark.
func (s *square) CreateRenderer() fyne.WidgetRenderer {
	value := &canvas.Text{Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}}
	sprite := canvas.NewRaster(func(width, _ int) image.Image { return s.face.Picture(width, theme.Current()) })
	r := &widgets.Renderer{Widget: s}
	r.Draw = func(size fyne.Size) {
		inset := insetOf(s.face.On, size.Width)
		side := size.Width - 2*inset
		r.Parts = r.Parts[:0]
		if !s.face.Empty() {
			widgets.Put(sprite, inset, inset, side, side)
			r.Parts = append(r.Parts, sprite)
		}
		if s.face.On == art.Hole {
			side *= art.HoleShare
			inset = (size.Width - side) / 2
		}
		s.drawValue(value, inset, side)
		if value.Text != "" {
			r.Parts = append(r.Parts, fontfallback.Legible(value))
		}
	}
	return r
}

// drawValue sets value to what the coach knows of a move here, or to "" if nothing.
// A proved result goes in the lower half of the square. An estimate's rank fills it.
func (s *square) drawValue(value *canvas.Text, inset, side float32) {
	markers := &theme.Current().Markers
	value.TextSize = max(8, min(theme.Small, side*0.46), side*0.15)
	width := side
	if s.face.On == art.Hole {
		width *= 0.8 // a hole narrows towards its foot
	}
	inWords := s.face.Valued && s.face.Estimate == 0 && roomForWords(width, value.TextSize)
	value.Text = valueText(&s.face, inWords)
	switch {
	case value.Text == "":
	case s.face.Estimate > 0:
		value.Color = markers.Hint
		value.TextSize = max(9, side*0.42)
		widgets.Put(value, inset, inset, side, side)
	default:
		value.Color = art.VerdictColour(markers, s.face.Verdict)
		widgets.Put(value, inset, inset+side*0.52, side, side*0.42)
	}
}

// roomForWords reports whether a value such as "Win in 3" fits on a square.
// It measures the longest values, so that all the squares of a board agree.
func roomForWords(side, textSize float32) bool {
	const overhang = 2 // text may reach into the gap between squares
	for _, id := range []lang.ID{"face.win-in", "face.loss-in"} {
		longest := lang.Text(id, lang.With{"Moves": "<20"})
		if fontfallback.Width(longest, textSize, fyne.TextStyle{Bold: true}) > side+overhang {
			return false
		}
	}
	return true
}

// insetOf returns the margin between a square's edge and its picture, in whole pixels.
// The margin takes taps too.
func insetOf(ground art.Ground, pitch float32) float32 {
	const fractionOfPitch = 0.035
	if ground != art.Tile {
		return 0
	}
	return max(1, float32(int(pitch*fractionOfPitch+0.5)))
}
