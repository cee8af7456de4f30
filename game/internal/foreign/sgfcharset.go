package foreign

import (
	"regexp"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game/internal/plaintext"
)

// sgfCharset finds the property CA before the record is decoded. The record cannot be parsed
// until then, as the second byte of a character may be that of "\" or "]".
var sgfCharset = regexp.MustCompile(`[;\]]\s*(?:C[a-z]*A[a-z]*|ca)\s*\[\s*([\w.:-]+)\s*\]`)

// sgfSwallowed matches the end of a value that has run on into the next property. That happens in
// the wrong character set, when a character takes in the "]" after it, or seems to end in "\".
var sgfSwallowed = regexp.MustCompile(`[^[:ascii:]](\\\])?[\s;()]*[A-Z]{1,2}\[[^\]]*$`)

var errWrongCharset = fault.New("sgf-encoding", nil)

// decodeMainLine is [mainLine] for the bytes of a file, in the character set that they declare.
func decodeMainLine(data []byte) ([]property, error) {
	declared := ""
	if match := sgfCharset.FindSubmatch(data); match != nil {
		declared = string(match[1])
	}
	properties, err := decodeMainLineAs(data, declared)
	if err != nil {
		return nil, err
	}
	charset := findProperty(properties, "CA")
	if charset.value != "" && !plaintext.Known(charset.value) {
		return nil, atLine(charset.line, fault.New("sgf-charset", fault.Facts{"Text": fault.Quoted(charset.value)}))
	}
	if charset.value != declared { // what was found belongs to a comment, or to a later game
		properties, err = decodeMainLineAs(data, charset.value)
	}
	return properties, err
}

func decodeMainLineAs(data []byte, charset string) ([]property, error) {
	text := plaintext.DecodeAs(data, charset)
	if !IsSGF(text) {
		return nil, atLine(1, errWrongCharset)
	}
	properties, err := mainLine(text)
	for _, p := range properties {
		if sgfSwallowed.MatchString(p.value) {
			return nil, atLine(p.line, errWrongCharset)
		}
	}
	return properties, err
}
