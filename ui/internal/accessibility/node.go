package accessibility

import (
	"iter"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Holder is a widget that contains objects to be read out, tapped or dragged. Walk does not look inside any other
// widget, so neither a screen reader nor a finger in a browser can reach what that contains.
type Holder interface {
	// Holds returns the objects in drawing order.
	Holds() []fyne.CanvasObject
}

// Node is a visible object and its place in the window.
type Node struct {
	Object fyne.CanvasObject
	At     fyne.Position // the object's top left corner, in the window
	Parent *Node         // nil for the root
}

// Walk yields root and every visible object inside it, in drawing order, so the topmost comes last.
// Origin is the position of root's parent in the window.
func Walk(root fyne.CanvasObject, origin fyne.Position) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		walk(root, origin, nil, yield)
	}
}

// walk returns false as soon as yield does.
func walk(object fyne.CanvasObject, origin fyne.Position, parent *Node, yield func(*Node) bool) bool {
	if object == nil || !object.Visible() {
		return true
	}
	node := &Node{Object: object, At: origin.Add(object.Position()), Parent: parent}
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

// Find returns the node of an object, or nil if it is not among nodes.
func Find(nodes iter.Seq[*Node], object fyne.CanvasObject) *Node {
	for node := range nodes {
		if node.Object == object {
			return node
		}
	}
	return nil
}

// Centre returns the middle of the node's object, in the window.
func (n *Node) Centre() fyne.Position {
	size := n.Object.Size()
	return n.At.AddXY(size.Width/2, size.Height/2)
}

// ShowsAt reports whether the node covers a point in the window, and is not scrolled out of view there.
func (n *Node) ShowsAt(point fyne.Position) bool {
	local := point.Subtract(n.At)
	size := n.Object.Size()
	if local.X < 0 || local.Y < 0 || local.X >= size.Width || local.Y >= size.Height {
		return false
	}
	scroll := n.enclosingScroll()
	return scroll == nil || scroll.ShowsAt(point)
}

// enclosingScroll returns the node's nearest ancestor that is a container.Scroll, or nil.
func (n *Node) enclosingScroll() *Node {
	for ancestor := n.Parent; ancestor != nil; ancestor = ancestor.Parent {
		if _, ok := ancestor.Object.(*container.Scroll); ok {
			return ancestor
		}
	}
	return nil
}

func (n *Node) isInside(other *Node) bool {
	for ancestor := n.Parent; ancestor != nil; ancestor = ancestor.Parent {
		if ancestor == other {
			return true
		}
	}
	return false
}
