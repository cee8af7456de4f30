package boardview

import (
	"math"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// DrawToken draws a mark on an ivory disc, which suits any ground, in the unit square about the origin.
func DrawToken(c paint.Canvas, mark board3d.Square) { art.Token(c, theme.Current(), mark) }

func stillScene(board board3d.Board) art.Scene {
	scene := newScene(&State{Board: board}, board3d.NoCell, board3d.NoCell, atRest)
	for c := range scene.Faces {
		scene.Faces[c].Last, scene.Faces[c].Wilt = false, 0
	}
	return scene
}

// Picture is a thumbnail of a position, which fills whatever size it is given.
func Picture(board board3d.Board) fyne.CanvasObject {
	scene := stillScene(board)
	return widgets.Drawing(func(c paint.Canvas, width, height float64) {
		switch shape := scene.Shape; {
		case shape.Levels() > 1:
			glass.Miniature(shape, width, height).Paint(c, theme.Current(), &scene)
		case art.GroundOf(shape) == art.Wood:
			drawPlay(c, &scene, board.Last(), width, height)
		default:
			side := min(width, height)
			drawGrids(c.At(paint.P(width-side, height-side).Times(0.5), 1), &scene, side/float64(shape.Side()), 0)
		}
	})
}

// LinePicture shows one line of 3×3×3 in the three grids and in the cube.
func LinePicture(line board3d.Line) fyne.CanvasObject {
	shape := board3d.Cube()
	scene := art.Scene{Shape: shape, Faces: make([]art.Face, shape.Cells()), Won: []board3d.Line{line}, Struck: 1}
	for _, c := range line {
		scene.Faces[c].Sprite = art.Sprite{Mark: board3d.X, Growth: art.Steps, Won: true}
	}
	return widePicture(scene)
}

// WidePicture shows a position on 3×3×3 in the three grids and in the cube.
func WidePicture(board board3d.Board) fyne.CanvasObject { return widePicture(stillScene(board)) }

func widePicture(scene art.Scene) fyne.CanvasObject {
	picture := widgets.Drawing(func(c paint.Canvas, width, height float64) {
		const step, across = 3.3, 10.0 // in squares: from grid to grid, and to the cube
		cube := min(height, 0.3*width)
		pitch := min((width-cube)/across, height/3.6)
		left := (width - cube - across*pitch) / 2
		drawGrids(c.At(paint.P(left, height/2-1.5*pitch), 1), &scene, pitch, step*pitch)
		glass.Miniature(scene.Shape, cube, height).Paint(c.At(paint.P(left+across*pitch, 0), 1), theme.Current(), &scene)
	})
	picture.SetMinSize(fyne.NewSize(0, 112))
	return picture
}

// drawGrids draws the levels side by side from the origin, step apart.
func drawGrids(c paint.Canvas, scene *art.Scene, pitch, step float64) {
	palette, side := theme.Current(), 0.93*pitch
	at := func(cell board3d.Cell) paint.Point {
		p := scene.Shape.Point(cell)
		return paint.P(step*float64(p.Level)+pitch*(float64(p.Column)+0.5), pitch*(float64(p.Row)+0.5))
	}
	for i, f := range scene.Faces {
		cell := board3d.Cell(i)
		f.Tile(c.At(at(cell), side), palette, palette.Levels[scene.Shape.Point(cell).Level])
	}
	scene.Strike(c, palette, pitch, at)
	for i, f := range scene.Faces {
		f.Stamp(c, palette, at(board3d.Cell(i)), side)
	}
}

// drawPlay draws the part of a wooden board where the stones are. If they
// lie too far apart to be made out, it draws the part where the last move was.
func drawPlay(c paint.Canvas, scene *art.Scene, last board3d.Cell, width, height float64) {
	const fewestLines, mostLines, leastPitch = 5, 11, 6.0
	palette, side := theme.Current(), float64(scene.Shape.Side())
	place := func(cell board3d.Cell) paint.Point {
		p := scene.Shape.Point(cell)
		return paint.P(float64(p.Column), float64(p.Row))
	}
	least, most := paint.P(side-1, side-1), paint.Point{}
	for i, f := range scene.Faces {
		if p := place(board3d.Cell(i)); f.Mark != board3d.Blank {
			least, most = paint.P(min(least.X, p.X), min(least.Y, p.Y)), paint.P(max(most.X, p.X), max(most.Y, p.Y))
		}
	}
	margin := 0.06 * min(width, height)
	inner, span := paint.P(width-2*margin, height-2*margin), most.Sub(least)
	middle, pitch := least.Towards(most, 0.5), min(inner.X/max(fewestLines, span.X+1), inner.Y/max(fewestLines, span.Y+1))
	if legible := max(leastPitch, min(inner.X, inner.Y)/mostLines); pitch < legible && last != board3d.NoCell {
		middle, pitch = place(last), legible
		for _, line := range scene.Won {
			middle = place(line[len(line)/2])
		}
	}
	// start returns where the first line falls, for whole crossings about the middle of the play.
	start := func(room, middle float64) float64 {
		lines := min(side, math.Floor(room/pitch+1e-6))
		skipped := max(0, min(math.Round(middle-(lines-1)/2), side-lines))
		return margin + (room-(lines-1)*pitch)/2 - skipped*pitch
	}
	first := paint.P(start(inner.X, middle.X), start(inner.Y, middle.Y))
	at := func(cell board3d.Cell) paint.Point { return first.Add(place(cell).Times(pitch)) }
	art.Slab(c, &palette.Wood, width, height)
	art.Lines(c, &palette.Wood, scene.Shape.Side(), pitch, first, paint.P(margin, margin), paint.P(width-margin, height-margin))
	for i, f := range scene.Faces {
		if p := at(board3d.Cell(i)); min(p.X, p.Y, width-p.X, height-p.Y) >= margin+pitch/2-1e-3 {
			f.Stamp(c, palette, p, pitch)
		}
	}
	scene.Strike(c, palette, pitch, at)
}
