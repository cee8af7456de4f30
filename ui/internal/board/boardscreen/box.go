package boardscreen

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/widgets"
)

// box is a rectangle. A layout starts with one that covers all its room, and cuts off a piece for each object.
type box struct{ x, y, width, height float32 }

func boxOf(size fyne.Size) box { return box{width: size.Width, height: size.Height} }

// place moves and resizes an object to fill the box.
func (b box) place(object fyne.CanvasObject) { widgets.Put(object, b.x, b.y, b.width, b.height) }

// inset returns the box without a margin on every side.
func (b box) inset(margin float32) box {
	return box{x: b.x + margin, y: b.y + margin, width: b.width - 2*margin, height: b.height - 2*margin}
}

// middle returns a band across the middle of the box, of at most the given height.
func (b box) middle(height float32) box {
	height = min(height, b.height)
	b.y += (b.height - height) / 2
	b.height = height
	return b
}

// cutTop removes a piece from the top of the box, and a gap after it. It returns the piece.
func (b *box) cutTop(height, gap float32) box {
	piece := box{x: b.x, y: b.y, width: b.width, height: height}
	b.y += height + gap
	b.height -= height + gap
	return piece
}

// cutBottom is like cutTop, for the bottom.
func (b *box) cutBottom(height, gap float32) box {
	b.height -= height + gap
	return box{x: b.x, y: b.y + b.height + gap, width: b.width, height: height}
}

// cutLeft is like cutTop, for the left side.
func (b *box) cutLeft(width, gap float32) box {
	piece := box{x: b.x, y: b.y, width: width, height: b.height}
	b.x += width + gap
	b.width -= width + gap
	return piece
}

// cutRight is like cutTop, for the right side.
func (b *box) cutRight(width, gap float32) box {
	b.width -= width + gap
	return box{x: b.x + b.width + gap, y: b.y, width: width, height: b.height}
}
