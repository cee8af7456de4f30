package foreign

import (
	"regexp"
	"strings"

	"tictactoe3d/board3d/fault"
)

// deepestNesting is ample for the programs that open a variation at every move.
const deepestNesting = 1000

var (
	sgfStart = regexp.MustCompile(`\(\s*;[\s;]*[A-Za-z]+\s*\[`)
	// sgfToken is a bracket, a semicolon, or a property's name and values.
	sgfToken = regexp.MustCompile(`(?s)^(?:[();]|([A-Za-z]+)\s*\[((?:[^\\\]]|\\.)*)\](?:\s*\[(?:[^\\\]]|\\.)*\])*)`)

	errCutShort = fault.New("sgf-short", nil)
)

// property is an SGF property with its first value.
type property struct {
	name, value string
	line        int
}

// mainLine returns the properties of the first game in text, less its side variations.
func mainLine(text string) ([]property, error) {
	var properties []property
	at, line, depth, onMainLine := 0, 1, 0, true
	advance := func(bytes int) {
		line += strings.Count(text[at:at+bytes], "\n")
		at += bytes
	}
	for advance(sgfStart.FindStringIndex(text)[0]); ; {
		advance(len(text[at:]) - len(strings.TrimLeft(text[at:], " \n")))
		token := sgfToken.FindStringSubmatch(text[at:])
		switch {
		case token == nil && !strings.Contains(text[at:], ")"):
			return nil, atLine(line, errCutShort)
		case token == nil:
			return nil, atLine(line, fault.New("sgf-property", fault.Facts{"Text": fault.Quoted(text[at:])}))
		case token[0] == "(":
			if depth++; depth > deepestNesting {
				return nil, atLine(line, fault.New("sgf-deep", fault.Facts{"Most": deepestNesting}))
			}
		case token[0] == ")":
			if depth, onMainLine = depth-1, false; depth == 0 {
				return properties, nil
			}
		case token[0] != ";" && onMainLine:
			properties = append(properties, property{propertyName(token[1]), strings.TrimSpace(token[2]), line})
		}
		advance(len(token[0]))
	}
}

// propertyName drops the small letters with which old files spell a name out: "SiZe" is SZ.
func propertyName(written string) string {
	if written == strings.ToLower(written) {
		return strings.ToUpper(written)
	}
	return strings.Map(func(r rune) rune {
		if r > 'Z' {
			return -1
		}
		return r
	}, written)
}
