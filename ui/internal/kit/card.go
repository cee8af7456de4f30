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
	Top   float32 // room to leave above it
	Tall  bool    // take all the height, so that nothing moves as the body grows
	// Emblem stands before the title. It may be set only before the card is shown.
	Emblem fyne.CanvasObject

	title   *Text
	body    fyne.CanvasObject
	scroll  *container.Scroll
	buttons *fyne.Container
}

// gutter keeps the scroll bar clear of the body.
const gutter = 10

// NewCard returns a card of the usual width.
func NewCard(title string, body fyne.CanvasObject, buttons ...fyne.CanvasObject) *Card {
	c := &Card{
		Width: 480, title: NewText(title, Style{Size: 21, Bold: true, Lines: 1}),
		body: body, scroll: container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, gutter), body)), buttons: Row(buttons...),
	}
	c.ExtendBaseWidget(c)
	return c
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
	shade, paper := canvas.NewRectangle(ink.Thin(look.Black, 0.5)), &canvas.Rectangle{CornerRadius: 18}
	rule := &canvas.Rectangle{}
	parts, emblem := []fyne.CanvasObject{shade, paper, rule, c.title, c.scroll, c.buttons}, fyne.Size{}
	if c.Emblem != nil {
		parts, emblem = append(parts, c.Emblem), c.Emblem.MinSize().AddWidthHeight(2*Gap, Gap)
	}
	return &Renderer{Widget: c, Parts: parts, Draw: func(room fyne.Size) {
		palette := look.Current()
		paper.FillColor, paper.StrokeColor, paper.StrokeWidth = palette.Page, palette.Edge, 0
		if c.Modal || palette.Garden {
			paper.StrokeWidth = 1
		}
		SetVisible(shade, c.Modal)
		shade.Resize(room)

		margin, padding := float32(16), float32(20)
		if min(room.Width, room.Height) < 440 {
			margin, padding = 6, 12
		}
		width := min(c.Width, room.Width-2*margin)
		inner := width - 2*padding
		title := c.title.MinSize().Height
		head, foot := max(title, emblem.Height)+Gap, HeightAt(c.buttons, inner)
		if foot > 0 {
			foot += 2*padding - Gap
		}
		body := HeightAt(c.body, inner)
		top := margin
		if (room.Width-width)/2 < c.Top {
			top = max(top, c.Top)
		}
		most := room.Height - top - margin
		height := min(most, head+body+foot+2*padding)
		if c.Tall {
			height = min(most, 640)
		}
		x, y := float32(int(room.Width-width)/2), top+float32(int(most-height)/2)
		Put(paper, x, y, width, height)
		Put(c.title, x+padding+emblem.Width, y+padding+max(0, emblem.Height-Gap-title)/2, inner-emblem.Width, title)
		if c.Emblem != nil {
			Put(c.Emblem, x+padding, y+padding, c.Emblem.MinSize().Width, c.Emblem.MinSize().Height)
		}
		Put(c.scroll, x+padding, y+padding+head, inner+gutter, height-head-foot-2*padding)
		buttons := c.buttons.MinSize().Height
		Put(c.buttons, x+padding, y+height-padding-buttons, inner, buttons)
		rule.FillColor = palette.Edge
		SetVisible(rule, foot > 0)
		Put(rule, x+padding, y+height-padding-(foot+buttons)/2, inner, 1)
	}}
}
