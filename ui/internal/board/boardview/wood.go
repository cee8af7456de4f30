package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/plan"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// woodenBoard is the ground of a large flat board: one picture, with letters
// along its foot and numbers up its left side.
type woodenBoard struct {
	grids            plan.Grids
	picture          *canvas.Raster
	letters, numbers []*canvas.Text
}

func newWoodenBoard(shape *board3d.Shape) *woodenBoard {
	w := &woodenBoard{}
	w.picture = widgets.Drawing(func(c paint.Canvas, width, height float64) {
		g, wood := w.grids, &theme.Current().Wood
		first := point(fyne.NewPos(g.Gutter+g.Pitch/2, g.Rim+g.Pitch/2))
		art.Slab(c, wood, width, height)
		art.Lines(c, wood, shape.Side(), float64(g.Pitch), first, paint.Point{}, paint.P(width, height))
	})
	for i := range shape.Side() {
		w.letters = append(w.letters, &canvas.Text{Text: words.Column(shape, i), Alignment: fyne.TextAlignCenter})
		w.numbers = append(w.numbers, &canvas.Text{Text: words.Row(shape, i), Alignment: fyne.TextAlignCenter})
	}
	return w
}

func (w *woodenBoard) objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{w.picture}
	for i := range w.letters {
		objects = append(objects, w.letters[i], w.numbers[i])
	}
	return objects
}

func (w *woodenBoard) place(g plan.Grids, palette *theme.Palette) {
	w.grids = g
	put(w.picture, g.Board(0))
	squares, size := g.Level(0), float32(int(min(theme.Body, g.Gutter*0.65, g.Pitch*0.66)))
	for i, letter := range w.letters {
		number, along := w.numbers[i], float32(i)*g.Pitch
		letter.TextSize, letter.Color = size, palette.Wood.Label
		number.TextSize, number.Color = size, palette.Wood.Label
		widgets.Put(letter, squares.At.X+along, squares.End().Y-3, g.Pitch, g.Gutter)
		widgets.Put(number, squares.At.X-g.Gutter+1, squares.At.Y+along, g.Gutter, g.Pitch)
	}
}
