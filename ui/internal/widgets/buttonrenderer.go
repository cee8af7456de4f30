package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

const (
	iconSide         = 22
	buttonEdge       = 3   // keeps the text clear of the outline
	tallButtonHeight = 140 // a button this tall gets larger text
	hoverTint        = 0.08
)

// colours returns the colours of the button's background and of its text.
func (b *Button) colours(p *theme.Palette) (fill, text color.NRGBA) {
	fill, text = b.Kind.colours(p)
	if b.Disabled() {
		return paint.Thin(fill, 0.5), paint.Mix(p.Ink, p.Card, 0.6)
	}
	if b.Chosen {
		fill, text = Soft.colours(p)
	}
	switch {
	case !b.hovered:
		return fill, text
	case fill.A == 0:
		return paint.Thin(text, hoverTint), text
	}
	return paint.Mix(fill, text, hoverTint), text
}

func (k Kind) colours(p *theme.Palette) (fill, text color.NRGBA) {
	switch k {
	case Soft:
		return p.Soft, p.OnSoft
	case Primary:
		return p.Accent, p.OnAccent
	case Raised:
		return p.Card, p.Ink
	case Danger:
		return p.Card, p.Warning
	}
	return color.NRGBA{}, p.Ink
}

func (b *Button) textColour(p *theme.Palette) color.NRGBA {
	_, text := b.colours(p)
	return text
}

// lineWidth returns the width of the icon and the text, side by side.
func (b *Button) lineWidth() float32 {
	var width float32
	if b.Text != "" {
		width = fyne.MeasureText(b.Text, theme.Body, fyne.TextStyle{Bold: true}).Width + 1
	}
	if b.hasPicture() {
		width += iconSide + min(width, theme.Gap)
	}
	return width
}

// buttonRenderer draws a background, and on it either the button's Face or its picture and text.
type buttonRenderer struct {
	Renderer
	button     *Button
	background *canvas.Rectangle
	picture    fyne.CanvasObject
	text       *Text
	detail     *Text
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	r := &buttonRenderer{
		button:     b,
		background: &canvas.Rectangle{},
		picture:    b.Picture,
		text:       NewText("", Style{Lines: 1, Colour: b.textColour}),
		detail:     NewText("", Style{Size: theme.Small, Lines: 1}),
	}
	if r.picture == nil {
		r.picture = Drawing(b.drawIcon)
	}
	r.Renderer = Renderer{Widget: b, Draw: r.draw}
	return r
}

func (b *Button) drawIcon(c paint.Canvas, width, height float64) {
	square := c.At(paint.P(width/2, height/2), min(width, height))
	b.Icon.Draw(square, b.textColour(theme.Current()))
}

func (r *buttonRenderer) draw(size fyne.Size) {
	r.drawBackground(size)
	r.Parts = append(r.Parts[:0], r.background)
	if r.button.Face != nil {
		r.drawFace(size)
	} else {
		r.drawPictureAndText(size)
	}
}

func (r *buttonRenderer) drawBackground(size fyne.Size) {
	b, background := r.button, r.background
	palette := theme.Current()
	background.FillColor, _ = b.colours(palette)
	background.CornerRadius = theme.Radius
	if b.Form == Pill {
		background.CornerRadius = min(size.Height, size.Width)/2 - 1
	}
	softNeedsOutline := palette.Outlines || palette.Garden // the lawn shows through a page, and is as green
	switch {
	case b.focused:
		background.StrokeColor = palette.Focus
		background.StrokeWidth = 3
	case b.Chosen:
		background.StrokeColor = palette.Accent
		background.StrokeWidth = 2
	case b.Kind == Raised || b.Kind == Danger || (b.Kind == Soft && softNeedsOutline):
		background.StrokeColor = palette.Edge
		background.StrokeWidth = 1
	default:
		background.StrokeWidth = 0
	}
	background.Resize(size)
}

func (r *buttonRenderer) drawFace(size fyne.Size) {
	r.button.Face.Resize(size)
	r.Parts = append(r.Parts, r.button.Face)
	if !r.button.focused {
		return
	}
	// The Face may cover the background's focus ring, so the ring is drawn again on top.
	ring := &canvas.Rectangle{
		CornerRadius: r.background.CornerRadius,
		StrokeColor:  r.background.StrokeColor,
		StrokeWidth:  r.background.StrokeWidth,
	}
	ring.Resize(size)
	r.Parts = append(r.Parts, ring)
}

