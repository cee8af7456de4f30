package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

const iconSide = 22

func (b *Button) colours(p *theme.Palette) (fill, text color.NRGBA) {
	fill = [...]color.NRGBA{Soft: p.Soft, Primary: p.Accent, Raised: p.Card, Danger: p.Card, Flat: {}}[b.Kind]
	text = [...]color.NRGBA{Soft: p.OnSoft, Primary: p.OnAccent, Raised: p.Ink, Danger: p.Warning, Flat: p.Ink}[b.Kind]
	switch {
	case b.Disabled():
		return paint.Thin(fill, 0.5), paint.Mix(p.Ink, p.Card, 0.6)
	case b.Chosen:
		fill, text = p.Soft, p.OnSoft
	}
	if b.hovered && fill.A == 0 {
		fill = paint.Thin(text, 0.08)
	} else if b.hovered {
		fill = paint.Mix(fill, text, 0.08)
	}
	return fill, text
}

// lineWidth is that of the icon and the text, side by side.
func (b *Button) lineWidth() float32 {
	var width float32
	if b.Text != "" {
		width = fyne.MeasureText(b.Text, theme.Body, fyne.TextStyle{Bold: true}).Width + 1
	}
	if b.Icon != nil || b.Picture != nil {
		width += iconSide + min(width, theme.Gap)
	}
	return width
}

// CreateRenderer draws the ground, and on it the Face or else the picture and the words.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	textColour := func(p *theme.Palette) color.NRGBA {
		_, text := b.colours(p)
		return text
	}
	ground, picture := &canvas.Rectangle{}, b.Picture
	text, detail := NewText("", Style{Lines: 1, Colour: textColour}), NewText("", Style{Size: theme.Small, Lines: 1})
	if picture == nil {
		picture = Drawing(func(c paint.Canvas, width, height float64) {
			b.Icon.Draw(c.At(paint.P(width/2, height/2), min(width, height)), textColour(theme.Current()))
		})
	}
	r := &Renderer{Widget: b}
	r.Draw = func(size fyne.Size) {
		b.drawGround(ground, size)
		if r.Parts = append(r.Parts[:0], ground); b.Face != nil {
			b.Face.Resize(size)
			if r.Parts = append(r.Parts, b.Face); b.focused { // the Face may cover the ground's ring
				ring := &canvas.Rectangle{CornerRadius: ground.CornerRadius, StrokeColor: ground.StrokeColor, StrokeWidth: ground.StrokeWidth}
				ring.Resize(size)
				r.Parts = append(r.Parts, ring)
			}
			return
		}
		if b.detail = nil; b.Detail != "" {
			b.detail = detail
		}
		text.text, detail.text = b.Text, b.Detail
		if detail.Style.Colour = Muted; b.Kind == Primary || b.Chosen {
			detail.Style.Colour = textColour
		}
		b.arrange(size, picture, text, detail)
		for i, shown := range []bool{b.Icon != nil || b.Picture != nil, b.Text != "", b.Detail != ""} {
			if shown {
				r.Parts = append(r.Parts, []fyne.CanvasObject{picture, text, detail}[i])
			}
		}
	}
	return r
}

func (b *Button) drawGround(ground *canvas.Rectangle, size fyne.Size) {
	palette := theme.Current()
	ground.FillColor, _ = b.colours(palette)
	ground.CornerRadius, ground.StrokeWidth = theme.Radius, 0
	if b.Form == Pill {
		ground.CornerRadius = min(size.Height, size.Width)/2 - 1
	}
	switch {
	case b.focused:
		ground.StrokeColor, ground.StrokeWidth = palette.Focus, 3
	case b.Chosen:
		ground.StrokeColor, ground.StrokeWidth = palette.Accent, 2
	case b.Kind == Raised || b.Kind == Danger || (b.Kind == Soft && palette.Outlines):
		ground.StrokeColor, ground.StrokeWidth = palette.Edge, 1
	}
	ground.Resize(size)
}

func (b *Button) arrange(size fyne.Size, picture fyne.CanvasObject, text, detail *Text) {
	text.Style.Size, text.Style.Bold, text.Style.Align = theme.Body, true, fyne.TextAlignCenter
	if b.Form == Tool {
		text.Style.Size, text.Style.Bold = theme.Small, false
	} else if size.Height >= 140 {
		text.Style.Size = theme.Lead
	}
	var line, second, side float32
	if b.Text != "" {
		line = lineHeight(text.Style.Size)
	}
	if b.Detail != "" {
		second = lineHeight(theme.Small)
	}
	if b.Icon != nil || b.Picture != nil {
		side = iconSide
	}
	left, top, width := float32(3), (size.Height-line-second)/2, size.Width-6
	if b.Form == Tool { // it has no outline to keep clear of
		left, width = 0, size.Width
	}
	switch b.Form {
	case Pill:
		if side > 0 {
			x := max(left, (size.Width-b.lineWidth())/2)
			Put(picture, x, (size.Height-side)/2, side, side)
			left, width, text.Style.Align = x+side+theme.Gap, size.Width-x-side-theme.Gap, fyne.TextAlignLeading
		}
	case Strip:
		if left = 12; b.Picture != nil {
			left, side = theme.Gap, size.Height-2*theme.Gap
		}
		Put(picture, left, (size.Height-side)/2, side, side)
		left += side + min(side, 10)
		width, text.Style.Align = size.Width-left-theme.Gap, fyne.TextAlignLeading
	default:
		if b.Picture != nil {
			side = min(size.Height-line-second-18, size.Width-12, 104)
		}
		gap := min(line, 2+side/24)
		top = (size.Height + side + gap - line - second) / 2
		Put(picture, (size.Width-side)/2, top-gap-side, side, side)
	}
	detail.Style.Align = text.Style.Align
	text.Style.Lines = 1
	if Put(text, left, top, width, line); text.Clipped() && b.Detail == "" && (b.Form == Pill || b.Form == Strip) {
		text.Style.Lines, text.Style.Size = 2, theme.Small
		Put(text, left, 0, width, size.Height)
	}
	Put(detail, left, top+line, width, second)
}
