package widgets

import (
	"image/color"
	"math"
	"regexp"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/web/fontfallback"
)

// Style is how a Text is set.
type Style struct {
	Size  float32
	Bold  bool
	Align fyne.TextAlign
	// Lines is the room that the text keeps, shrinking a little and then
	// trailing off to fit it. With 0 it takes as many lines as it needs, and
	// with Fitting as many as it is given room for.
	Lines  int
	Colour func(*theme.Palette) color.NRGBA // nil for the palette's ink
}

// Fitting is a Style's Lines for text that is placed by hand.
const Fitting = -1

// Accent is a Style's colour for what stands out.
func Accent(p *theme.Palette) color.NRGBA { return p.OnSoft }

// Muted is a Style's colour for lesser text.
func Muted(p *theme.Palette) color.NRGBA { return p.Muted }

// Warning is a Style's colour for trouble.
func Warning(p *theme.Palette) color.NRGBA { return p.Warning }

// Text is plain text that wraps to its width and never widens the window.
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

// Heading returns a bold line that begins a section.
func Heading(text string) *Text { return NewText(text, Style{Size: theme.Lead, Bold: true}) }

// Paragraph returns body text.
func Paragraph(text string) *Text { return NewText(text, Style{Size: theme.Body}) }

// Caption returns small, lesser text.
func Caption(text string) *Text { return NewText(text, Style{Size: theme.Small, Colour: Muted}) }

// Alert returns small text that tells of trouble, and is hidden if there is none.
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

// AccessibilityLabel returns the whole text.
func (t *Text) AccessibilityLabel() string { return t.text }

// AccessibilityRole says that this is text.
func (t *Text) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

func lineHeight(size float32) float32 { return float32(math.Round(float64(size) * 1.36)) }

// MinSize has no width, and the height that the text needs at its present width.
func (t *Text) MinSize() fyne.Size {
	lines := t.Style.Lines
	if lines == 0 {
		lines = len(t.wrap(t.Style.Size, t.Size().Width))
	}
	return fyne.NewSize(0, float32(max(0, lines))*lineHeight(t.Style.Size))
}

// CreateRenderer draws a canvas.Text for each line.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &Renderer{Widget: t}
	var parts []*canvas.Text
	r.Draw = func(room fyne.Size) {
		lines, size, _ := t.fit(room)
		colour := theme.Current().Ink
		if t.Style.Colour != nil {
			colour = t.Style.Colour(theme.Current())
		}
		for len(parts) < len(lines) {
			parts = append(parts, canvas.NewText("", colour))
		}
		r.Parts = r.Parts[:0]
		top := float32(math.Floor(float64(room.Height-float32(len(lines))*lineHeight(size)) / 2))
		for i, line := range lines {
			part := parts[i]
			part.Text, part.Color, part.TextSize, part.Alignment = line, colour, size, t.Style.Align
			part.TextStyle.Bold = t.Style.Bold
			Put(part, 0, top+float32(i)*lineHeight(size), room.Width, lineHeight(size))
			r.Parts = append(r.Parts, fontfallback.Legible(part))
		}
	}
	return r
}

// HeightIn returns how much of room the text would take.
func (t *Text) HeightIn(room fyne.Size) float32 {
	lines, size, _ := t.fit(room)
	return float32(len(lines)) * lineHeight(size)
}

// Clipped reports whether some of the text is not shown.
func (t *Text) Clipped() bool {
	_, _, cut := t.fit(t.Size())
	return cut || (t.text != "" && (t.Size().Width <= 0 || t.HeightIn(t.Size()) > t.Size().Height+1))
}

// fit returns the lines to draw, their size, and whether a word is broken or trails off.
func (t *Text) fit(room fyne.Size) (lines []string, size float32, cut bool) {
	const smallest = 11
	most := t.Style.Lines
	for size = t.Style.Size; ; size-- {
		if t.Style.Lines == Fitting {
			most = max(1, int(room.Height/lineHeight(size)))
		}
		last := size-1 < max(smallest, t.Style.Size*0.65)
		lines = t.wrap(size, room.Width)
		whole := len(strings.Fields(strings.Join(lines, " "))) == len(strings.Fields(t.text)) // no word is broken
		if most == 0 || (len(lines) <= most && (whole || last)) {
			return t.balance(lines, size, room.Width), size, !whole && most != 0
		}
		if last {
			break
		}
	}
	last, _ := t.split(strings.Join(lines[most-1:], " "), size, room.Width-size)
	return append(lines[:most-1], last+"…"), size, true
}

// balance evens out centred lines, so that the last is not a stray word.
func (t *Text) balance(lines []string, size, width float32) []string {
	for t.Style.Align == fyne.TextAlignCenter && len(lines) > 1 && width > 12*size {
		width *= 0.9
		narrower := t.wrap(size, width)
		if len(narrower) > len(lines) {
			break
		}
		lines = narrower
	}
	return lines
}

// number is the space before a number, at which a line does not break.
var number = regexp.MustCompile(`(\p{Ll}) ([0-9])`)

// breaksAt is false of a no-break space, which French and large numbers have.
func breaksAt(r rune) bool { return unicode.IsSpace(r) && r != '\u00A0' && r != '\u202F' }

func (t *Text) wrap(size, width float32) []string {
	if width <= 0 {
		return []string{t.text}
	}
	var lines []string
	for paragraph := range strings.SplitSeq(t.text, "\n") {
		if t.fits(paragraph, size, width) {
			lines = append(lines, paragraph)
			continue
		}
		line := ""
		for word := range strings.FieldsFuncSeq(number.ReplaceAllString(paragraph, "$1\x00$2"), breaksAt) {
			word = strings.ReplaceAll(word, "\x00", " ")
			if longer := strings.TrimPrefix(line+" "+word, " "); t.fits(longer, size, width) {
				line = longer
				continue
			}
			for line != "" || !t.fits(word, size, width) && word != "" {
				if line == "" {
					line, word = t.split(word, size, width)
				}
				lines, line = append(lines, line), ""
			}
			line = word
		}
		lines = append(lines, line)
	}
	return lines
}

// split cuts text after as many characters as fit, and at least one.
func (t *Text) split(text string, size, width float32) (head, rest string) {
	runes, end := []rune(text), 1
	for end < len(runes) && t.fits(string(runes[:end+1]), size, width) {
		end++
	}
	end = min(end, len(runes))
	return string(runes[:end]), string(runes[end:])
}

func (t *Text) fits(text string, size, width float32) bool {
	return fontfallback.Width(text, size, fyne.TextStyle{Bold: t.Style.Bold}) <= width
}
