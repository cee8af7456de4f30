package thumbnail

import (
	"math"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// drawWood draws the most interesting part of a wooden board, since the whole of it would be too small
// to read. It must have a stone on it.
func drawWood(c paint.Canvas, scene *art.Scene, last board3d.Cell, width, height float64) {
	columns, rows := scene.Shape.Width(), scene.Shape.Height()
	margin := 0.06 * min(width, height)
	room := paint.P(width-2*margin, height-2*margin)
	middle, pitch := focusOf(scene, last, room)
	ruling := art.Ruling{
		Columns: columns,
		Rows:    rows,
		Pitch:   pitch,
		First: paint.P(
			firstLine(columns, pitch, margin, room.X, middle.X),
			firstLine(rows, pitch, margin, room.Y, middle.Y),
		),
		Min: paint.P(margin, margin),
		Max: paint.P(width-margin, height-margin),
	}
	centre := func(cell board3d.Cell) paint.Point { return ruling.Crossing(columnAndRow(scene.Shape, cell)) }

	palette := theme.Current()
	art.DrawWood(c, &palette.Wood, width, height)
	ruling.Draw(c, &palette.Wood)
	for i, face := range scene.Faces {
		// A stone is drawn only if all of it is inside the margin, give or take a rounding error.
		at := centre(board3d.Cell(i))
		toEdge := min(at.X, at.Y, width-at.X, height-at.Y)
		if toEdge >= margin+pitch/2-1e-3 {
			face.Stamp(c, palette, at, pitch)
		}
	}
	scene.DrawLines(c, palette, pitch, centre)
}

// drawEmptyWood draws the whole of a wooden board, in its true proportions.
func drawEmptyWood(c paint.Canvas, shape *board3d.Shape, width, height float64) {
	corner, pitch := fitSquares(float64(shape.Width()+1), float64(shape.Height()+1), width, height)
	size := paint.P(width, height).Sub(corner.Times(2))
	ruling := art.Ruling{
		Columns: shape.Width(),
		Rows:    shape.Height(),
		Pitch:   pitch,
		First:   corner.Add(paint.P(pitch, pitch)),
		Max:     paint.P(width, height),
	}
	wood := &theme.Current().Wood
	art.DrawWood(c.At(corner, 1), wood, size.X, size.Y)
	ruling.Draw(c, wood)
}

// focusOf returns the column and row to centre on, and the distance between lines. It takes in every stone
// if they would be large enough to see. Otherwise it closes in on the winning line, or else on the last move.
func focusOf(scene *art.Scene, last board3d.Cell, room paint.Point) (middle paint.Point, pitch float64) {
	const (
		fewestLines = 5
		mostLines   = 11
		leastPitch  = 6.0
	)
	from, to := stoneBounds(scene)
	lines := to.Sub(from).Add(paint.P(1, 1))
	pitch = min(room.X/max(fewestLines, lines.X), room.Y/max(fewestLines, lines.Y))
	legiblePitch := max(leastPitch, min(room.X, room.Y)/mostLines)
	if pitch >= legiblePitch {
		return from.Towards(to, 0.5), pitch
	}
	focus := last
	if len(scene.Won) > 0 {
		line := scene.Won[len(scene.Won)-1]
		focus = line[len(line)/2]
	}
	return columnAndRow(scene.Shape, focus), legiblePitch
}

// stoneBounds returns the least and the greatest column and row that hold a stone.
func stoneBounds(scene *art.Scene) (from, to paint.Point) {
	from = paint.P(float64(scene.Shape.Width()-1), float64(scene.Shape.Height()-1))
	for i, face := range scene.Faces {
		if face.Mark != board3d.Blank {
			p := columnAndRow(scene.Shape, board3d.Cell(i))
			from = paint.P(min(from.X, p.X), min(from.Y, p.Y))
			to = paint.P(max(to.X, p.X), max(to.Y, p.Y))
		}
	}
	return from, to
}

// firstLine returns where the board's first line falls along one axis, so that as many lines as fit are centred in the
// room between the margins, with the line numbered middle as central as it can be. It may lie outside the picture.
func firstLine(side int, pitch, margin, room, middle float64) float64 {
	const roundingError = 1e-6
	shown := min(float64(side), math.Floor(room/pitch+roundingError))
	skipped := max(0, min(math.Round(middle-(shown-1)/2), float64(side)-shown))
	return margin + (room-(shown-1)*pitch)/2 - skipped*pitch
}

func columnAndRow(shape *board3d.Shape, cell board3d.Cell) paint.Point {
	p := shape.Point(cell)
	return paint.P(float64(p.Column), float64(p.Row))
}
