package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/look"
)

// Card is a title, a body that scrolls if it must, and buttons that stay in
// reach, centred in the room that it is given. It is a page, or with Modal a dialog.
type Card struct {
	widget.BaseWidget
	Width float32 // the widest that it grows
	Modal bool    // dim what lies behind
	Top   float32 // the side of the top left corner that it must leave clear
	Tall  bool    // take all the height, so that nothing moves as the body grows

	title   *Text
	body    fyne.CanvasObject
	scroll  *container.Scroll
	buttons *fyne.Container
}

const (
	gutter = 10 // keeps the scroll bar clear of the body
	hem    = 1  // keeps the last outline in the body from being clipped
)

// NewCard returns a card of the usual width.
func NewCard(title string, body fyne.CanvasObject, buttons ...fyne.CanvasObject) *Card {
	c := &Card{
		Width: 480, title: NewText(title, Style{Size: 21, Bold: true, Lines: 1}),
		body: body, scroll: container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, hem, 0, gutter), body)), buttons: Row(buttons...),
	}
	c.ExtendBaseWidget(c)
	return c
}

// SetWidth changes the widest that the card grows.
func (c *Card) SetWidth(width float32) {
	c.Width = width
	c.Refresh()
}

// Tapped keeps a tap from reaching what lies behind.
func (c *Card) Tapped(*fyne.PointEvent) {}

// Reveal scrolls the body until part, which may not be in it at all, is in view.
func (c *Card) Reveal(part fyne.CanvasObject) {
	driver := fyne.CurrentApp().Driver()
	top := driver.AbsolutePositionForObject(part).Y - driver.AbsolutePositionForObject(c.body).Y
	if !slices.Contains(c.buttons.Objects, part) {
		least := top + part.Size().Height - c.scroll.Size().Height
		c.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(max(c.scroll.Offset.Y, least), top))))
	}
}

// Scroll moves the body by a fraction of what is in view.
func (c *Card) Scroll(fraction float32) {
	most := c.body.Size().Height - c.scroll.Size().Height
	c.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(most, c.scroll.Offset.Y+fraction*c.scroll.Size().Height))))
}

// CreateRenderer lays the card out afresh at each refresh, as its body may have changed.
func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	shade, paper := canvas.NewRectangle(ink.Thin(look.Black, 0.5)), &canvas.Rectangle{CornerRadius: 18, StrokeWidth: 1}
	rule := &canvas.Rectangle{}
	parts := []fyne.CanvasObject{shade, paper, rule, c.title, c.scroll, c.buttons}
	return &Renderer{Widget: c, Parts: parts, Draw: func(room fyne.Size) {
		palette := look.Current()
		paper.FillColor, paper.StrokeColor, rule.FillColor = palette.Page, palette.Edge, palette.Edge
		SetVisible(paper, c.Modal || palette.Garden)
		SetVisible(shade, c.Modal)
		shade.Resize(room)
		c.layOut(room, paper, rule)
	}}
}
