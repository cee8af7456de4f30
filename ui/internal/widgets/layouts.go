package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/theme"
)

// Arrange returns a container of a fixed minimum size, whose objects are placed by a function.
func Arrange(minSize fyne.Size, place func(size fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	placeAndMeasure := func(size fyne.Size) float32 {
		place(size)
		return minSize.Height
	}
	return container.New(&funcLayout{minSize: minSize, place: placeAndMeasure}, objects...)
}

// Flow is Arrange for objects whose height depends on their width. Place returns the height that they need.
func Flow(place func(size fyne.Size) float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&funcLayout{place: place}, objects...)
}

// funcLayout is a layout whose minimum height is what place last returned.
type funcLayout struct {
	minSize fyne.Size
	place   func(size fyne.Size) float32
}

func (l *funcLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) { l.minSize.Height = l.place(size) }
func (l *funcLayout) MinSize([]fyne.CanvasObject) fyne.Size        { return l.minSize }

// HeightAt resizes an object to a width, and returns the height that it then needs.
func HeightAt(object fyne.CanvasObject, width float32) float32 {
	size := fyne.NewSize(width, object.Size().Height)
	c, isContainer := object.(*fyne.Container)
	if isContainer && c.Size() == size && c.Layout != nil {
		// Resize would do nothing, but the container's contents may have changed.
		c.Layout.Layout(c.Objects, size)
	}
	object.Resize(size)
	return object.MinSize().Height
}

// Labelled puts a small heading above an object.
func Labelled(label string, object fyne.CanvasObject) *fyne.Container {
	const inset, headingHeight, objectTop = 2, 17, 23
	heading := NewText(label, Style{Size: theme.Small, Bold: true, Lines: 1, Colour: Muted})
	place := func(size fyne.Size) float32 {
		height := HeightAt(object, size.Width)
		headingWidth := fyne.MeasureText(label, theme.Small, fyne.TextStyle{Bold: true}).Width + 1
		Put(heading, inset, inset, headingWidth, headingHeight)
		Put(object, 0, objectTop, size.Width, max(height, size.Height-objectTop))
		return objectTop + height
	}
	return Flow(place, heading, object)
}

// Put moves and resizes an object. A negative width or height is taken as 0.
func Put(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(max(0, width), max(0, height)))
}

// SetVisible shows or hides an object. If nothing changes, it spares the refresh that Show and Hide can cause.
func SetVisible(object fyne.CanvasObject, visible bool) {
	if visible == object.Visible() {
		return
	}
	if visible {
		object.Show()
	} else {
		object.Hide()
	}
}
