package boardview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/boardlayout"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// woodenBoard is what the stones of a large flat board lie on: one picture, with letters along the bottom and
// numbers up the left side.
type woodenBoard struct {
	grids            boardlayout.Grids // as last placed
	picture          *canvas.Raster
	letters, numbers []*canvas.Text
	view             *View
	bottom, left     canvas.Rectangle // behind the coordinates, while they lie over a zoomed board
}

func newWoodenBoard(v *View, shape *board3d.Shape) *woodenBoard {
	w := &woodenBoard{view: v}
	w.picture = widgets.Drawing(w.draw)
	for i := range shape.Width() {
		w.letters = append(w.letters, &canvas.Text{Text: words.Column(shape, i), Alignment: fyne.TextAlignCenter})
	}
	for i := range shape.Height() {
		w.numbers = append(w.numbers, &canvas.Text{Text: words.Row(shape, i), Alignment: fyne.TextAlignCenter})
	}
	return w
}

func (w *woodenBoard) draw(c paint.Canvas, width, height float64) {
	g := w.grids
	ruling := art.Ruling{
		Columns: len(w.letters),
		Rows:    len(w.numbers),
		Pitch:   float64(g.Pitch),
		First:   point(fyne.NewPos(g.Gutter+g.Pitch/2, g.Rim+g.Pitch/2)),
		Max:     paint.P(width, height),
	}
	wood := &theme.Current().Wood
	art.DrawWood(c, wood, width, height)
	ruling.Draw(c, wood)
}

func (w *woodenBoard) coordinates() []fyne.CanvasObject {
	return slices.Concat([]fyne.CanvasObject{&w.bottom, &w.left}, asObjects(w.letters), asObjects(w.numbers))
}

func (w *woodenBoard) place(g boardlayout.Grids, palette *theme.Palette) {
	w.grids = g
	put(w.picture, g.Board(0))

	// The coordinates shrink to fit both the gutter and the distance between lines.
	textSize := floor(min(theme.Body, g.Gutter*0.65, g.Pitch*0.66))
	for _, label := range slices.Concat(w.letters, w.numbers) {
		label.TextSize = textSize
		label.Color = palette.Wood.Label
	}
	w.bottom.FillColor = palette.Wood.Shade
	w.left.FillColor = palette.Wood.Shade
	w.placeCoordinates()
}

// placeCoordinates keeps the letters and numbers in view, at its edges, however a zoomed board is panned.
func (w *woodenBoard) placeCoordinates() {
	g, offset := w.grids, w.view.scroll.Offset
	squares := g.Level(0)
	leftHome, bottomHome := squares.At.X-g.Gutter, squares.End().Y
	left, bottom := leftHome, bottomHome
	if w.view.Zoomed() {
		left = max(left, offset.X)
		bottom = min(bottom, offset.Y+w.view.Size().Height-g.Gutter)
	}
	widgets.SetVisible(&w.left, left != leftHome)
	widgets.SetVisible(&w.bottom, bottom != bottomHome)
	widgets.Put(&w.left, left, squares.At.Y, g.Gutter, squares.Size.Height)
	widgets.Put(&w.bottom, squares.At.X, bottom, squares.Size.Width, g.Gutter)
	for i, letter := range w.letters {
		widgets.Put(letter, squares.At.X+float32(i)*g.Pitch, bottom-1, g.Pitch, g.Gutter)
	}
	for i, number := range w.numbers {
		widgets.Put(number, left+1, squares.At.Y+float32(i)*g.Pitch, g.Gutter, g.Pitch)
	}
}
