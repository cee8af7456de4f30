package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/theme"
)

// panel is a widget, not a bare rectangle, so that it follows a change of theme.
type panel struct {
	widget.BaseWidget
	radius float32
}

// NewPanel returns a rounded, outlined background in the theme's card colour.
func NewPanel(radius float32) fyne.CanvasObject {
	p := &panel{radius: radius}
	p.ExtendBaseWidget(p)
	return p
}

func (p *panel) CreateRenderer() fyne.WidgetRenderer {
	background := &canvas.Rectangle{CornerRadius: p.radius, StrokeWidth: 1}
	draw := func(size fyne.Size) {
		palette := theme.Current()
		background.FillColor = palette.Card
		background.StrokeColor = palette.Edge
		background.Resize(size)
	}
	return &Renderer{Widget: p, Parts: []fyne.CanvasObject{background}, Draw: draw}
}

// OnPanel puts an object on a panel, with padding round it.
func OnPanel(object fyne.CanvasObject) fyne.CanvasObject {
	const padding = 12
	padded := container.New(layout.NewCustomPaddedLayout(padding, padding, padding, padding), object)
	return container.NewStack(NewPanel(theme.Radius), padded)
}
