package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/theme"
)

// Arrange returns a container whose objects are placed by a function.
func Arrange(least fyne.Size, place func(size fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&arrangement{least, func(size fyne.Size) float32 {
		place(size)
		return least.Height
	}}, objects...)
}

// Flow is Arrange for objects whose height depends on their width, which Fyne's
// own layouts learn only a frame later. Place returns the height that they need.
func Flow(place func(size fyne.Size) float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&arrangement{place: place}, objects...)
}

type arrangement struct {
	least fyne.Size
	place func(size fyne.Size) float32
}

func (a *arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) { a.least.Height = a.place(size) }
func (a *arrangement) MinSize([]fyne.CanvasObject) fyne.Size        { return a.least }

// HeightAt gives an object a width, and returns the height that it then needs.
func HeightAt(object fyne.CanvasObject, width float32) float32 {
	size := fyne.NewSize(width, object.Size().Height)
	if c, ok := object.(*fyne.Container); ok && c.Size() == size && c.Layout != nil {
		c.Layout.Layout(c.Objects, size) // what it holds may have changed
	}
	object.Resize(size)
	return object.MinSize().Height
}

// Grid shares objects out evenly among lines of at most so many, each line at the full width.
func Grid(across int, objects ...fyne.CanvasObject) *fyne.Container {
	return grid(func([]fyne.CanvasObject, float32) int { return across }, true, objects)
}

// Column stacks objects at its full width.
func Column(objects ...fyne.CanvasObject) *fyne.Container { return Grid(1, objects...) }

// Row sets objects side by side at equal widths, on more lines if they need them.
func Row(objects ...fyne.CanvasObject) *fyne.Container {
	return grid(func(shown []fyne.CanvasObject, width float32) int {
		var widest float32
		for _, object := range shown {
			widest = max(widest, object.MinSize().Width)
		}
		return int((width + theme.Gap) / (widest + theme.Gap))
	}, true, objects)
}

// Beside sets objects two to a line where there is room, and otherwise one above the other.
func Beside(objects ...fyne.CanvasObject) *fyne.Container {
	const leastWidth = 270
	return grid(func(_ []fyne.CanvasObject, width float32) int { return min(2, int(width/leastWidth)) }, false, objects)
}

// grid asks most how many fit on a line. With stretch, a line of fewer is as wide.
func grid(most func(shown []fyne.CanvasObject, width float32) int, stretch bool, objects []fyne.CanvasObject) *fyne.Container {
	var c *fyne.Container
	c = Flow(func(size fyne.Size) (y float32) {
		if c == nil || size.Width == 0 {
			return 0
		}
		shown := slices.DeleteFunc(slices.Clone(c.Objects), func(o fyne.CanvasObject) bool { return !o.Visible() })
		across := max(1, most(shown, size.Width))
		for lines := (len(shown) + across - 1) / across; lines > 0; lines-- {
			line := shown[:(len(shown)+lines-1)/lines]
			pitch, height := (size.Width+theme.Gap)/float32(across), float32(0)
			if stretch {
				pitch = (size.Width + theme.Gap) / float32(len(line))
			}
			for _, object := range line {
				height = max(height, HeightAt(object, pitch-theme.Gap))
			}
			for i, object := range line {
				Put(object, float32(i)*pitch, y, pitch-theme.Gap, height)
			}
			shown, y = shown[len(line):], y+height+theme.Gap
		}
		return max(0, y-theme.Gap)
	}, objects...)
	return c
}

// Labelled sets a small heading over an object.
func Labelled(label string, object fyne.CanvasObject) *fyne.Container {
	const above = 23
	heading := NewText(label, Style{Size: theme.Small, Bold: true, Lines: 1, Colour: Muted})
	return Flow(func(size fyne.Size) float32 {
		height := HeightAt(object, size.Width)
		Put(heading, 2, 2, fyne.MeasureText(label, theme.Small, fyne.TextStyle{Bold: true}).Width+1, 17)
		Put(object, 0, above, size.Width, max(height, size.Height-above))
		return above + height
	}, heading, object)
}
