package boardview

import (
	"image"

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

// uprightFrame is what the discs of a flat board with gravity fall into: a back, a front with holes in it, and one
// loose disc that moves between the two. The discs that have landed are drawn by their squares.
type uprightFrame struct {
	grids       boardlayout.Grids // as last placed
	back, front *canvas.Raster
	loose       art.LooseDisc
	disc        *canvas.Raster // shows loose
	numbers     []*canvas.Text
	columns     []*column
}

func newUprightFrame(v *View, shape *board3d.Shape) *uprightFrame {
	f := &uprightFrame{}
	f.back = widgets.Drawing(func(c paint.Canvas, _, _ float64) { f.art().DrawBack(c, &theme.Current().Frame) })
	f.front = widgets.Drawing(func(c paint.Canvas, _, _ float64) { f.art().DrawFront(c, &theme.Current().Frame) })
	v.stretchWhileZooming(f.back)
	v.stretchWhileZooming(f.front)
	f.disc = canvas.NewRaster(func(width, _ int) image.Image {
		return f.loose.Sprite().Picture(width, theme.Current())
	})
	for i := range shape.Width() {
		f.numbers = append(f.numbers, &canvas.Text{
			Text: words.Column(shape, i), Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true},
		})
		f.columns = append(f.columns, newColumn(v, board3d.Cell(i)))
	}
	return f
}

// art returns the frame as it lies in its two pictures.
func (f *uprightFrame) art() art.Frame {
	g := f.grids
	return art.Frame{
		Columns:  len(f.columns),
		Rows:     g.Shape.Height(),
		Pitch:    float64(g.Pitch),
		Corner:   point(fyne.NewPos(g.Edge+g.Rim, g.Edge+g.Rim)),
		Rim:      float64(g.Rim),
		Base:     float64(g.Base),
		Overhang: float64(g.Edge),
	}
}

func (f *uprightFrame) objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{f.back, f.disc, f.front}
	for i, column := range f.columns {
		objects = append(objects, f.numbers[i], column)
	}
	return objects
}

func (f *uprightFrame) place(g boardlayout.Grids, palette *theme.Palette) {
	f.grids = g
	whole := g.Board(0).Grown(g.Edge)
	whole.Size.Height += g.Base
	put(f.back, whole)
	put(f.front, whole)
	for i, number := range f.numbers {
		column := g.Column(i)
		put(f.columns[i], column)
		number.TextSize = floor(min(g.Base*0.6, g.Pitch*0.66))
		number.Color = palette.Frame.Label
		widgets.Put(number, column.At.X, g.Board(0).End().Y, g.Pitch, g.Base)
	}
	f.placeDisc()
}

// showLoose moves the loose disc. That repaints nothing, unless it is now the other side's.
func (f *uprightFrame) showLoose(disc art.LooseDisc) {
	before := f.loose
	f.loose = disc
	if disc != before && f.grids.Shape != nil {
		f.placeDisc()
	}
	if disc.Mark != before.Mark {
		f.disc.Refresh()
	}
}

func (f *uprightFrame) placeDisc() {
	box := f.grids.Square(board3d.Cell(f.loose.Column))
	box.At.Y += float32(f.loose.Row) * f.grids.Pitch
	put(f.disc, box)
}
