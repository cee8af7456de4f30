package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets/icon"
)

type panel struct {
	widget.BaseWidget
	radius float32
}

// NewPanel returns the ground of a card, which follows the theme.
func NewPanel(radius float32) fyne.CanvasObject {
	p := &panel{radius: radius}
	p.ExtendBaseWidget(p)
	return p
}

func (p *panel) CreateRenderer() fyne.WidgetRenderer {
	ground := &canvas.Rectangle{CornerRadius: p.radius, StrokeWidth: 1}
	return &Renderer{Widget: p, Parts: []fyne.CanvasObject{ground}, Draw: func(size fyne.Size) {
		ground.FillColor, ground.StrokeColor = theme.Current().Card, theme.Current().Edge
		ground.Resize(size)
	}}
}

// OnPanel sets an object on a card of its own.
func OnPanel(object fyne.CanvasObject) fyne.CanvasObject {
	const padding = 12
	return container.NewStack(NewPanel(theme.Radius), container.New(layout.NewCustomPaddedLayout(padding, padding, padding, padding), object))
}

// Badge returns an icon on a disc, in the colours of one of the levels.
func Badge(symbol icon.Icon, level int) fyne.CanvasObject {
	return Drawing(func(c paint.Canvas, width, height float64) {
		tint := theme.Current().Levels[level]
		c = c.At(paint.P(width/2, height/2), min(0.84*width, 0.84*height, 80))
		c.Fill(tint.Face, paint.Circle(paint.Point{}, 0.5))
		symbol.Draw(c.At(paint.Point{}, 0.56), tint.Deep)
	})
}
