package keyfile

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// decode turns text, however an editor saved it, into UTF-8 with plain spaces
// and line ends and nothing invisible.
func decode(data []byte) string {
	if from := encodingOf(data); from != nil {
		// These decoders replace what they cannot read; they do not fail.
		data, _ = from.NewDecoder().Bytes(data)
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case unicode.IsSpace(r):
			return ' '
		case r == '\x1a' || unicode.Is(unicode.Cf, r): // DOS's end of file; marks of byte order and direction
			return -1
		}
		return r
	}, lineEnds.Replace(width.Fold.String(string(data))))
}

// encodingOf returns nil for UTF-8.
func encodingOf(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xff\xfe") || (len(data) > 1 && data[0] != 0 && data[1] == 0):
		return xunicode.UTF16(xunicode.LittleEndian, xunicode.UseBOM)
	case starts("\xfe\xff") || starts("\x00"):
		return xunicode.UTF16(xunicode.BigEndian, xunicode.UseBOM)
	case !utf8.Valid(data) && !starts("\xef\xbb\xbf"):
		return charmap.Windows1252
	}
	return nil
}
