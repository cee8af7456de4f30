package boardview

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/plan"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// backingOpacity is that of the Card colour which parts names and the cube from the lawn.
const backingOpacity = 0.82

// levelName is the name of a level, in its colour.
type levelName struct {
	text    *widgets.Text
	backing *canvas.Rectangle
	name    func() string
}

func newLevelName(shape *board3d.Shape, level int) *levelName {
	colour := func(p *theme.Palette) color.NRGBA { return p.Levels[level].Label }
	return &levelName{
		widgets.NewText("", widgets.Style{Bold: true, Lines: 1, Size: theme.Small, Colour: colour}),
		&canvas.Rectangle{CornerRadius: canvas.RadiusMaximum},
		func() string { return words.Level(shape, level) },
	}
}

// place puts the name in a box, or hides it if that is empty.
func (n *levelName) place(box plan.Box, align fyne.TextAlign, backed bool) {
	size := float32(theme.Small)
	if box.Size.Width > plan.NameWidth {
		size = theme.Body
	}
	if backed {
		align = fyne.TextAlignCenter
	}
	if style := &n.text.Style; style.Align != align || style.Size != size {
		style.Align, style.Size = align, size
		n.text.Refresh()
	}
	n.text.SetText(n.name())
	n.backing.FillColor = paint.Thin(theme.Current().Card, backingOpacity)
	widgets.SetVisible(n.text, !box.Size.IsZero())
	widgets.SetVisible(n.backing, backed && !box.Size.IsZero())
	put(n.text, box)
	put(n.backing, box)
}
