package boardview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/boardlayout"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/garden"
	"tictactoe3d/ui/internal/widgets"
)

// gridLayers is the grids of one shape of board, in layers: beds, tiles or plates or wood or a frame, lines, squares.
// It is also the fyne.Layout of the container that holds them. With Fyne's grid layout, the squares would not stay
// square, and the gaps between them would not take taps.
type gridLayers struct {
	view    *View
	grids   boardlayout.Grids   // as last laid out, including any zoom
	beds    []fyne.CanvasObject // one for each level, shown in the Garden theme
	names   []*levelName
	plates  []*canvas.Raster    // one for each level, shown in place of the beds and tiles in a low room
	tiles   []*canvas.Rectangle // a board has either these, or wood, or a frame
	wood    *woodenBoard
	frame   *uprightFrame
	lines   *canvas.Raster // the winning and traced lines
	squares []*square
}

func newGridLayers(v *View, shape *board3d.Shape) *gridLayers {
	l := &gridLayers{view: v}
	l.lines = widgets.Drawing(l.drawLines)
	for level := range shape.Levels() {
		l.beds = append(l.beds, l.newBed(level))
		l.plates = append(l.plates, l.newPlate(level))
		l.names = append(l.names, newLevelName(shape, level))
	}
	for c := range board3d.Cell(shape.Cells()) {
		l.squares = append(l.squares, newSquare(v, c))
	}
	switch art.GroundOf(shape) {
	case art.Wood:
		l.wood = newWoodenBoard(v, shape)
		v.stretchWhileZooming(l.wood.picture)
	case art.Hole:
		l.frame = newUprightFrame(v, shape)
	default:
		for range shape.Cells() {
			l.tiles = append(l.tiles, &canvas.Rectangle{})
		}
	}
	return l
}

func (l *gridLayers) newBed(level int) *canvas.Raster {
	const overlap = 2 // the hedge grows in under the squares, to fill the gap round them
	bed := widgets.Drawing(func(c paint.Canvas, width, height float64) {
		garden.Bed(c, width, height, float64(l.grids.Edge+overlap), uint64(level))
	})
	l.view.stretchWhileZooming(bed)
	return bed
}

// objects returns everything in the layers, from the bottom up.
func (l *gridLayers) objects(slanted bool) []fyne.CanvasObject {
	var names []fyne.CanvasObject
	for _, name := range l.names {
		names = append(names, name.backing, name.text)
	}
	squares := asObjects(l.squares)
	lines := []fyne.CanvasObject{l.lines}
	// Stones and discs fill their squares, so a line under them would be hidden.
	switch {
	case slanted:
		return slices.Concat(names, asObjects(l.plates), squares, lines)
	case l.wood != nil:
		return slices.Concat(l.beds, []fyne.CanvasObject{l.wood.picture}, squares, lines, l.wood.coordinates())
	case l.frame != nil:
		return slices.Concat(l.frame.objects(), squares, lines)
	}
	return slices.Concat(l.beds, names, asObjects(l.tiles), lines, squares)
}

func asObjects[T fyne.CanvasObject](parts []T) []fyne.CanvasObject {
	objects := make([]fyne.CanvasObject, len(parts))
	for i, part := range parts {
		objects[i] = part
	}
	return objects
}

// MinSize is zero unless the board is zoomed. The container then outgrows the view, and scrolls.
func (l *gridLayers) MinSize([]fyne.CanvasObject) fyne.Size {
	if l.view.plan.Shape == nil || !l.view.Zoomed() {
		return fyne.Size{}
	}
	return l.view.zoomedGrids().Size()
}

