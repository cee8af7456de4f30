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

// Card is a title, a body that scrolls if it must, and buttons that are always visible.
// It centres itself in the space that it is given. It is a page, or with Modal a dialog.
type Card struct {
	widget.BaseWidget
	Width           float32 // the maximum width
	Height          float32 // if not 0, a fixed height, so that nothing moves when the body changes
	Modal           bool    // dim what is behind, and put the buttons at the bottom if there is room
	Corner          float32 // the side of a square at the top left that the title must keep out of
	OnTappedOutside func()  // may be nil

	title       *Text
	titleButton *fyne.Container // empty, or one square button at the end of the title
	body        fyne.CanvasObject
	scroll      *container.Scroll
	buttons     *fyne.Container
	background  *canvas.Rectangle
}

const (
	defaultCardWidth = 440
	scrollBarRoom    = 10 // keeps the scroll bar clear of the body
	outlineRoom      = 2  // keeps the scroller from clipping outlines in the body

	// A window narrower or lower than smallWindow gets thin margins.
	smallWindow = 440
	// A window that is low but at least landscapeWidth wide is a phone on its side.
	// It has no height to spare, so a card there grows to landscapeCardWidth.
	landscapeWidth     = 560
	landscapeCardWidth = 640

	dialogTitleHeight = 32
	titleButtonWidth  = 110 // of each button that is beside the title
)

// NewCard returns a card of the default width.
func NewCard(title string, body fyne.CanvasObject, buttons ...fyne.CanvasObject) *Card {
	padding := layout.NewCustomPaddedLayout(outlineRoom, outlineRoom, outlineRoom, scrollBarRoom)
	c := &Card{
		Width:       defaultCardWidth,
		title:       NewText(title, Style{Size: theme.Title, Bold: true, Lines: 1}),
		titleButton: container.NewStack(),
		body:        body,
		scroll:      container.NewVScroll(container.New(padding, body)),
		buttons:     Grid(len(buttons), buttons...),
		background:  &canvas.Rectangle{CornerRadius: theme.Radius + theme.Gap, StrokeWidth: 1},
	}
	c.ExtendBaseWidget(c)
	return c
}

// SetWidth changes the maximum width.
func (c *Card) SetWidth(width float32) {
	c.Width = width
	c.Refresh()
}

// SetTitleButton puts a square button at the end of the title's line, or with nil takes it away.
func (c *Card) SetTitleButton(button *Button) {
	c.titleButton.Objects = nil
	if button != nil {
		c.titleButton.Objects = []fyne.CanvasObject{button}
	}
	c.Refresh()
}

// Tapped keeps a tap from reaching what is behind the card, and calls OnTappedOutside if it missed the card.
func (c *Card) Tapped(event *fyne.PointEvent) {
	at := event.Position.Subtract(c.background.Position())
	size := c.background.Size()
	outside := at.X < 0 || at.Y < 0 || at.X > size.Width || at.Y > size.Height
	if outside && c.OnTappedOutside != nil && Admit(c, "", event) {
		c.OnTappedOutside()
	}
}

// Holds lets a screen reader find the title, the body and the buttons.
func (c *Card) Holds() []fyne.CanvasObject {
	return []fyne.CanvasObject{c.title, c.titleButton, c.scroll, c.buttons}
}

// Reveal scrolls the body until part is visible. It does nothing if part is not in the body.
func (c *Card) Reveal(part fyne.CanvasObject) {
	accessibility.Reveal(accessibility.Walk(c, fyne.Position{}), part)
}

// Scroll moves the body by a fraction of its visible height.
func (c *Card) Scroll(fraction float32) {
	accessibility.ScrollTo(c.scroll, c.scroll.Offset.AddXY(0, fraction*c.scroll.Size().Height))
}

// CreateRenderer lays the card out again at each refresh, as its body may have changed.
func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	dimming := canvas.NewRectangle(paint.Thin(paint.RGB(0x0B0A1E), 0.5))
	draw := func(room fyne.Size) {
		SetVisible(dimming, c.Modal)
		dimming.Resize(room)
		c.colourBackground()
		c.layOut(room)
	}
	parts := []fyne.CanvasObject{dimming, c.background, c.title, c.titleButton, c.scroll, c.buttons}
	return &Renderer{Widget: c, Parts: parts, Draw: draw}
}

func (c *Card) colourBackground() {
	palette := theme.Current()
	c.background.FillColor = palette.Page
	c.background.StrokeColor = palette.Edge
	if palette.Garden && !c.Modal {
		c.background.FillColor = paint.Thin(palette.Page, 0.72) // the garden shows through
	}
	SetVisible(c.background, c.Modal || palette.Garden)
}

// cardMetrics are a card's measurements in a window of some size.
type cardMetrics struct {
	small   bool
	margin  float32 // outside the card
	padding float32 // inside it
	width   float32
	header  float32 // the height of the title's line
	footer  float32 // the height below the body, or 0 if the buttons are beside the title
}

func (c *Card) metrics(room fyne.Size) cardMetrics {
	m := cardMetrics{margin: theme.Margin, padding: 20, width: c.Width, header: theme.Finger}
	if min(room.Width, room.Height) < smallWindow {
		m.small = true
		m.margin = 4
		m.padding = 10
	}
	landscape := room.Height < smallWindow && room.Width >= landscapeWidth
	if landscape {
		m.width = max(m.width, landscapeCardWidth)
	}
	m.width = min(m.width, room.Width-2*m.margin)
	if c.Modal && !landscape {
		m.header = dialogTitleHeight
		if len(c.buttons.Objects) > 0 {
			m.footer = theme.Finger + theme.Gap + 4
		}
	}
	return m
}

func (c *Card) layOut(room fyne.Size) {
	m := c.metrics(room)
	bodyWidth := m.width - 2*m.padding
	aroundBody := m.header + theme.Gap + m.footer + 2*m.padding
	maxHeight := room.Height - 2*m.margin
	height := min(maxHeight, aroundBody+HeightAt(c.body, bodyWidth))
	if m.small && !c.Modal {
		height = maxHeight
	} else if c.Height > 0 {
		height = min(maxHeight, c.Height)
	}

	// The corner is at whole pixels, so that the outline is sharp.
	x := float32(int(room.Width-m.width) / 2)
	y := m.margin + float32(int(maxHeight-height)/2)
	Put(c.background, x, y, m.width, height)

	left := x + m.padding
	right := left + bodyWidth
	top := y + m.padding
	Put(c.scroll, left-outlineRoom, top+m.header+theme.Gap-outlineRoom,
		bodyWidth+outlineRoom+scrollBarRoom, height-aroundBody+2*outlineRoom)

	if m.footer > 0 {
		Put(c.buttons, left, y+height-m.padding-theme.Finger, bodyWidth, theme.Finger)
	} else {
		buttonsWidth := float32(len(c.buttons.Objects)) * titleButtonWidth
		right -= buttonsWidth
		Put(c.buttons, right, top, buttonsWidth, m.header)
	}
	if len(c.titleButton.Objects) > 0 {
		right -= theme.Finger
		Put(c.titleButton, right, top+(m.header-theme.Finger)/2, theme.Finger, theme.Finger)
	}
	if top < c.Corner {
		left = max(left, c.Corner)
	}
	Put(c.title, left+outlineRoom, top, right-left-theme.Gap, m.header)
}
