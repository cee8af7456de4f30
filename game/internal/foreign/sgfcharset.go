package foreign

import (
	"regexp"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game/internal/plaintext"
)

// sgfCharset finds the property CA before the record is decoded. The record cannot be parsed
// until then, as the second byte of a character may be that of "\" or "]".
var sgfCharset = regexp.MustCompile(`[;\]]\s*(?:C[a-z]*A[a-z]*|ca)\s*\[\s*([\w.:-]+)\s*\]`)

// decodeMainLine is [mainLine] for the bytes of a file, in the character set that they declare.
func decodeMainLine(data []byte) ([]property, error) {
	declared := ""
	if match := sgfCharset.FindSubmatch(data); match != nil {
		declared = string(match[1])
	}
	text := plaintext.DecodeAs(data, declared)
	if !IsSGF(text) {
		return nil, atLine(1, badCharset(declared))
	}
	properties, err := mainLine(text)
	if err != nil {
		return nil, err
	}
	charset := findProperty(properties, "CA")
	switch {
	case charset.value != "" && !plaintext.Known(charset.value):
		return nil, atLine(charset.line, badCharset(charset.value))
	case charset.value != declared: // what was found belongs to a comment, or to a later game
		return mainLine(plaintext.DecodeAs(data, charset.value))
	}
	return properties, nil
}

func badCharset(name string) error {
	return fault.New("sgf-property", fault.Facts{"Text": fault.Quoted("CA[" + name + "]")})
}
