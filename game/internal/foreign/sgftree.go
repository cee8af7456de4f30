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
)

// property is an SGF property with its first value.
type property struct {
	name, value string
	line        int
}

// scanner moves through a text, and keeps count of its lines.
type scanner struct {
	rest string
	line int
}

func (s *scanner) advance(bytes int) {
	s.line += strings.Count(s.rest[:bytes], "\n")
	s.rest = s.rest[bytes:]
}

func (s *scanner) skipSpace() {
	s.advance(len(s.rest) - len(strings.TrimLeft(s.rest, " \n")))
}

// unreadable says why the rest of the text does not begin with a token.
func (s *scanner) unreadable() error {
	if !strings.Contains(s.rest, ")") {
		return atLine(s.line, fault.New("sgf-short", nil))
	}
	return atLine(s.line, fault.New("sgf-property", fault.Facts{"Text": fault.Quoted(s.rest)}))
}

// mainLine returns the properties of the first game in text, less its side variations.
func mainLine(text string) ([]property, error) {
	s := scanner{rest: text, line: 1}
	s.advance(sgfStart.FindStringIndex(text)[0])

	var properties []property
	depth := 0
	onMainLine := true // it takes the first branch of every fork, so it ends at the first ")"
	for {
		s.skipSpace()
		token := sgfToken.FindStringSubmatch(s.rest)
		if token == nil {
			return nil, s.unreadable()
		}
		switch token[0] {
		case "(":
			depth++
			if depth > deepestNesting {
				return nil, atLine(s.line, fault.New("sgf-deep", fault.Facts{"Most": deepestNesting}))
			}
		case ")":
			depth--
			onMainLine = false
			if depth == 0 {
				return properties, nil
			}
		case ";": // which node a property belongs to does not matter
		default:
			if onMainLine {
				p := property{name: propertyName(token[1]), value: strings.TrimSpace(token[2]), line: s.line}
				properties = append(properties, p)
			}
		}
		s.advance(len(token[0]))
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
