package boardview

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/look"
)

// Picture is a thumbnail of a position, which fills whatever size it is given.
func Picture(board board3d.Board) fyne.CanvasObject {
	shape, sc := board.Shape(), newScene(&State{Board: board}, board3d.NoCell, board3d.NoCell, atRest)
	return canvas.NewRaster(func(width, height int) image.Image {
		c, palette := ink.New(max(1, width), max(1, height)), look.Current()
		w, h, side := float64(width), float64(height), float64(shape.Side())
		if shape.Levels() > 1 {
			cubeArt{newProjection(shape, homeCamera, w, h), c, &sc, palette}.draw()
			return c.Image
		}
		pitch := min(w, h) / side
		for cell := range board3d.Cell(shape.Cells()) {
			p, f := shape.Point(cell), &sc.faces[cell]
			square := c.At(ink.P(w/2+pitch*(float64(p.Column)+0.5-side/2), h/2+pitch*(float64(p.Row)+0.5-side/2)), pitch*0.92)
			square.Fill(f.fill(palette.Levels[0]), ink.Box(-0.5, -0.5, 1, 1, 0.15))
			drawMark(square, palette, f.mark, float64(f.growth)/steps, 0)
		}
		return c.Image
	})
}

// LinePicture shows one line of 3×3×3 in the three grids and in the cube.
func LinePicture(line board3d.Line) fyne.CanvasObject {
	shape := board3d.Cube()
	sc := scene{shape: shape, faces: make([]face, shape.Cells()), won: []board3d.Line{line}}
	for _, c := range line {
		sc.faces[c] = face{sprite: sprite{mark: board3d.X, growth: steps}, won: true}
	}
	picture := canvas.NewRaster(func(width, height int) image.Image {
		c, palette := ink.New(max(1, width), max(1, height)), look.Current()
		w, h := float64(width), float64(height)
		cubeWidth := min(h, w*0.27)
		pitch := min((w-cubeWidth)/10.5, h/3.4)
		for cell := range board3d.Cell(shape.Cells()) {
			p, f := shape.Point(cell), &sc.faces[cell]
			square := c.At(ink.P(pitch*(3.4*float64(p.Level)+float64(p.Column)+0.5), h/2+pitch*float64(p.Row-1)), pitch*0.92)
			square.Fill(f.fill(palette.Levels[p.Level]), ink.Box(-0.5, -0.5, 1, 1, 0.15))
			f.draw(square, palette)
		}
		view := newProjection(shape, homeCamera, cubeWidth, h)
		view.centre.X += w - cubeWidth
		cubeArt{view, c, &sc, palette}.draw()
		return c.Image
	})
	picture.SetMinSize(fyne.NewSize(0, 112))
	return picture
}
