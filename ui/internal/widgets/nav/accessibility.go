package nav

import (
	"iter"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/accessibility"
)

// screenHolder hides the screen from Fyne's bridges to screen readers, which do not look inside
// a widget. They find only the Mirror, so nothing is read twice or from behind a dialog.
type screenHolder struct {
	widget.BaseWidget
	layers *fyne.Container
}

func newScreenHolder() *screenHolder {
	h := &screenHolder{layers: container.NewStack()}
	h.ExtendBaseWidget(h)
	return h
}

func (h *screenHolder) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(h.layers)
}
func (h *screenHolder) Holds() []fyne.CanvasObject { return []fyne.CanvasObject{h.layers} }

// InSight yields the visible objects of the top dialog, or of the screen if no dialog is open.
func (n *Navigator) InSight() iter.Seq[*accessibility.Node] {
	if top := n.canvas.Overlays().Top(); top != nil {
		return accessibility.Walk(top, fyne.Position{})
	}
	return accessibility.Walk(n.holder, n.canvas.Content().Position())
}

// Spoken lists what a screen reader should announce.
func (n *Navigator) Spoken() []accessibility.Part { return accessibility.Parts(n.InSight()) }

// FocusMoved scrolls the focused widget into view.
func (n *Navigator) FocusMoved() {
	focused, _ := n.canvas.Focused().(fyne.CanvasObject)
	accessibility.Reveal(n.InSight(), focused)
}
