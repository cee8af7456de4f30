package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Renderer is a fyne.WidgetRenderer made from one function. It suits a widget whose
// colours and layout are cheap enough to work out together.
type Renderer struct {
	Widget fyne.Widget
	Parts  []fyne.CanvasObject
	// Draw sets the positions, sizes and colours of the parts. It may change Parts.
	Draw func(size fyne.Size)
}

// Layout calls Draw with the new size.
func (r *Renderer) Layout(size fyne.Size) { r.Draw(size) }

// Refresh calls Draw and repaints every part.
func (r *Renderer) Refresh() {
	r.Draw(r.Widget.Size())
	for _, part := range r.Parts {
		part.Refresh()
	}
	canvas.Refresh(r.Widget)
}

// MinSize is zero. A widget that needs room overrides its own MinSize.
func (r *Renderer) MinSize() fyne.Size { return fyne.Size{} }

// Objects returns the parts.
func (r *Renderer) Objects() []fyne.CanvasObject { return r.Parts }

// Destroy has nothing to release.
func (r *Renderer) Destroy() {}
