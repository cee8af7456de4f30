package widgets

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/web/fontfallback"
)

// Style says how a Text is drawn.
type Style struct {
	Size  float32
	Bold  bool
	Align fyne.TextAlign
	// Lines is how many lines the text reserves. Text that needs more shrinks a little, and
	// then ends in an ellipsis. With 0 the text takes as many lines as it needs.
	Lines int
	// Colour picks the colour from the current palette. If it is nil, the palette's Ink is used.
	Colour func(*theme.Palette) color.NRGBA
}

// Fitting is a value of Style.Lines: the text takes as many lines as fit in the height that it is given.
const Fitting = -1

// Accent is a Style.Colour for text that stands out.
func Accent(p *theme.Palette) color.NRGBA { return p.OnSoft }

// Muted is a Style.Colour for less important text.
func Muted(p *theme.Palette) color.NRGBA { return p.Muted }

// Warning is a Style.Colour for text about a problem.
func Warning(p *theme.Palette) color.NRGBA { return p.Warning }

// Text is plain text that wraps to its width and never widens the window.
//
// Fyne's Label cannot shrink to fit, and breaks lines between "row" and "3", and sometimes at the
// no-break space before a French "?". In a browser it also lacks the fallback for other alphabets.
type Text struct {
	widget.BaseWidget
	Style Style
	text  string
}

// NewText returns text in a style.
func NewText(text string, style Style) *Text {
	t := &Text{Style: style, text: text}
	t.ExtendBaseWidget(t)
	return t
}

// Heading returns bold text that begins a section.
func Heading(text string) *Text { return NewText(text, Style{Size: theme.Lead, Bold: true}) }

// Paragraph returns body text.
func Paragraph(text string) *Text { return NewText(text, Style{Size: theme.Body}) }

// Caption returns small, muted text.
func Caption(text string) *Text { return NewText(text, Style{Size: theme.Small, Colour: Muted}) }

// Alert returns small text about a problem. It starts hidden if text is empty.
func Alert(text string) *Text {
	t := NewText(text, Style{Size: theme.Small, Colour: Warning})
	t.Hidden = text == ""
	return t
}

// SetText changes the text.
func (t *Text) SetText(text string) {
	if text != t.text {
		t.text = text
		t.Refresh()
	}
}

// AccessibilityLabel returns the whole text, even if it is drawn cut short.
func (t *Text) AccessibilityLabel() string { return t.text }

// AccessibilityRole says that this is text.
func (t *Text) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// MinSize has no width, and the height that the text needs at its present width.
func (t *Text) MinSize() fyne.Size {
	lines := t.Style.Lines
	switch lines {
	case Fitting:
		lines = 0
	case 0:
		lines = len(t.Style.font().wrap(t.text, t.Size().Width))
	}
	return fyne.NewSize(0, float32(lines)*lineHeight(t.Style.Size))
}

// HeightIn returns the height that the text would take if it were given room.
func (t *Text) HeightIn(room fyne.Size) float32 { return t.Style.fit(t.text, room).height() }

// Clipped reports whether some of the text is not shown, or a word is broken.
func (t *Text) Clipped() bool {
	if t.text == "" {
		return false
	}
	room := t.Size()
	block := t.Style.fit(t.text, room)
	return block.cut || room.Width <= 0 || block.height() > room.Height+1
}

func (t *Text) colour() color.NRGBA {
	if t.Style.Colour == nil {
		return theme.Current().Ink
	}
	return t.Style.Colour(theme.Current())
}

// CreateRenderer draws a canvas.Text for each line, and centres the lines vertically.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &Renderer{Widget: t}
	var pool []*canvas.Text // reused from one draw to the next
	r.Draw = func(room fyne.Size) {
		block := t.Style.fit(t.text, room)
		colour := t.colour()
		for len(pool) < len(block.lines) {
			pool = append(pool, canvas.NewText("", colour))
		}
		top := float32(math.Floor(float64(room.Height-block.height()) / 2))
		height := lineHeight(block.size)
		r.Parts = r.Parts[:0]
		for i, text := range block.lines {
			line := pool[i]
			line.Text = text
			line.Color = colour
			line.TextSize = block.size
			line.Alignment = t.Style.Align
			line.TextStyle.Bold = t.Style.Bold
			Put(line, 0, top+float32(i)*height, room.Width, height)
			r.Parts = append(r.Parts, fontfallback.Legible(line))
		}
	}
	return r
}
