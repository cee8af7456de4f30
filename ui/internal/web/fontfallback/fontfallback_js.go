package fontfallback

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"sync"
	"syscall/js"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Width returns the width of a line of text as Legible draws it.
func Width(text string, size float32, style fyne.TextStyle) float32 {
	if !needsFallback(text) {
		return fyne.MeasureText(text, size, style).Width
	}
	setFont(size, style)
	return float32(context2D().Call("measureText", text).Get("width").Float())
}

// Legible returns the object to show for a line that already has its position and size.
// That is the line itself if the bundled font can draw it, and otherwise a picture of it that the browser draws.
func Legible(line *canvas.Text) fyne.CanvasObject {
	if !needsFallback(line.Text) || line.Size().Width <= 0 {
		return line
	}
	picture := canvas.NewRaster(func(width, height int) image.Image {
		return drawLine(line, max(1, width), max(1, height))
	})
	picture.Move(line.Position())
	picture.Resize(line.Size())
	return picture
}

// needsFallback reports whether text goes beyond Latin, Greek, Cyrillic and their punctuation.
func needsFallback(text string) bool {
	const (
		lastCyrillic       = 0x052F
		firstExtendedLatin = 0x1E00
		lastPunctuation    = 0x206F
	)
	return strings.ContainsFunc(text, func(r rune) bool {
		bundled := r <= lastCyrillic || (firstExtendedLatin <= r && r <= lastPunctuation)
		return !bundled
	})
}

// context2D returns the drawing context of an HTML canvas that is never shown.
var context2D = sync.OnceValue(func() js.Value {
	element := js.Global().Get("document").Call("createElement", "canvas")
	return element.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

func setFont(size float32, style fyne.TextStyle) {
	weight := "normal"
	if style.Bold {
		weight = "bold"
	}
	context2D().Set("font", fmt.Sprintf(`%s %gpx "Noto Sans", system-ui, sans-serif`, weight, size))
}

// drawLine has the browser draw a line of text in a picture of the given size in pixels.
func drawLine(line *canvas.Text, width, height int) image.Image {
	const baselineBelowMiddle = 0.38 // in ems
	scale := float32(width) / line.Size().Width
	left := indent(line) * scale
	baseline := float32(height)/2 + baselineBelowMiddle*line.TextSize*scale
	colour := color.NRGBAModel.Convert(line.Color).(color.NRGBA)

	// Setting a canvas's size clears it and resets its font, so that comes first.
	context := context2D()
	context.Get("canvas").Set("width", width)
	context.Get("canvas").Set("height", height)
	setFont(line.TextSize*scale, line.TextStyle)
	context.Set("fillStyle", fmt.Sprintf("#%02x%02x%02x%02x", colour.R, colour.G, colour.B, colour.A))
	context.Call("fillText", line.Text, left, baseline)

	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	js.CopyBytesToGo(picture.Pix, context.Call("getImageData", 0, 0, width, height).Get("data"))
	return picture
}

// indent returns how far the line's alignment moves its text from the left edge.
func indent(line *canvas.Text) float32 {
	spare := line.Size().Width - Width(line.Text, line.TextSize, line.TextStyle)
	switch line.Alignment {
	case fyne.TextAlignCenter:
		return spare / 2
	case fyne.TextAlignTrailing:
		return spare
	default:
		return 0
	}
}
