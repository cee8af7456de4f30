package accessibility

import (
	"iter"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/text/lang"
)

// Part is one thing that a screen reader announces: a button, a field or some text.
type Part struct {
	*Node
	Label string
	Role  fyne.AccessibleRole
}

// Aimed is an object that a screen reader should tap somewhere other than in its middle.
type Aimed interface {
	// Aim returns the point to tap, from the object's top left corner.
	Aim() fyne.Position
}

// Target returns the point in the window at which a screen reader should tap the part.
func (p Part) Target() fyne.Position {
	if aimed, ok := p.Object.(Aimed); ok {
		return p.At.Add(aimed.Aim())
	}
	return p.Centre()
}

// Disabled reports whether the part is a widget that has been disabled.
func (p Part) Disabled() bool {
	widget, ok := p.Object.(fyne.Disableable)
	return ok && widget.Disabled()
}

// Selected reports whether the part is the square that the arrow keys have reached. A square never has Fyne's
// focus, and says in its label that it is selected.
func (p Part) Selected() bool {
	_, focusable := p.Object.(fyne.Focusable)
	return !focusable && slices.Contains(strings.Split(p.Label, ", "), lang.Text("face.selected"))
}

// Parts returns the parts among nodes, in the same order. Text inside another part, such as the words on a button, is
// not a part of its own: it is added to the outer part's label, unless that already contains it.
func Parts(nodes iter.Seq[*Node]) []Part {
	var parts []Part
	for node := range nodes {
		part, ok := partOf(node)
		if !ok {
			continue
		}
		if len(parts) == 0 || !node.isInside(parts[len(parts)-1].Node) {
			parts = append(parts, part)
			continue
		}
		outer := &parts[len(parts)-1]
		if !strings.Contains(outer.Label, part.Label) {
			outer.Label += ", " + part.Label
		}
	}
	return parts
}

// partOf returns false for a node that has nothing to announce.
func partOf(node *Node) (Part, bool) {
	accessible, ok := node.Object.(fyne.Accessible)
	if !ok || accessible.AccessibilityRole() == fyne.AccessibleRoleContainer {
		return Part{}, false
	}
	part := Part{Node: node, Label: accessible.AccessibilityLabel(), Role: accessible.AccessibilityRole()}
	return part, part.Label != ""
}
