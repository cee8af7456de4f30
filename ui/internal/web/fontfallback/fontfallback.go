//go:build !js

package fontfallback

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Width returns the width of a line of text as Legible draws it.
func Width(text string, size float32, style fyne.TextStyle) float32 {
	return fyne.MeasureText(text, size, style).Width
}

// Legible returns the object to show for a line that already has its position and size.
// Outside a browser that is the line itself.
func Legible(line *canvas.Text) fyne.CanvasObject {
	return line
}
