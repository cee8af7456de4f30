package boardview

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/board/toy"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// DrawToken draws a mark as a marble in the current theme, in the unit square about the origin.
func DrawToken(c paint.Canvas, mark board3d.Square) { art.DrawToken(c, theme.Current(), mark) }

// Picture returns a thumbnail of a position, which fills whatever size it is given.
func Picture(board board3d.Board) fyne.CanvasObject {
	scene := stillScene(board)
	shape := board.Shape()
	return widgets.Drawing(func(c paint.Canvas, width, height float64) {
		switch {
		case hasPegs(shape):
			toy.Miniature(shape, width, height).Paint(c, theme.Current(), &scene)
		case shape.Levels() > 1:
			glass.Miniature(shape, width, height).Paint(c, theme.Current(), &scene)
		case art.GroundOf(shape) == art.Wood && board.Played() == 0:
			drawEmptyWood(c, shape, width, height)
		case art.GroundOf(shape) == art.Wood:
			drawWoodenThumbnail(c, &scene, board.Last(), width, height)
		case art.GroundOf(shape) == art.Hole:
			drawFrameThumbnail(c, &scene, width, height)
		default:
			corner, pitch := fitSquares(float64(shape.Width()), float64(shape.Height()), width, height)
			drawGrids(c.At(corner, 1), &scene, pitch, 0)
		}
	})
}

// ShapePicture returns a picture of a whole empty board.
func ShapePicture(shape *board3d.Shape) fyne.CanvasObject {
	return Picture(board3d.NewBoard(shape, board3d.X))
}

// fitSquares centres a block of squares in a picture, as large as it can be. It returns the block's top left
// corner, and the side of a square.
func fitSquares(across, down, width, height float64) (corner paint.Point, pitch float64) {
	pitch = min(width/across, height/down)
	return paint.P(width-across*pitch, height-down*pitch).Times(0.5), pitch
}

// drawFrameThumbnail draws the whole of an upright frame, with its discs.
func drawFrameThumbnail(c paint.Canvas, scene *art.Scene, width, height float64) {
	const rim, base, overhang = 0.15, 0.45, 0.2 // counted in squares
	columns, rows := scene.Shape.Width(), scene.Shape.Height()
	corner, pitch := fitSquares(float64(columns)+2*(rim+overhang), float64(rows)+2*rim+base, width, height)
	frame := art.Frame{
		Columns:  columns,
		Rows:     rows,
		Pitch:    pitch,
		Corner:   corner.Add(paint.P(rim+overhang, rim).Times(pitch)),
		Rim:      rim * pitch,
		Base:     base * pitch,
		Overhang: overhang * pitch,
	}
	centre := func(cell board3d.Cell) paint.Point { return frame.Centre(columnAndRow(scene.Shape, cell)) }

	palette := theme.Current()
	frame.DrawBack(c, &palette.Frame)
	frame.DrawFront(c, &palette.Frame)
	for i, face := range scene.Faces {
		face.Stamp(c, palette, centre(board3d.Cell(i)), pitch)
	}
	scene.DrawLines(c, palette, pitch, centre)
}

// LinePicture returns a picture of one line of the 3×3×3 board, in the three grids and in the cube.
func LinePicture(line board3d.Line) fyne.CanvasObject {
	shape := board3d.Cube()
	scene := art.Scene{Shape: shape, Faces: make([]art.Face, shape.Cells()), Won: []board3d.Line{line}, Struck: 1}
	for _, c := range line {
		scene.Faces[c].Sprite = art.Sprite{Mark: board3d.X, Growth: art.Steps, Won: true}
	}
	return widePicture(scene)
}

// WidePicture returns a picture of a position on the 3×3×3 board, in the three grids and in the cube.
func WidePicture(board board3d.Board) fyne.CanvasObject { return widePicture(stillScene(board)) }

// stillScene returns a position without the ring on its last move, and with no wilted flowers.
func stillScene(board board3d.Board) art.Scene {
	scene := newScene(&State{Board: board}, board3d.NoCell, board3d.NoCell, atRest)
	for c := range scene.Faces {
		scene.Faces[c].Last = false
		scene.Faces[c].Wilt = 0
	}
	return scene
}

func widePicture(scene art.Scene) fyne.CanvasObject {
	const leastHeight = 112
	// These lengths are counted in squares.
	const (
		gridStep    = 3.3  // from one grid to the next
		gridsWidth  = 10.0 // from the first grid to the cube
		gridsHeight = 3.6  // with their margins
	)
	picture := widgets.Drawing(func(c paint.Canvas, width, height float64) {
		cubeWidth := min(height, 0.3*width)
		pitch := min((width-cubeWidth)/gridsWidth, height/gridsHeight)
		left := (width - cubeWidth - gridsWidth*pitch) / 2
		drawGrids(c.At(paint.P(left, height/2-1.5*pitch), 1), &scene, pitch, gridStep*pitch)

		cube := glass.Miniature(scene.Shape, cubeWidth, height)
		cube.Paint(c.At(paint.P(left+gridsWidth*pitch, 0), 1), theme.Current(), &scene)
	})
	picture.SetMinSize(fyne.NewSize(0, leastHeight))
	return picture
}

// drawGrids draws the levels side by side from the origin. The squares are pitch apart, and the levels step apart.
func drawGrids(c paint.Canvas, scene *art.Scene, pitch, step float64) {
	palette := theme.Current()
	tileSide := 0.93 * pitch
	centre := func(cell board3d.Cell) paint.Point {
		p := scene.Shape.Point(cell)
		return paint.P(step*float64(p.Level)+pitch*(float64(p.Column)+0.5), pitch*(float64(p.Row)+0.5))
	}
	for i, face := range scene.Faces {
		cell := board3d.Cell(i)
		tint := palette.Levels[scene.Shape.Point(cell).Level]
		face.DrawTile(c.At(centre(cell), tileSide), palette, tint)
	}
	scene.DrawLines(c, palette, pitch, centre)
	for i, face := range scene.Faces {
		face.Stamp(c, palette, centre(board3d.Cell(i)), tileSide)
	}
}
