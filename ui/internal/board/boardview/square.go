package boardview

import (
	"image"
	"slices"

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

// square is the button for one cell. It is not focusable, as focus would open a
// phone's keyboard; the selection marker does that job.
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

// corner returns where the square lies in the view.
func (s *square) corner() fyne.Position { return s.Position().Subtract(s.view.scroll.Offset) }

// roomForWords reports whether values can be given in words. It goes by the
// longest, so that the squares of a board are alike.
func roomForWords(side, textSize float32) bool {
	longest := lang.With{"Moves": "<20"}
	return !slices.ContainsFunc([]lang.ID{"face.win-in", "face.loss-in"}, func(id lang.ID) bool {
		return fontfallback.Width(lang.Text(id, longest), textSize, fyne.TextStyle{Bold: true}) > side+2
	})
}

// CreateRenderer draws what lies on the square, which for most is nothing. The
// ground under it is the sheet's, so that a line can be struck between the two.
func (s *square) CreateRenderer() fyne.WidgetRenderer {
	value := &canvas.Text{Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}}
	sprite := canvas.NewRaster(func(width, _ int) image.Image { return s.face.Picture(width, theme.Current()) })
	r := &widgets.Renderer{Widget: s}
	r.Draw = func(size fyne.Size) {
		inset := insetOf(s.face.On, size.Width)
		side := size.Width - 2*inset
		if r.Parts = r.Parts[:0]; !s.face.Empty() {
			widgets.Put(sprite, inset, inset, side, side)
			r.Parts = append(r.Parts, sprite)
		}
		value.TextSize = max(8, min(theme.Small, side*0.46), side*0.15)
		if value.Text = valueText(&s.face, s.face.Valued && s.face.Estimate == 0 && roomForWords(side, value.TextSize)); value.Text != "" {
			value.Color = art.VerdictColour(&theme.Current().Markers, s.face.Verdict)
			if widgets.Put(value, inset, inset+side*0.52, side, side*0.42); s.face.Estimate > 0 {
				value.Color, value.TextSize = theme.Current().Markers.Hint, max(9, side*0.42)
				widgets.Put(value, inset, inset, side, side)
			}
			r.Parts = append(r.Parts, fontfallback.Legible(value))
		}
	}
	return r
}

// insetOf returns how far a square's picture lies inside it. The whole square takes taps.
func insetOf(ground art.Ground, pitch float32) float32 {
	if ground == art.Wood {
		return 0
	}
	return max(1, float32(int(pitch*0.035+0.5)))
}