// Layout places every layer.
func (l *gridLayers) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if l.view.plan.Shape != l.view.scene.Shape {
		return // the view has not been laid out for this shape yet
	}
	grids := l.view.plan.Grids
	if l.view.Zoomed() {
		grids = l.view.zoomedGrids().Centred(size)
	}
	l.grids = grids

	palette := theme.Current()
	for level, name := range l.names {
		box, align := grids.Name(level)
		name.place(box, align, palette.Garden)
		widgets.SetVisible(l.beds[level], palette.Garden)
		put(l.beds[level], grids.Board(level).Grown(grids.Edge))
	}
	for c, square := range l.squares {
		put(square, grids.Square(board3d.Cell(c)))
	}
	for c, tile := range l.tiles {
		put(tile, grids.Square(board3d.Cell(c)).Grown(-insetOf(art.Tile, grids.Pitch)))
		l.colourTile(board3d.Cell(c), palette)
	}
	if grids.Slanted() {
		l.placePlates()
	}
	if l.wood != nil {
		l.wood.place(grids, palette)
	}
	if l.frame != nil {
		l.frame.place(grids, palette)
	}
	l.placeLines()
}

// repaintChanges repaints whatever differs between the view's scene and the one before it.
func (l *gridLayers) repaintChanges(before *art.Scene) {
	scene := &l.view.scene
	palette := theme.Current()
	for c, face := range scene.Faces {
		square := l.squares[c]
		if square.face == face {
			continue
		}
		if l.grids.Slanted() && !samePlate(&square.face, &face) {
			l.plates[scene.Shape.Point(board3d.Cell(c)).Level].Refresh()
		}
		square.face = face
		square.Refresh()
		if l.tiles != nil {
			l.colourTile(board3d.Cell(c), palette)
			l.tiles[c].Refresh()
		}
	}
	if l.frame != nil {
		l.frame.showLoose(scene.Loose)
	}
	// On slanted plates the picture of the lines has their marbles in it too.
	marblesChanged := l.grids.Slanted() && l.lines.Visible() && !slices.Equal(before.Faces, scene.Faces)
	if marblesChanged || !sameLines(before, scene) {
		l.placeLines()
		l.lines.Refresh()
	}
}

func (l *gridLayers) colourTile(c board3d.Cell, palette *theme.Palette) {
	tile := l.tiles[c]
	face := &l.squares[c].face
	tint := palette.Levels[l.view.scene.Shape.Point(c).Level]
	side := tile.Size().Width
	tile.FillColor = face.TileColour(palette, tint)
	tile.CornerRadius = side * art.TileRadius
	switch {
	case face.Won && !face.Last:
		tile.StrokeColor = theme.Amber
		tile.StrokeWidth = max(1.5, side*0.03)
	case face.Pointed:
		// This outline is faint, so that it is not mistaken for the last move's ring.
		tile.StrokeColor = paint.Mix(tint.Face, tint.Deep, 0.35)
		tile.StrokeWidth = 1
	default:
		tile.StrokeColor = paint.Mix(tint.Face, tint.Deep, 0.16)
		tile.StrokeWidth = 1
	}
}

// placeLines makes the picture of the lines just large enough for their squares, because a small picture is
// quicker to redraw.
func (l *gridLayers) placeLines() {
	scene := &l.view.scene
	lines := slices.Concat(scene.Trace, scene.Won)
	cells := slices.Concat(lines...)
	laidOut := l.grids.Shape == scene.Shape
	widgets.SetVisible(l.lines, laidOut && len(cells) > 0)
	if !l.lines.Visible() {
		return
	}
	from := l.grids.Square(cells[0]).At
	to := from
	for _, c := range cells {
		square := l.grids.Square(c).Grown(l.grids.Pitch / 4) // a line may swerve outside its squares
		if l.grids.Slanted() {
			square = roundMarble(l.grids.Marble(c))
		}
		from = fyne.NewPos(min(from.X, square.At.X), min(from.Y, square.At.Y))
		to = fyne.NewPos(max(to.X, square.End().X), max(to.Y, square.End().Y))
	}
	widgets.Put(l.lines, from.X, from.Y, to.X-from.X, to.Y-from.Y)
}

func (l *gridLayers) drawLines(c paint.Canvas, _, _ float64) {
	if l.grids.Slanted() {
		l.view.scene.DrawLinesInFront(c, theme.Current(), l.marbleOnPlate)
		return
	}
	centre := func(cell board3d.Cell) paint.Point {
		return point(l.grids.Square(cell).Centre().Subtract(l.lines.Position()))
	}
	l.view.scene.DrawLines(c, theme.Current(), float64(l.grids.Pitch), centre)
}
