package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/text/words"
)

// square is the button for one cell. It is not focusable, because focus would open a
// phone's keyboard. The selection marker takes the place of the focus.
type square struct {
	widget.BaseWidget
	view *View
	cell board3d.Cell
	face art.Face

	unseen bool // it stands for a place on the toy, and draws nothing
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
	shape := s.view.scene.Shape
	label := words.Square(shape, s.cell) + ": " + describe(&s.face)
	if s.unseen {
		return label + ", " + words.ShortMove(shape, s.cell)
	}
	return label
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

// insetOf returns the margin between a square's edge and its picture, in whole pixels.
// The margin takes taps too.
func insetOf(ground art.Ground, pitch float32) float32 {
	const fractionOfPitch = 0.035
	if ground != art.Tile {
		return 0
	}
	return max(1, float32(int(pitch*fractionOfPitch+0.5)))
}

// TakesTwoTaps reports whether a first tap only selects the square.
func (s *square) TakesTwoTaps() bool { return s.view.needsConfirming(s.cell) }
