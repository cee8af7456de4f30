package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/accessibility"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// Card is a title, a body that scrolls if it must, and buttons that stay in
// reach, centred in the room that it is given. It is a page, or with Modal a dialog.
type Card struct {
	widget.BaseWidget
	Width           float32 // the widest that it grows
	Height          float32 // if not 0, what it takes whatever its body needs, so that nothing moves
	Modal           bool    // dim what lies behind, and put the buttons at the foot where there is height
	Corner          float32 // the side of the top left corner that it must leave clear
	OnTappedOutside func()  // may be nil

	title   *Text
	body    fyne.CanvasObject
	scroll  *container.Scroll
	buttons *fyne.Container
	paper   *canvas.Rectangle
}

const (
	gutter    = 10  // keeps the scroll bar clear of the body
	hem       = 2   // keeps the outlines in the body from being clipped
	smallRoom = 440 // a room narrower or lower than this gets thin margins
)

// NewCard returns a card of the usual width.
func NewCard(title string, body fyne.CanvasObject, buttons ...fyne.CanvasObject) *Card {
	c := &Card{
		paper: &canvas.Rectangle{CornerRadius: theme.Radius + theme.Gap, StrokeWidth: 1},
		Width: 440, title: NewText(title, Style{Size: theme.Title, Bold: true, Lines: 1}),
		body: body, scroll: container.NewVScroll(container.New(layout.NewCustomPaddedLayout(hem, hem, hem, gutter), body)), buttons: Grid(len(buttons), buttons...),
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
func (c *Card) Tapped(event *fyne.PointEvent) {
	at, size := event.Position.Subtract(c.paper.Position()), c.paper.Size()
	if outside := at.X < 0 || at.Y < 0 || at.X > size.Width || at.Y > size.Height; outside && c.OnTappedOutside != nil && Admit(c, "", event) {
		c.OnTappedOutside()
	}
}

// Holds returns the title, the body and the buttons.
func (c *Card) Holds() []fyne.CanvasObject { return []fyne.CanvasObject{c.title, c.scroll, c.buttons} }

// Reveal scrolls the body until part, which may not be in it at all, is in view.
func (c *Card) Reveal(part fyne.CanvasObject) {
	accessibility.Reveal(accessibility.Walk(c, fyne.Position{}), part)
}

// Scroll moves the body by a fraction of what is in view.
func (c *Card) Scroll(fraction float32) {
	accessibility.ScrollTo(c.scroll, c.scroll.Offset.AddXY(0, fraction*c.scroll.Size().Height))
}

// CreateRenderer lays the card out afresh at each refresh, as its body may have changed.
func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	shade, paper := &canvas.Rectangle{}, c.paper
	return &Renderer{Widget: c, Parts: []fyne.CanvasObject{shade, paper, c.title, c.scroll, c.buttons}, Draw: func(room fyne.Size) {
		palette := theme.Current()
		shade.FillColor, paper.FillColor, paper.StrokeColor = paint.Thin(paint.RGB(0x0B0A1E), 0.5), palette.Page, palette.Edge
		if palette.Garden && !c.Modal {
			paper.FillColor = paint.Thin(palette.Page, 0.72) // the garden shows through
		}
		SetVisible(paper, c.Modal || palette.Garden)
		SetVisible(shade, c.Modal)
		shade.Resize(room)
		c.layOut(room, paper)
	}}
}

func (c *Card) layOut(room fyne.Size, paper fyne.CanvasObject) {
	margin, padding := float32(theme.Margin), float32(20)
	if min(room.Width, room.Height) < smallRoom {
		margin, padding = 4, 10
	}
	// A phone on its side has no height to spare, so a card takes its width.
	sideways, width := room.Height < smallRoom && room.Width >= 560, c.Width
	if sideways {
		width = max(width, 640)
	}
	width = min(width, room.Width-2*margin)
	x, inner, count := float32(int(room.Width-width)/2), width-2*padding, float32(len(c.buttons.Objects))

	head, foot := float32(theme.Finger), float32(0)
	if c.Modal && !sideways {
		head, foot = 32, min(count, 1)*(theme.Finger+theme.Gap+4)
	}
	most, frame := room.Height-2*margin, head+theme.Gap+foot+2*padding
	height := min(most, frame+HeightAt(c.body, inner))
	if !c.Modal && min(room.Width, room.Height) < smallRoom {
		height = most
	} else if c.Height > 0 {
		height = min(most, c.Height)
	}
	y := margin + float32(int(most-height)/2)
	Put(paper, x, y, width, height)
	Put(c.scroll, x+padding-hem, y+padding+head+theme.Gap-hem, inner+hem+gutter, height-frame+2*hem)

	left, right := x+padding, x+padding+inner
	if foot > 0 {
		Put(c.buttons, left, y+height-padding-theme.Finger, inner, theme.Finger)
	} else {
		right -= count * 110
		Put(c.buttons, right, y+padding, count*110, head)
	}
	if y+padding < c.Corner {
		left = max(left, c.Corner)
	}
	Put(c.title, left+2, y+padding, right-left-theme.Gap, head)
}
