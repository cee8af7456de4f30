// Package accessibility finds what a window shows, and presents it to screen readers.
package accessibility

import (
	"iter"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Holder is a widget with things inside it to be read out, tapped or dragged.
// What any other widget holds is out of a screen reader's reach, and of a finger's in a browser.
type Holder interface {
	Holds() []fyne.CanvasObject
}

// Node is an object and its place in the window.
type Node struct {
	Object fyne.CanvasObject
	At     fyne.Position
	Parent *Node
}

// Walk yields root and all that is visible in it, from the bottom up. Origin is where root's parent lies.
func Walk(root fyne.CanvasObject, origin fyne.Position) iter.Seq[*Node] {
	return func(yield func(*Node) bool) { walk(root, origin, nil, yield) }
}

func walk(object fyne.CanvasObject, origin fyne.Position, parent *Node, yield func(*Node) bool) bool {
	if object == nil || !object.Visible() {
		return true
	}
	node := &Node{object, origin.Add(object.Position()), parent}
	if !yield(node) {
		return false
	}
	for _, child := range children(object) {
		if !walk(child, node.At, node, yield) {
			return false
		}
	}
	return true
}

func children(object fyne.CanvasObject) []fyne.CanvasObject {
	switch o := object.(type) {
	case *fyne.Container:
		return o.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{o.Content}
	case Holder:
		return o.Holds()
	}
	return nil
}

// Centre returns the node's middle.
func (n *Node) Centre() fyne.Position {
	return n.At.AddXY(n.Object.Size().Width/2, n.Object.Size().Height/2)
}

// ShowsAt reports whether the node lies at a point, and is not scrolled out of view there.
func (n *Node) ShowsAt(point fyne.Position) bool {
	within, size := point.Subtract(n.At), n.Object.Size()
	if within.X < 0 || within.Y < 0 || within.X >= size.Width || within.Y >= size.Height {
		return false
	}
	scroller := n.scroller()
	return scroller == nil || scroller.ShowsAt(point)
}

// Find returns the node of an object, or nil.
func Find(nodes iter.Seq[*Node], object fyne.CanvasObject) *Node {
	for node := range nodes {
		if node.Object == object {
			return node
		}
	}
	return nil
}

// Reveal scrolls no further than it takes to bring an object into view, if it is among nodes.
func Reveal(nodes iter.Seq[*Node], object fyne.CanvasObject) {
	n := Find(nodes, object)
	if n == nil || n.scroller() == nil {
		return
	}
	scroller := n.scroller()
	scroll := scroller.Object.(*container.Scroll)
	corner := n.At.Subtract(scroller.At).Subtract(scroll.Content.Position())
	least := corner.Add(n.Object.Size()).Subtract(scroll.Size())
	ScrollTo(scroll, fyne.NewPos(min(max(scroll.Offset.X, least.X), corner.X), min(max(scroll.Offset.Y, least.Y), corner.Y)))
}

func (n *Node) scroller() *Node {
	for above := n.Parent; above != nil; above = above.Parent {
		if _, ok := above.Object.(*container.Scroll); ok {
			return above
		}
	}
	return nil
}

// ScrollTo goes as near to offset as the content allows.
func ScrollTo(scroll *container.Scroll, offset fyne.Position) {
	most := scroll.Content.Size().Subtract(scroll.Size())
	scroll.ScrollToOffset(fyne.NewPos(max(0, min(offset.X, most.Width)), max(0, min(offset.Y, most.Height))))
}
