package kit

import (
	"slices"

	"tictactoe3d/ui/internal/look"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Arrange returns a container whose objects are placed by a function.
func Arrange(least fyne.Size, place func(size fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(arrangement{least, place}, objects...)
}

type arrangement struct {
	least fyne.Size
	place func(size fyne.Size)
}

func (a arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) { a.place(size) }
func (a arrangement) MinSize([]fyne.CanvasObject) fyne.Size        { return a.least }

// HeightAt gives an object a width, and returns the height that it then needs.
// Wrapping text and rows know their height only once they know their width.
func HeightAt(object fyne.CanvasObject, width float32) float32 {
	object.Resize(fyne.NewSize(width, object.Size().Height))
	return object.MinSize().Height
}

func visible(objects []fyne.CanvasObject) []fyne.CanvasObject {
	return slices.DeleteFunc(slices.Clone(objects), func(o fyne.CanvasObject) bool { return !o.Visible() })
}

// Column stacks objects at its full width.
func Column(objects ...fyne.CanvasObject) *fyne.Container { return container.New(column{}, objects...) }

type column struct{}

func (column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var y float32
	for _, object := range visible(objects) {
		height := HeightAt(object, size.Width)
		Put(object, 0, y, size.Width, height)
		y += height + look.Gap
	}
}

func (column) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var height float32
	for _, object := range visible(objects) {
		height += object.MinSize().Height + look.Gap
	}
	return fyne.NewSize(0, max(0, height-look.Gap))
}

// Row sets objects side by side at equal widths, on more lines if they need them.
func Row(objects ...fyne.CanvasObject) *fyne.Container { return container.New(&row{}, objects...) }

type row struct{ width float32 }

const rowGap = 6

// lines shares the objects out evenly among as few lines as will hold them.
func (r *row) lines(objects []fyne.CanvasObject) [][]fyne.CanvasObject {
	if objects = visible(objects); len(objects) == 0 {
		return nil
	}
	var widest float32
	for _, object := range objects {
		widest = max(widest, object.MinSize().Width)
	}
	across := max(1, int((r.width+rowGap)/(widest+rowGap)))
	lines := (len(objects) + across - 1) / across
	return slices.Collect(slices.Chunk(objects, (len(objects)+lines-1)/lines))
}

func (r *row) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	r.width = size.Width
	var y float32
	for _, line := range r.lines(objects) {
		pitch := (size.Width + rowGap) / float32(len(line))
		var height float32
		for _, object := range line {
			height = max(height, HeightAt(object, pitch-rowGap))
		}
		for i, object := range line {
			Put(object, float32(i)*pitch, y, pitch-rowGap, height)
		}
		y += height + rowGap
	}
}

func (r *row) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var total float32
	for _, line := range r.lines(objects) {
		var height float32
		for _, object := range line {
			height = max(height, object.MinSize().Height)
		}
		total += height + rowGap
	}
	return fyne.NewSize(0, max(0, total-rowGap))
}

// Beside sets two objects side by side where there is room, and otherwise one above the other.
func Beside(first, second fyne.CanvasObject) *fyne.Container {
	return container.New(&beside{}, first, second)
}

type beside struct{ stacked bool }

func (b *beside) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const leastWidth = 540
	if b.stacked = size.Width < leastWidth; b.stacked {
		column{}.Layout(objects, size)
		return
	}
	width := size.Width/2 - look.Gap
	for i, object := range objects {
		Put(object, float32(i)*(width+2*look.Gap), 0, width, HeightAt(object, width))
	}
}

func (b *beside) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if b.stacked {
		return column{}.MinSize(objects)
	}
	return fyne.NewSize(0, max(objects[0].MinSize().Height, objects[1].MinSize().Height))
}

// Labelled sets a label to the left of an object where there is room, and otherwise above it.
func Labelled(label string, object fyne.CanvasObject) *fyne.Container {
	return container.New(&labelled{}, NewText(label, Style{Size: 13, Bold: true, Lines: 1, Colour: Muted}), object)
}

type labelled struct{ above float32 }

func (l *labelled) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const leastWidth, labelWidth = 480, 62
	left, height := float32(labelWidth), float32(look.Finger)
	if l.above = 0; size.Width < leastWidth {
		left, height, l.above = 0, 18, 20
	}
	Put(objects[0], 0, 0, labelWidth, height)
	Put(objects[1], left, l.above, size.Width-left, HeightAt(objects[1], size.Width-left))
}

func (l *labelled) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, l.above+objects[1].MinSize().Height)
}
