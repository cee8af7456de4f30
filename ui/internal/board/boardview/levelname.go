package boardview

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardlayout"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// backingOpacity is the opacity of the panels that make the names and the cube readable on the garden's lawn.
const backingOpacity = 0.82

// levelName is the label of one level, in that level's colour.
type levelName struct {
	shape   *board3d.Shape
	level   int
	text    *widgets.Text
	backing *canvas.Rectangle
}

func newLevelName(shape *board3d.Shape, level int) *levelName {
	colour := func(p *theme.Palette) color.NRGBA { return p.Levels[level].Label }
	return &levelName{
		shape:   shape,
		level:   level,
		text:    widgets.NewText("", widgets.Style{Bold: true, Lines: 1, Size: theme.Small, Colour: colour}),
		backing: &canvas.Rectangle{CornerRadius: canvas.RadiusMaximum},
	}
}

// place puts the name in a box, or hides it if the box is empty. A backed name is centred on a panel of its own.
func (n *levelName) place(box boardlayout.Box, align fyne.TextAlign, backed bool) {
	size := float32(theme.Small)
	if box.Size.Width > boardlayout.NameWidth {
		size = theme.Body
	}
	if backed {
		align = fyne.TextAlignCenter
	}
	if style := &n.text.Style; style.Align != align || style.Size != size {
		style.Align = align
		style.Size = size
		n.text.Refresh()
	}
	// The language and the theme may have changed since the last time.
	n.text.SetText(words.Level(n.shape, n.level))
	n.backing.FillColor = paint.Thin(theme.Current().Card, backingOpacity)

	shown := !box.Size.IsZero()
	widgets.SetVisible(n.text, shown)
	widgets.SetVisible(n.backing, shown && backed)
	put(n.text, box)
	put(n.backing, box)
}
