//go:build !js

// Package fontfallback draws text in alphabets that the bundled font lacks. Fyne turns
// to the system's fonts for those, except in a browser.
package fontfallback

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Width returns that of a line, as Legible draws it.
func Width(text string, size float32, style fyne.TextStyle) float32 {
	return fyne.MeasureText(text, size, style).Width
}

// Legible returns what to show for a line that has been placed: here, the line itself.
func Legible(line *canvas.Text) fyne.CanvasObject { return line }
