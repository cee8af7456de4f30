package widgets

import (
	"math"
	"regexp"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/web/fontfallback"
)

const (
	lineSpacing = 1.36 // a line's height, as a multiple of the text's size
	// Text shrinks to no less than minTextSize, nor to less than minTextScale of its style's size.
	minTextSize  = 11
	minTextScale = 0.65
)

func lineHeight(size float32) float32 { return float32(math.Round(float64(size) * lineSpacing)) }

// textBlock is text that has been broken into lines.
type textBlock struct {
	lines []string
	size  float32
	cut   bool // a word is broken, or the text ends in an ellipsis
}

func (b textBlock) height() float32 { return float32(len(b.lines)) * lineHeight(b.size) }

// fit breaks text into lines, at the largest size at which it fits the style's number of lines.
func (s Style) fit(text string, room fyne.Size) textBlock {
	smallest := max(minTextSize, s.Size*minTextScale)
	for f := s.font(); ; f.size-- {
		lines := f.wrap(text, room.Width)
		if s.Lines == 0 {
			return textBlock{lines: s.balance(f, text, lines, room.Width), size: f.size}
		}
		maxLines := s.Lines
		if s.Lines == Fitting {
			maxLines = max(1, int(room.Height/lineHeight(f.size)))
		}
		canShrink := f.size-1 >= smallest
		brokeWord := len(strings.Fields(strings.Join(lines, " "))) != len(strings.Fields(text))
		tooLong := len(lines) > maxLines
		if canShrink && (tooLong || brokeWord) {
			continue
		}
		if tooLong {
			return textBlock{lines: f.truncate(lines, maxLines, room.Width), size: f.size, cut: true}
		}
		return textBlock{lines: s.balance(f, text, lines, room.Width), size: f.size, cut: brokeWord}
	}
}

// balance evens out centred lines, so that the last is not a stray word.
// It narrows them for as long as that adds no line.
func (s Style) balance(f font, text string, lines []string, width float32) []string {
	const narrowestInEms = 12
	if s.Align != fyne.TextAlignCenter {
		return lines
	}
	for len(lines) > 1 && width > narrowestInEms*f.size {
		width *= 0.9
		narrower := f.wrap(text, width)
		if len(narrower) > len(lines) {
			break
		}
		lines = narrower
	}
	return lines
}

// font is what the width of a string depends on.
type font struct {
	size float32
	bold bool
}

func (s Style) font() font { return font{size: s.Size, bold: s.Bold} }

func (f font) fits(text string, width float32) bool {
	return fontfallback.Width(text, f.size, fyne.TextStyle{Bold: f.bold}) <= width
}

// wrap breaks text into lines no wider than width. Text that has no width yet is one line.
func (f font) wrap(text string, width float32) []string {
	if width <= 0 {
		return []string{text}
	}
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines = append(lines, f.wrapParagraph(paragraph, width)...)
	}
	return lines
}

func (f font) wrapParagraph(paragraph string, width float32) []string {
	if f.fits(paragraph, width) {
		return []string{paragraph}
	}
	var lines []string
	line := ""
	for _, word := range splitWords(paragraph) {
		longer := strings.TrimPrefix(line+" "+word, " ")
		if f.fits(longer, width) {
			line = longer
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		for word != "" && !f.fits(word, width) {
			head, rest := f.split(word, width)
			lines = append(lines, head)
			word = rest
		}
		line = word
	}
	return append(lines, line)
}

// truncate keeps maxLines lines, and ends the last with an ellipsis.
func (f font) truncate(lines []string, maxLines int, width float32) []string {
	rest := strings.Join(lines[maxLines-1:], " ")
	last, _ := f.split(rest, width-f.size) // an ellipsis is about one em wide
	return append(lines[:maxLines-1], last+"…")
}

// split cuts text after as many characters as fit, and at least one.
func (f font) split(text string, width float32) (head, rest string) {
	runes := []rune(text)
	end := min(1, len(runes))
	for end < len(runes) && f.fits(string(runes[:end+1]), width) {
		end++
	}
	return string(runes[:end]), string(runes[end:])
}

var spaceBeforeNumber = regexp.MustCompile(`(\p{Ll}) ([0-9])`)

// splitWords cuts a paragraph wherever a line may break. A number stays with the word before it, as in "row 3".
func splitWords(paragraph string) []string {
	const glue = "\x00" // stands for a space at which a line must not break
	glued := spaceBeforeNumber.ReplaceAllString(paragraph, "$1"+glue+"$2")
	words := strings.FieldsFunc(glued, isBreakingSpace)
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, glue, " ")
	}
	return words
}

// isBreakingSpace is false for the no-break spaces of French punctuation and of large numbers.
func isBreakingSpace(r rune) bool { return unicode.IsSpace(r) && r != '\u00A0' && r != '\u202F' }
