package accessibility

import (
	"iter"
	"strings"

	"fyne.io/fyne/v2"
)

// Part is one thing that a screen reader announces.
type Part struct {
	*Node
	Label string
	Role  fyne.AccessibleRole
}

// Aimed is a part that is not to be pressed in its middle.
type Aimed interface {
	Aim() fyne.Position // within it
}

// Target returns where a screen reader is to tap the part, in the window.
func (p Part) Target() fyne.Position {
	if aimed, ok := p.Object.(Aimed); ok {
		return p.At.Add(aimed.Aim())
	}
	return p.Centre()
}

// Disabled reports whether the part is greyed.
func (p Part) Disabled() bool {
	widget, ok := p.Object.(fyne.Disableable)
	return ok && widget.Disabled()
}

// Parts lists the buttons, fields and text among nodes. Words on a button that
// its label lacks are added to that.
func Parts(nodes iter.Seq[*Node]) (parts []Part) {
	for node := range nodes {
		accessible, ok := node.Object.(fyne.Accessible)
		if !ok || accessible.AccessibilityRole() == fyne.AccessibleRoleContainer || accessible.AccessibilityLabel() == "" {
			continue
		}
		label, last := accessible.AccessibilityLabel(), len(parts)-1
		if last < 0 || !inside(node, parts[last].Node) {
			parts = append(parts, Part{node, label, accessible.AccessibilityRole()})
		} else if !strings.Contains(parts[last].Label, label) {
			parts[last].Label += ", " + label
		}
	}
	return parts
}

func inside(node, other *Node) bool {
	return node != nil && (node.Parent == other || inside(node.Parent, other))
}
