// Package keyfile reads "key: value" lines as people type them.
package keyfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tictactoe3d/board3d/fault"

	"golang.org/x/text/width"
)

// Line is a piece of a value, and where it stands.
type Line struct {
	Number int
	Text   string
}

// Fault blames err on the line.
func (l Line) Fault(err error) error {
	return fault.Wrap("at-line", err, fault.Facts{"Line": l.Number})
}

// File maps each key, in lower case, to its value: the rest of its line, and
// any lines that follow without a key.
type File map[string][]Line

// Parse collects the values of the given keys. It passes over blank lines,
// comments from "#", a title above the first key, and keys that it does not
// know, unless one looks like a slip for a key that it does. The File holds what
// could be read even if there is an error.
func Parse(whole string, keys []string) (File, error) {
	file, current := File{}, ""
	var first error
	for i, text := range strings.Split(width.Fold.String(whole), "\n") {
		text, _, _ = strings.Cut(text, "#")
		key, value := split(text)
		line := Line{i + 1, value}
		var err error
		switch {
		case key == "":
			if value != "" && current != "" {
				file[current] = append(file[current], line)
			} else if value != "" && len(file) > 0 {
				err = strayText(value)
			}
		case file[key] != nil:
			err = fault.New("twice", fault.Facts{"Key": strconv.Quote(key), "Line": file[key][0].Number})
		case slices.Contains(keys, key):
			file[key], current = []Line{line}, key
		default:
			current = ""
			title := len(file) == 0 && strings.Contains(value, " ") // such as "Won: 3 May"
			if meant := slices.IndexFunc(keys, func(k string) bool { return oneSlipApart(key, k) }); meant >= 0 && !title {
				err = fault.New("slip", fault.Facts{"Text": strconv.Quote(key), "Key": strconv.Quote(keys[meant])})
			}
		}
		if first == nil && err != nil {
			first = line.Fault(err)
		}
	}
	return file, first
}

// split returns an empty key for a line that has none.
func split(text string) (key, value string) {
	const trimmings = ` "'“”‘’,;`
	text = strings.Trim(text, trimmings)
	at := strings.IndexAny(text, ":=")
	if at < 1 || !unicode.IsLetter([]rune(text[:at])[0]) {
		return "", text
	}
	return strings.ToLower(strings.Trim(text[:at], trimmings)), strings.Trim(text[at+1:], trimmings)
}

// oneSlipApart reports whether typed is key with one letter added, lost or
// changed, or two swapped. Very short keys are a slip away from too much.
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
	lines := f[key]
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

func strayText(text string) error {
	return fault.New("stray", fault.Facts{"Text": fault.Quoted(text)})
}
