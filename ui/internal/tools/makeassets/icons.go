package main

import (
	"image"

	"golang.org/x/image/draw"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

const iconPixels = 1024

// A home screen may cut an icon to a shape of its own. These are the shares of the side that the drawing can take
// without being cut.
const (
	wholeShare    = 1.0
	maskableShare = 0.76 // of a maskable icon on the web
	adaptiveShare = 0.58 // of an adaptive icon on Android
)

// drawIcons returns every icon, by the path of its file.
func drawIcons() map[string]*image.RGBA {
	const page = "../../web/site/page/"
	icon := drawAppIcon()
	return map[string]*image.RGBA{
		"icon.png":                 icon,
		"android/foreground.png":   fit(icon, iconPixels, adaptiveShare),
		"android/background.png":   background(icon, iconPixels),
		page + "icon-192.png":      fit(icon, 192, wholeShare),
		page + "icon-512.png":      fit(icon, 512, wholeShare),
		page + "icon-maskable.png": fit(icon, 512, maskableShare),
	}
}

// background returns a square filled with the colour of the icon's corner.
func background(icon image.Image, side int) *image.RGBA {
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(square, square.Rect, image.NewUniform(icon.At(0, 0)), image.Point{}, draw.Src)
	return square
}

// fit returns a square of the icon's background with the icon in the middle, scaled to a share of its side.
func fit(icon image.Image, side int, share float64) *image.RGBA {
	square := background(icon, side)
	margin := int(float64(side) * (1 - share) / 2)
	draw.CatmullRom.Scale(square, square.Rect.Inset(margin), icon, icon.Bounds(), draw.Src, nil)
	return square
}

// drawAppIcon draws three tinted levels with an X and an O on them. The icon is square and opaque, as iOS demands;
// each system rounds the corners in its own way.
func drawAppIcon() *image.RGBA {
	// The origin is in the middle, and the icon is one unit wide.
	c := paint.New(iconPixels, iconPixels).At(paint.P(iconPixels/2, iconPixels/2), iconPixels)
	c.Fill(paint.RGB(0xF6F3EC), paint.Box(-1, -1, 2, 2, 0))
	drawLevels(c)

	drawMarble(c.At(paint.P(-0.14, -0.23), 0.34), board3d.X)
	drawMarble(c.At(paint.P(0.17, 0.16), 0.34), board3d.O)
	return c.Image
}

// drawLevels draws three levels of nine tiles, the lowest first, as seen from above one corner.
func drawLevels(c paint.Canvas) {
	tints := []struct{ face, side uint32 }{{0xF7D08A, 0xC9962F}, {0x9FDBB2, 0x4E9E6A}, {0xA9CCF7, 0x5588CC}}
	for level, tint := range tints {
		centre := paint.P(0, 0.24-0.19*float64(level))
		for row := range 3 {
			for column := range 3 {
				tile := paint.Box(float64(column)-1.45, float64(row)-1.45, 0.9, 0.9, 0.16)
				tile = tile.Turned(0.125).Scaled(0.2, 0.085).Moved(centre)
				c.Fill(paint.RGB(tint.side), tile.Moved(paint.P(0, 0.018)))
				c.Fill(paint.RGB(tint.face), tile)
			}
		}
	}
}

// drawMarble draws a mark, one unit wide, and its shadow.
func drawMarble(c paint.Canvas, mark board3d.Square) {
	c.Blur(paint.Thin(theme.Black, 0.45), paint.P(0.1, 0.42), 0.56, 0.24)
	art.DrawToken(c, theme.Light.Palette(0), mark)
}
