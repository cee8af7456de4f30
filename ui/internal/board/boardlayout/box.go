package boardlayout

import (
	"math"

	"fyne.io/fyne/v2"
)

// Box is a rectangle in a view.
type Box struct {
	At   fyne.Position // the top left corner
	Size fyne.Size
}

// Grown returns the box with a margin added on every side. A negative margin shrinks it.
func (b Box) Grown(margin float32) Box {
	return Box{
		At:   b.At.SubtractXY(margin, margin),
		Size: b.Size.AddWidthHeight(2*margin, 2*margin),
	}
}

// End returns the bottom right corner.
func (b Box) End() fyne.Position { return b.At.Add(b.Size) }

// Centre returns the middle.
func (b Box) Centre() fyne.Position { return b.At.AddXY(b.Size.Width/2, b.Size.Height/2) }

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }
