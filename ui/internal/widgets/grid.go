package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/theme"
)

// Grid shares objects out evenly among lines of up to across objects. Every line fills the width.
func Grid(across int, objects ...fyne.CanvasObject) *fyne.Container {
	columns := func([]fyne.CanvasObject, float32) int { return across }
	return container.New(&gridLayout{columns: columns, stretch: true}, objects...)
}

// Column stacks objects, each at the full width.
func Column(objects ...fyne.CanvasObject) *fyne.Container { return Grid(1, objects...) }

// Row puts objects side by side at equal widths, and wraps onto more lines if they do not fit.
func Row(objects ...fyne.CanvasObject) *fyne.Container {
	columns := func(visible []fyne.CanvasObject, width float32) int {
		var widest float32
		for _, object := range visible {
			widest = max(widest, object.MinSize().Width)
		}
		return int((width + theme.Gap) / (widest + theme.Gap))
	}
	return container.New(&gridLayout{columns: columns, stretch: true}, objects...)
}

// Beside puts objects in two columns if there is room, and otherwise in one.
func Beside(objects ...fyne.CanvasObject) *fyne.Container {
	const minColumnWidth = 270
	columns := func(_ []fyne.CanvasObject, width float32) int { return min(2, int(width/minColumnWidth)) }
	return container.New(&gridLayout{columns: columns}, objects...)
}

// gridLayout sets objects out in lines, each as tall as its tallest object.
//
// Fyne's box and grid layouts ask for an object's height before giving it its width, so
// wrapped text overlaps what follows it until the next layout. This one sets the width first.
type gridLayout struct {
	columns func(visible []fyne.CanvasObject, width float32) int // the most objects on one line
	stretch bool                                                 // a line with fewer still fills the width
	height  float32                                              // as of the last layout
}

func (g *gridLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, g.height) }

func (g *gridLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size.Width == 0 {
		g.height = 0
		return
	}
	var unplaced []fyne.CanvasObject
	for _, object := range objects {
		if object.Visible() {
			unplaced = append(unplaced, object)
		}
	}
	columns := max(1, g.columns(unplaced, size.Width))
	var y float32
	for linesLeft := divideRoundingUp(len(unplaced), columns); linesLeft > 0; linesLeft-- {
		count := divideRoundingUp(len(unplaced), linesLeft)
		slots := columns
		if g.stretch {
			slots = count
		}
		pitch := (size.Width + theme.Gap) / float32(slots)
		y += placeLine(unplaced[:count], y, pitch)
		y += theme.Gap
		unplaced = unplaced[count:]
	}
	g.height = max(0, y-theme.Gap)
}

// placeLine puts objects side by side, one every pitch, and returns the height of the line.
func placeLine(objects []fyne.CanvasObject, y, pitch float32) float32 {
	width := pitch - theme.Gap
	var height float32
	for _, object := range objects {
		height = max(height, HeightAt(object, width))
	}
	for i, object := range objects {
		Put(object, float32(i)*pitch, y, width, height)
	}
	return height
}

func divideRoundingUp(a, b int) int { return (a + b - 1) / b }
