// Package keyfile reads "key: value" lines as people type them.
package keyfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"tictactoe3d/board3d/fault"
)

// File is what a text holds.
type File struct {
	// Values maps each key, in lower case, to the rest of its line and to any lines
	// without a key that follow.
	Values map[string][]Line
	Notes  []Note
}

// Line is a piece of a value.
type Line struct {
	Number int
	Text   string
}

// Fault blames err on the line.
func (l Line) Fault(err error) error {
	return fault.Wrap("at-line", err, fault.Facts{"Line": l.Number})
}

// Note is text that is no part of any value: a title, a comment, or an unknown key's line.
type Note struct {
	Line
	Key      string // the last known key before it, if any
	SameLine bool   // it is a comment at the end of one of that key's lines
}

// Unknown returns the key, in lower case, and the value of a note that is an unknown key's line.
// For any other note the key is empty.
func (n Note) Unknown() (key, value string) {
	content, _ := cutAtAny(n.Text, commentSigns)
	return split(width.Fold.String(content))
}

const commentSigns = "#＃"

// Keys are the keys to look for.
type Keys struct {
	Plain []string
	// Verbatim keys take the rest of their line as it stands, even a "#".
	Verbatim []string
}

// Parse collects the values of keys, and everything else as notes. An unknown key that
// looks like a slip for a known one is an error. Even after an error, the File holds
// all that could be read.
func Parse(text string, keys Keys) (File, error) {
	p := parser{keys: keys, file: File{Values: map[string][]Line{}}}
	var first error
	for i, raw := range strings.Split(text, "\n") {
		line := Line{Number: i + 1, Text: strings.TrimRight(raw, " ")}
		if err := p.read(line); err != nil && first == nil {
			first = line.Fault(err)
		}
	}
	return p.file, first
}

type parser struct {
	keys    Keys
	file    File
	lastKey string // the last known key
	open    bool   // a line without a key would continue lastKey's value
	padded  bool   // the last plain key's line ended as a spreadsheet's row with empty cells does
}

func (p *parser) read(line Line) error {
	content, comment := cutAtAny(line.Text, commentSigns)
	key, value := split(width.Fold.String(content))
	switch {
	case p.file.Values[key] != nil:
		return fault.New("twice", fault.Facts{"Key": strconv.Quote(key), "Line": p.file.Values[key][0].Number})
	case slices.Contains(p.keys.Verbatim, key):
		p.file.Values[key] = []Line{{Number: line.Number, Text: p.verbatimValue(line.Text)}}
		p.lastKey, p.open = key, false
		return nil
	case slices.Contains(p.keys.Plain, key):
		p.lastKey, p.open = key, true
		p.padded = strings.HasSuffix(line.Text, ",") || strings.HasSuffix(line.Text, ";")
	case key != "":
		p.open = false
		p.addNote(line, false)
		return p.checkUnknown(key, value)
	case value == "" || p.lastKey == "":
		p.addNote(line, false)
		return nil
	case !p.open:
		return strayText(value)
	}
	p.file.Values[p.lastKey] = append(p.file.Values[p.lastKey], Line{Number: line.Number, Text: value})
	p.addNote(Line{Number: line.Number, Text: comment}, true)
	return nil
}

// verbatimValue returns what follows a line's key, less only what a spreadsheet has put round the line.
func (p *parser) verbatimValue(text string) string {
	if p.padded || strings.HasPrefix(text, `"`) {
		text = strings.TrimRight(text, ",;")
	}
	if strings.HasPrefix(text, `"`) {
		text = strings.ReplaceAll(strings.TrimSuffix(text, `"`), `""`, `"`)
	}
	_, rest := cutAtAny(text, ":=：＝")
	_, separatorSize := utf8.DecodeRuneInString(rest)
	return rest[separatorSize:]
}

// addNote leaves out a line with nothing to read, such as a spreadsheet's empty row.
func (p *parser) addNote(line Line, sameLine bool) {
	if strings.Trim(line.Text, trimmings) != "" {
		p.file.Notes = append(p.file.Notes, Note{Line: line, Key: p.lastKey, SameLine: sameLine})
	}
}

// checkUnknown refuses a key that is probably a known one, mistyped.
func (p *parser) checkUnknown(key, value string) error {
	if p.lastKey == "" && strings.Contains(value, " ") { // a title, such as "Won: 3 May"
		return nil
	}
	for _, known := range p.keys.Plain {
		if oneSlipApart(key, known) {
			return fault.New("slip", fault.Facts{"Text": strconv.Quote(key), "Key": strconv.Quote(known)})
		}
	}
	return nil
}

// cutAtAny cuts text just before the first of some characters.
func cutAtAny(text, characters string) (before, rest string) {
	if at := strings.IndexAny(text, characters); at >= 0 {
		return text[:at], text[at:]
	}
	return text, ""
}

// trimmings are what spreadsheets and word processors put round a key or a value.
const trimmings = ` "'“”‘’,;`

// split returns an empty key for a line that has none.
func split(text string) (key, value string) {
	text = strings.Trim(text, trimmings)
	at := strings.IndexAny(text, ":=")
	if at < 1 || !unicode.IsLetter([]rune(text[:at])[0]) {
		return "", text
	}
	return strings.ToLower(strings.Trim(text[:at], trimmings)), strings.Trim(text[at+1:], trimmings)
}

// oneSlipApart reports whether typed is key with one letter added, lost or changed, or
// with two swapped. Keys of under three letters are a slip away from too many words.
func oneSlipApart(typed, key string) bool {
	if len(key) < 3 {
		return false
	}
	for typed != "" && key != "" && typed[0] == key[0] {
		typed, key = typed[1:], key[1:]
	}
	for typed != "" && key != "" && typed[len(typed)-1] == key[len(key)-1] {
		typed, key = typed[:len(typed)-1], key[:len(key)-1]
	}
	swapped := len(typed) == 2 && len(key) == 2 && typed[0] == key[1] && typed[1] == key[0]
	return swapped || max(len(typed), len(key)) <= 1
}

// Read passes key's value, if the file has one, to use. The value must be one line long.
func (f File) Read(key string, use func(value string) error) error {
	lines := f.Values[key]
	if len(lines) > 1 && lines[0].Text == "" {
		lines = lines[1:]
	}
	if len(lines) == 0 {
		return nil
	}
	if err := use(lines[0].Text); err != nil {
		return lines[0].Fault(err)
	}
	if len(lines) > 1 {
		return lines[1].Fault(strayText(lines[1].Text))
	}
	return nil
}

// Text returns the first line of key's value, or "" if the file has none.
func (f File) Text(key string) string {
	if lines := f.Values[key]; lines != nil {
		return lines[0].Text
	}
	return ""
}

func strayText(text string) error {
	return fault.New("stray", fault.Facts{"Text": fault.Quoted(text)})
}
