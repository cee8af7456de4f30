package boardview

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
)

// square is the button for one cell. It is not focusable, as focus would open a
// phone's keyboard; the selection marker does that job.
type square struct {
	widget.BaseWidget
	view *View
	cell board3d.Cell
	face face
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

func (s *square) show(f face) {
	if f != s.face {
		s.face = f
		s.Refresh()
	}
}

func (s *square) AccessibilityLabel() string {
	return s.view.scene.shape.CellName(s.cell) + ": " + s.face.describe()
}
func (s *square) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

func (s *square) Tapped(e *fyne.PointEvent) {
	if kit.Admit(s, "", e) {
		s.view.tap(s.cell)
	}
}

func (s *square) TappedSecondary(e *fyne.PointEvent) {
	if kit.Admit(s, "", e) {
		s.view.slowTap(s.cell)
	}
}

func (s *square) MouseIn(*desktop.MouseEvent)    { s.view.point(s.cell) }
func (s *square) MouseMoved(*desktop.MouseEvent) {}
func (s *square) MouseOut()                      { s.view.point(board3d.NoCell) }
func (s *square) TouchDown(*mobile.TouchEvent)   { s.view.press(s.cell) }
func (s *square) TouchUp(*mobile.TouchEvent)     { s.view.release() }
func (s *square) TouchCancel(*mobile.TouchEvent) { s.view.point(board3d.NoCell) }

// fill returns the colour of a face on a level with this tint.
func (f *face) fill(tint look.Tint) color.NRGBA {
	switch {
	case f.won:
		return look.Gold
	case f.closed:
		return ink.Mix(tint.Face, look.Neutral, 0.2)
	case f.pointed:
		return ink.Mix(tint.Face, look.White, 0.75)
	case f.lit:
		return ink.Mix(tint.Face, tint.Deep, 0.1)
	}
	return tint.Face
}

// roomyValue is the least side of a square that has room for a value in words.
const roomyValue = 62

func (s *square) CreateRenderer() fyne.WidgetRenderer {
	plate, value := &canvas.Rectangle{}, &canvas.Text{Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}}
	art := canvas.NewRaster(func(width, _ int) image.Image { return s.face.picture(width, look.Current()) })
	r := &kit.Renderer{Widget: s}
	r.Draw = func(size fyne.Size) {
		tint := look.Current().Levels[s.view.levelOf(s.cell)]
		// The whole widget takes taps; only the picture leaves a gap.
		inset := max(0.5, float32(int(size.Width*0.035)))
		side := size.Width - 2*inset
		plate.FillColor, plate.CornerRadius, plate.StrokeWidth = s.face.fill(tint), side*0.15, 0
		if s.face.won {
			plate.StrokeColor, plate.StrokeWidth = look.GoldRim, max(2, side*0.045)
		} else if s.face.pointed {
			plate.StrokeColor, plate.StrokeWidth = tint.Deep, 1.5
		} else if side < fingerPitch { // the gap alone is too thin to part small squares
			plate.StrokeColor, plate.StrokeWidth = ink.Mix(tint.Face, tint.Deep, 0.22), 1
		}
		kit.Put(plate, inset, inset, side, side)
		r.Parts = append(r.Parts[:0], plate)
		if s.face.sprite != (sprite{}) {
			kit.Put(art, inset, inset, side, side)
			r.Parts = append(r.Parts, art)
		}
		if value.Text = s.face.valueText(side >= roomyValue); value.Text != "" {
			value.Color, value.TextSize = verdictColour(s.face.verdict), max(8, min(12, side*0.34), side*0.15)
			kit.Put(value, inset, inset+side*0.52, side, side*0.42)
			r.Parts = append(r.Parts, value)
		}
	}
	return r
}