func (r *buttonRenderer) drawPictureAndText(size fyne.Size) {
	b := r.button
	r.styleText(size)
	r.layOut(size)
	if b.hasPicture() {
		r.Parts = append(r.Parts, r.picture)
	}
	if b.Text != "" {
		r.Parts = append(r.Parts, r.text)
	}
	b.detail = nil
	if b.Detail != "" {
		b.detail = r.detail
		r.Parts = append(r.Parts, r.detail)
	}
}

func (r *buttonRenderer) styleText(size fyne.Size) {
	b := r.button
	align := fyne.TextAlignCenter
	if b.Form == Strip || (b.Form == Pill && b.hasPicture()) {
		align = fyne.TextAlignLeading
	}

	r.text.text = b.Text
	r.text.Style.Align = align
	r.text.Style.Lines = 1
	r.text.Style.Bold = b.Form != Tool
	switch {
	case b.Form == Tool:
		r.text.Style.Size = theme.Small
	case size.Height >= tallButtonHeight:
		r.text.Style.Size = theme.Lead
	default:
		r.text.Style.Size = theme.Body
	}

	r.detail.text = b.Detail
	r.detail.Style.Align = align
	r.detail.Style.Lines = 1
	r.detail.Style.Colour = Muted
	if b.Kind == Primary || b.Chosen {
		r.detail.Style.Colour = b.textColour
	}
}

func (r *buttonRenderer) layOut(size fyne.Size) {
	b := r.button
	var textHeight, detailHeight float32
	if b.Text != "" {
		textHeight = lineHeight(r.text.Style.Size)
	}
	if b.Detail != "" {
		detailHeight = lineHeight(theme.Small)
	}

	left := float32(buttonEdge)
	if b.Form == Tool {
		left = 0 // a tool has no outline
	}
	width := size.Width - 2*left
	top := (size.Height - textHeight - detailHeight) / 2
	switch {
	case b.Form == Pill && b.hasPicture():
		left = r.placePillPicture(size)
		width = size.Width - left
	case b.Form == Strip:
		left = r.placeStripPicture(size)
		width = size.Width - left - theme.Gap
	case b.Form == Tile || b.Form == Tool:
		top = r.placeTilePicture(size, textHeight, detailHeight)
	}

	Put(r.text, left, top, width, textHeight)
	if r.text.Clipped() && b.Detail == "" && b.isSideBySide() {
		r.text.Style.Lines = 2
		r.text.Style.Size = theme.Small
		Put(r.text, left, 0, width, size.Height)
	}
	Put(r.detail, left, top+textHeight, width, detailHeight)
	if r.detail.Clipped() && b.Form == Strip && size.Height >= textHeight+2*detailHeight {
		top -= detailHeight / 2
		r.detail.Style.Lines = 2
		Put(r.text, left, top, width, textHeight)
		Put(r.detail, left, top+textHeight, width, 2*detailHeight)
	}
}

// placePillPicture centres the picture and the text together, and returns where the text starts.
func (r *buttonRenderer) placePillPicture(size fyne.Size) (textLeft float32) {
	x := max(buttonEdge, (size.Width-r.button.lineWidth())/2)
	Put(r.picture, x, (size.Height-iconSide)/2, iconSide, iconSide)
	return x + iconSide + theme.Gap
}

// placeStripPicture puts the picture, if any, at the left, and returns where the text starts.
func (r *buttonRenderer) placeStripPicture(size fyne.Size) (textLeft float32) {
	const indent, gap = 12, 10
	var x, side float32
	switch {
	case r.button.Picture != nil:
		x = theme.Gap
		side = size.Height - 2*theme.Gap
	case r.button.Icon != nil:
		x = indent
		side = iconSide
	default:
		return indent
	}
	Put(r.picture, x, (size.Height-side)/2, side, side)
	return x + side + min(side, gap)
}

// placeTilePicture centres the picture, if any, over the text, and returns the top of the text.
func (r *buttonRenderer) placeTilePicture(size fyne.Size, textHeight, detailHeight float32) (textTop float32) {
	const verticalMargins, horizontalMargins, largestSide = 18, 12, 104
	var side float32
	switch {
	case r.button.Picture != nil:
		side = min(size.Height-textHeight-detailHeight-verticalMargins, size.Width-horizontalMargins, largestSide)
	case r.button.Icon != nil:
		side = iconSide
	}
	gap := min(textHeight, 2+side/24) // it grows with the picture, and is 0 if there is no text
	textTop = (size.Height + side + gap - textHeight - detailHeight) / 2
	Put(r.picture, (size.Width-side)/2, textTop-gap-side, side, side)
	return textTop
}
