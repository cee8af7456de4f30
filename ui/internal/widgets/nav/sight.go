package nav

import (
	"iter"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/accessibility"
)

// stage holds the screen. It is a widget so that Fyne's bridges, which do not
// look into one, find the mirror alone, and nothing twice or behind a dialog.
type stage struct {
	widget.BaseWidget
	layers *fyne.Container
}

func newStage(layers *fyne.Container) *stage {
	s := &stage{layers: layers}
	s.ExtendBaseWidget(s)
	return s
}

func (s *stage) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.layers) }
func (s *stage) Holds() []fyne.CanvasObject          { return []fyne.CanvasObject{s.layers} }

// InSight walks the top dialog if there is one, or else the screen.
func (n *Navigator) InSight() iter.Seq[*accessibility.Node] {
	if top := n.canvas.Overlays().Top(); top != nil {
		return accessibility.Walk(top, fyne.Position{})
	}
	return accessibility.Walk(n.stage, n.canvas.Content().Position())
}

// Spoken lists what is in sight, for a screen reader.
func (n *Navigator) Spoken() []accessibility.Part { return accessibility.Parts(n.InSight()) }

// FocusMoved scrolls to what has the focus.
func (n *Navigator) FocusMoved() {
	focused, _ := n.canvas.Focused().(fyne.CanvasObject)
	accessibility.Reveal(n.InSight(), focused)
}
