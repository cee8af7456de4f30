package boardscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// toolbar is a row of five equally wide buttons on a panel. Fyne's widget.Toolbar shows no labels, and the gaps in
// its grid layout would clip a long label, such as German's "Abbrechen", on a phone that is held sideways.
type toolbar struct {
	root    *fyne.Container
	buttons [5]*widgets.Button
}

func newToolbar() *toolbar {
	t := &toolbar{}
	var objects []fyne.CanvasObject
	for i := range t.buttons {
		t.buttons[i] = widgets.New(&widgets.Button{Kind: widgets.Flat, Form: widgets.Tool})
		objects = append(objects, t.buttons[i])
	}
	row := widgets.Arrange(fyne.Size{}, t.layOut, objects...)
	t.root = container.NewStack(widgets.NewPanel(theme.Radius), row)
	return t
}

func (t *toolbar) layOut(size fyne.Size) {
	width := size.Width / float32(len(t.buttons))
	for i, button := range t.buttons {
		widgets.Put(button, float32(i)*width, 0, width, size.Height)
	}
}

// show gives each button its action, from left to right.
func (t *toolbar) show(actions ...Action) {
	for i, action := range actions {
		action.applyTo(t.buttons[i])
	}
}
