package boardview

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/plan"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/garden"
	"tictactoe3d/ui/internal/widgets"
)

// sheet is the grids of one shape, in layers: beds, tiles or wood, lines, squares.
// It is the layout of the container that holds them, which outgrows a zoomed view.
type sheet struct {
	view    *View
	grids   plan.Grids // as last laid out
	beds    []fyne.CanvasObject
	names   []*levelName
	tiles   []*canvas.Rectangle // none on wood
	wood    *woodenBoard        // nil under tiles
	lines   *canvas.Raster      // the winning and traced ones
	squares []*square
}

// newSheet also returns the sheet's objects, from the bottom up.
func newSheet(v *View, shape *board3d.Shape) (*sheet, []fyne.CanvasObject) {
	s := &sheet{view: v}
	var ground, squares []fyne.CanvasObject
	for level := range shape.Levels() {
		s.beds = append(s.beds, v.stretchy(widgets.Drawing(func(c paint.Canvas, width, height float64) {
			garden.Bed(c, width, height, float64(s.grids.Edge+hedgeOverlap), uint64(level))
		})))
		s.names = append(s.names, newLevelName(shape, level))
		ground = append(ground, s.beds[level], s.names[level].backing, s.names[level].text)
	}
	for c := range board3d.Cell(shape.Cells()) {
		s.squares = append(s.squares, newSquare(v, c))
		squares = append(squares, s.squares[c])
	}
	s.lines = widgets.Drawing(func(c paint.Canvas, _, _ float64) {
		v.scene.Strike(c, theme.Current(), float64(s.grids.Pitch), func(cell board3d.Cell) paint.Point {
			return point(s.grids.Square(cell).At.Subtract(s.lines.Position()).AddXY(s.grids.Pitch/2, s.grids.Pitch/2))
		})
	})
	lines := []fyne.CanvasObject{s.lines}
	if art.GroundOf(shape) == art.Wood {
		// Stones touch, so a line under them would not be seen.
		s.wood = newWoodenBoard(shape)
		v.stretchy(s.wood.picture)
		return s, slices.Concat(ground, s.wood.objects(), squares, lines)
	}
	for c := range shape.Cells() {
		s.tiles = append(s.tiles, &canvas.Rectangle{})
		ground = append(ground, s.tiles[c])
	}
	return s, slices.Concat(ground, lines, squares)
}

// hedgeOverlap is how far a hedge grows in under the squares, to fill the gap round them.
const hedgeOverlap = 2

func (s *sheet) enlarged() plan.Grids {
	g := s.view.plan.Grids
	g.Pitch = max(g.Pitch, float32(int(s.view.pitch)))
	return g
}

func (s *sheet) MinSize([]fyne.CanvasObject) fyne.Size {
	if s.view.plan.Shape == nil || !s.view.Zoomed() {
		return fyne.Size{}
	}
	return s.enlarged().Size()
}

func (s *sheet) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if s.view.plan.Shape != s.view.scene.Shape {
		return // the view has not been laid out for this shape yet
	}
	if s.grids = s.view.plan.Grids; s.view.Zoomed() {
		s.grids = s.enlarged().Centred(size)
	}
	g, palette := s.grids, theme.Current()
	for level, name := range s.names {
		box, align := g.Name(level)
		name.place(box, align, palette.Garden)
		widgets.SetVisible(s.beds[level], palette.Garden)
		put(s.beds[level], g.Board(level).Grown(g.Edge))
	}
	for c, square := range s.squares {
		put(square, g.Square(board3d.Cell(c)))
	}
	for c, tile := range s.tiles {
		put(tile, g.Square(board3d.Cell(c)).Grown(-insetOf(art.Tile, g.Pitch)))
		s.colourTile(board3d.Cell(c), palette)
	}
	if s.wood != nil {
		s.wood.place(g, palette)
	}
	s.placeLines()
}

// show repaints what differs between the view's scene and the one before.
func (s *sheet) show(before *art.Scene) {
	scene, palette := &s.view.scene, theme.Current()
	for c, f := range scene.Faces {
		square := s.squares[c]
		if square.face == f {
			continue
		}
		square.face = f
		square.Refresh()
		if s.tiles != nil {
			s.colourTile(board3d.Cell(c), palette)
			s.tiles[c].Refresh()
		}
	}
	if !sameLines(before, scene) {
		s.placeLines()
		s.lines.Refresh()
	}
}

func sameLines(a, b *art.Scene) bool {
	return slices.EqualFunc(a.Trace, b.Trace, slices.Equal) && a.Danger == b.Danger && slices.EqualFunc(a.Won, b.Won, slices.Equal) && (a.Won == nil || a.Struck == b.Struck)
}

func (s *sheet) colourTile(c board3d.Cell, palette *theme.Palette) {
	tile, f := s.tiles[c], &s.squares[c].face
	tint, side := palette.Levels[s.view.scene.Shape.Point(c).Level], tile.Size().Width
	tile.FillColor, tile.CornerRadius = f.Fill(palette, tint), side*art.TileRadius
	switch {
	case f.Won && !f.Last:
		tile.StrokeColor, tile.StrokeWidth = theme.Amber, max(1.5, side*0.03)
	case f.Pointed: // faint, so as not to be taken for the last move's ring
		tile.StrokeColor, tile.StrokeWidth = paint.Mix(tint.Face, tint.Deep, 0.35), 1
	default:
		tile.StrokeColor, tile.StrokeWidth = color.Transparent, 0
	}
}

// placeLines fits the picture of the lines round their squares, as a small one is quick to redraw.
func (s *sheet) placeLines() {
	scene := &s.view.scene
	cells := slices.Concat(slices.Concat(scene.Trace, scene.Won)...)
	laidOut := s.grids.Shape == scene.Shape
	if widgets.SetVisible(s.lines, laidOut && len(cells) > 0); !s.lines.Visible() {
		return
	}
	from := s.grids.Square(cells[0]).At
	to := from
	for _, c := range cells {
		square := s.grids.Square(c)
		from = fyne.NewPos(min(from.X, square.At.X), min(from.Y, square.At.Y))
		to = fyne.NewPos(max(to.X, square.End().X), max(to.Y, square.End().Y))
	}
	widgets.Put(s.lines, from.X, from.Y, to.X-from.X, to.Y-from.Y)
}

func put(object fyne.CanvasObject, box plan.Box) {
	widgets.Put(object, box.At.X, box.At.Y, box.Size.Width, box.Size.Height)
}

func point(p fyne.Position) paint.Point { return paint.P(float64(p.X), float64(p.Y)) }

func position(p paint.Point) fyne.Position { return fyne.NewPos(float32(p.X), float32(p.Y)) }
