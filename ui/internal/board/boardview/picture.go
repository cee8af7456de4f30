package boardview

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/thumbnail"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// DrawToken draws a mark as a marble in the current theme, in the unit square about the origin.
func DrawToken(c paint.Canvas, mark board3d.Square) { art.DrawToken(c, theme.Current(), mark) }

// Picture returns a thumbnail of a position, which fills whatever size it is given.
func Picture(board board3d.Board) fyne.CanvasObject {
	scene := stillScene(board)
	return widgets.Drawing(func(c paint.Canvas, width, height float64) {
		thumbnail.Draw(c, &scene, board.Last(), width, height)
	})
}

// ShapePicture returns a picture of a whole empty board.
func ShapePicture(shape *board3d.Shape) fyne.CanvasObject {
	return Picture(board3d.NewBoard(shape, board3d.X))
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
	picture := widgets.Drawing(func(c paint.Canvas, width, height float64) {
		thumbnail.DrawWide(c, &scene, width, height)
	})
	picture.SetMinSize(fyne.NewSize(0, leastHeight))
	return picture
}
