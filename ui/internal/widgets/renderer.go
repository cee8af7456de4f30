// Package widgets holds the small widgets and layouts that every screen is built from.
package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/ui/internal/paint"
)

// Renderer is a widget renderer made of one function, for widgets whose colours
// and geometry are cheap enough to work out together.
type Renderer struct {
	Widget fyne.Widget
	Parts  []fyne.CanvasObject
	// Draw gives the parts their places and their looks. It may change Parts.
	Draw func(size fyne.Size)
}

// Layout draws at the new size.
func (r *Renderer) Layout(size fyne.Size) { r.Draw(size) }

// Refresh draws again and repaints.
func (r *Renderer) Refresh() {
	r.Draw(r.Widget.Size())
	for _, part := range r.Parts {
		part.Refresh()
	}
	canvas.Refresh(r.Widget)
}

// MinSize is zero: a widget that needs room says so itself.
func (r *Renderer) MinSize() fyne.Size { return fyne.Size{} }

// Objects returns the parts.
func (r *Renderer) Objects() []fyne.CanvasObject { return r.Parts }

// Destroy has nothing to release.
func (r *Renderer) Destroy() {}

// Put moves and resizes an object.
func Put(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(max(0, width), max(0, height)))
}

// SetVisible shows or hides an object, and leaves it alone if it is so already.
func SetVisible(object fyne.CanvasObject, visible bool) {
	if visible && !object.Visible() {
		object.Show()
	} else if !visible && object.Visible() {
		object.Hide()
	}
}

// Drawing returns a picture that draw paints afresh at each size and refresh.
// It paints in Fyne's units, whatever the screen's density.
func Drawing(draw func(c paint.Canvas, width, height float64)) *canvas.Raster {
	var raster *canvas.Raster
	raster = canvas.NewRaster(func(width, height int) image.Image {
		c, size := paint.New(max(1, width), max(1, height)), raster.Size()
		if size.Width > 0 && size.Height > 0 {
			draw(c.At(paint.Point{}, float64(width)/float64(size.Width)), float64(size.Width), float64(size.Height))
		}
		return c.Image
	})
	return raster
}
