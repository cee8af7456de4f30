// Package thumbnail draws small, still pictures of a board.
package thumbnail

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/board/toy"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// Draw fills a picture with a scene. If a board is too large to show whole, it shows the part round the last move.
func Draw(c paint.Canvas, scene *art.Scene, last board3d.Cell, width, height float64) {
	shape := scene.Shape
	empty := !slices.ContainsFunc(scene.Faces, func(f art.Face) bool { return f.Mark != board3d.Blank })
	switch {
	case shape.Levels() > 1 && shape.Rules().Gravity:
		toy.Miniature(shape, width, height).Paint(c, theme.Current(), scene)
	case shape.Levels() > 1:
		glass.Miniature(shape, width, height).Paint(c, theme.Current(), scene)
	case art.GroundOf(shape) == art.Wood && empty:
		drawEmptyWood(c, shape, width, height)
	case art.GroundOf(shape) == art.Wood:
		drawWood(c, scene, last, width, height)
	case art.GroundOf(shape) == art.Hole:
		drawFrame(c, scene, width, height)
	default:
		corner, pitch := fitSquares(float64(shape.Width()), float64(shape.Height()), width, height)
		drawGrids(c.At(corner, 1), scene, pitch, 0)
	}
}

// DrawWide draws a scene of the 3×3×3 board twice: as three grids side by side, and in the cube.
func DrawWide(c paint.Canvas, scene *art.Scene, width, height float64) {
	// These lengths are counted in squares.
	const (
		gridStep    = 3.3  // from one grid to the next
		gridsWidth  = 10.0 // from the first grid to the cube
		gridsHeight = 3.6  // with their margins
	)
	cubeWidth := min(height, 0.3*width)
	pitch := min((width-cubeWidth)/gridsWidth, height/gridsHeight)
	left := (width - cubeWidth - gridsWidth*pitch) / 2
	drawGrids(c.At(paint.P(left, height/2-1.5*pitch), 1), scene, pitch, gridStep*pitch)

	cube := glass.Miniature(scene.Shape, cubeWidth, height)
	cube.Paint(c.At(paint.P(left+gridsWidth*pitch, 0), 1), theme.Current(), scene)
}

// fitSquares centres a block of squares in a picture, as large as it can be. It returns the block's top left
// corner, and the side of a square.
func fitSquares(across, down, width, height float64) (corner paint.Point, pitch float64) {
	pitch = min(width/across, height/down)
	return paint.P(width-across*pitch, height-down*pitch).Times(0.5), pitch
}

// drawFrame draws the whole of an upright frame, with its discs.
func drawFrame(c paint.Canvas, scene *art.Scene, width, height float64) {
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
