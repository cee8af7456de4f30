package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets/icon"
)

// Drawing returns a picture that draw paints again at each resize and refresh.
// Draw works in Fyne's units, whatever the screen's pixel density.
func Drawing(draw func(c paint.Canvas, width, height float64)) *canvas.Raster {
	raster := &canvas.Raster{}
	raster.Generator = func(pixelsAcross, pixelsDown int) image.Image {
		c := paint.New(max(1, pixelsAcross), max(1, pixelsDown))
		width := float64(raster.Size().Width)
		height := float64(raster.Size().Height)
		if width > 0 && height > 0 {
			scale := float64(pixelsAcross) / width
			draw(c.At(paint.Point{}, scale), width, height)
		}
		return c.Image
	}
	return raster
}

// Badge returns an icon on a disc, in the colours of one of the board's levels.
func Badge(symbol icon.Icon, level int) fyne.CanvasObject {
	const discScale, largestDisc, iconScale = 0.84, 80, 0.56
	return Drawing(func(c paint.Canvas, width, height float64) {
		tint := theme.Current().Levels[level]
		diameter := min(discScale*width, discScale*height, largestDisc)
		disc := c.At(paint.P(width/2, height/2), diameter)
		disc.Fill(tint.Face, paint.Circle(paint.Point{}, 0.5))
		symbol.Draw(disc.At(paint.Point{}, iconScale), tint.Deep)
	})
}
