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
}

func newWoodenBoard(shape *board3d.Shape) *woodenBoard {
	w := &woodenBoard{}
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

func (w *woodenBoard) objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{w.picture}
	for _, label := range slices.Concat(w.letters, w.numbers) {
		objects = append(objects, label)
	}
	return objects
}

func (w *woodenBoard) place(g boardlayout.Grids, palette *theme.Palette) {
	w.grids = g
	put(w.picture, g.Board(0))

	// The coordinates shrink to fit both the gutter and the distance between lines.
	textSize := floor(min(theme.Body, g.Gutter*0.65, g.Pitch*0.66))
	squares := g.Level(0)
	for i, letter := range w.letters {
		letter.TextSize = textSize
		letter.Color = palette.Wood.Label
		widgets.Put(letter, squares.At.X+float32(i)*g.Pitch, squares.End().Y-3, g.Pitch, g.Gutter)
	}
	for i, number := range w.numbers {
		number.TextSize = textSize
		number.Color = palette.Wood.Label
		widgets.Put(number, squares.At.X-g.Gutter+1, squares.At.Y+float32(i)*g.Pitch, g.Gutter, g.Pitch)
	}
}
