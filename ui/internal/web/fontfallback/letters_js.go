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

// isForeign reports whether text goes beyond Latin, Greek, Cyrillic and their punctuation.
func isForeign(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r > 0x052F && (r < 0x1E00 || r > 0x206F) })
}

var pen = sync.OnceValue(func() js.Value {
	return js.Global().Get("document").Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

func setFont(size float32, style fyne.TextStyle) {
	weight := "normal"
	if style.Bold {
		weight = "bold"
	}
	pen().Set("font", fmt.Sprintf(`%s %gpx "Noto Sans", system-ui, sans-serif`, weight, size))
}

// Width returns that of a line, as Legible draws it.
func Width(text string, size float32, style fyne.TextStyle) float32 {
	if !isForeign(text) {
		return fyne.MeasureText(text, size, style).Width
	}
	setFont(size, style)
	return float32(pen().Call("measureText", text).Get("width").Float())
}

// Legible returns what to show for a line that has been placed: the line itself, or the browser's picture of it.
func Legible(line *canvas.Text) fyne.CanvasObject {
	if !isForeign(line.Text) || line.Size().Width <= 0 {
		return line
	}
	picture := canvas.NewRaster(func(width, height int) image.Image { return paint(line, max(1, width), max(1, height)) })
	picture.Move(line.Position())
	picture.Resize(line.Size())
	return picture
}

func paint(line *canvas.Text, width, height int) image.Image {
	p, scale, ink := pen(), float32(width)/line.Size().Width, color.NRGBAModel.Convert(line.Color).(color.NRGBA)
	spare := line.Size().Width - Width(line.Text, line.TextSize, line.TextStyle)
	left := map[fyne.TextAlign]float32{fyne.TextAlignCenter: spare / 2, fyne.TextAlignTrailing: spare}[line.Alignment]
	p.Get("canvas").Set("width", width)
	p.Get("canvas").Set("height", height)
	setFont(line.TextSize*scale, line.TextStyle)
	p.Set("fillStyle", fmt.Sprintf("#%02x%02x%02x%02x", ink.R, ink.G, ink.B, ink.A))
	const baseline = 0.38 // below the middle, in ems
	p.Call("fillText", line.Text, left*scale, float32(height)/2+baseline*line.TextSize*scale)
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	js.CopyBytesToGo(picture.Pix, p.Call("getImageData", 0, 0, width, height).Get("data"))
	return picture
}
