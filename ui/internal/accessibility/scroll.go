package accessibility

import (
	"iter"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Reveal scrolls an object into view by the shortest distance. If the object is too big to fit, its top left corner
// is shown. Reveal does nothing if the object is not among nodes, or is not in a container.Scroll.
func Reveal(nodes iter.Seq[*Node], object fyne.CanvasObject) {
	node := Find(nodes, object)
	if node == nil {
		return
	}
	scrollNode := node.enclosingScroll()
	if scrollNode == nil {
		return
	}
	scroll := scrollNode.Object.(*container.Scroll)

	// The greatest offset that shows the object puts it at the top left of the view; the least, at the bottom right.
	greatest := node.At.Subtract(scrollNode.At).Subtract(scroll.Content.Position())
	least := greatest.Add(object.Size()).Subtract(scroll.Size())
	x := min(max(scroll.Offset.X, least.X), greatest.X)
	y := min(max(scroll.Offset.Y, least.Y), greatest.Y)
	ScrollTo(scroll, fyne.NewPos(x, y))
}

// ScrollTo scrolls as near to offset as the size of the content allows.
func ScrollTo(scroll *container.Scroll, offset fyne.Position) {
	overflow := scroll.Content.Size().Subtract(scroll.Size())
	x := max(0, min(offset.X, overflow.Width))
	y := max(0, min(offset.Y, overflow.Height))
	scroll.ScrollToOffset(fyne.NewPos(x, y))
}
