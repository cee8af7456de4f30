// Package plaintext turns the bytes of a file into text.
package plaintext

import (
	"mime"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/net/html/charset"
)

var (
	asciiRuns = regexp.MustCompile(`[[:ascii:]]+|$`)
	lineEnds  = strings.NewReplacer(
		"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	)
)

// Decode turns text, however an editor saved it, into UTF-8 with plain spaces
// and line ends and nothing invisible between words.
func Decode(data []byte) string { return DecodeAs(data, "") }

// Known reports whether name is that of a character set, such as "Shift_JIS".
func Known(name string) bool {
	encoding, _ := charset.Lookup(name)
	return encoding != nil
}

// DecodeAs is [Decode] for text that declares its character set. A byte-order mark overrules
// the declaration, as it shows that an editor has saved the text again.
func DecodeAs(data []byte, declared string) string {
	contentType := mime.FormatMediaType("text/plain", map[string]string{"charset": declared})
	// The library reads only 1024 bytes, less a last non-ASCII character, and obeys
	// HTML tags in them. So it is shown the file with a space for each run of ASCII.
	from, _, _ := charset.DetermineEncoding(asciiRuns.ReplaceAll(data, []byte(" ")), contentType)
	data, _ = from.NewDecoder().Bytes(data)              // it replaces what it cannot read, and does not fail
	text := strings.ReplaceAll(string(data), "\x00", "") // first, as a NUL may stand between CR and LF
	var previous rune
	return strings.Map(func(r rune) rune {
		inWord := previous > unicode.MaxASCII && !unicode.IsSpace(previous) && !unicode.IsDigit(previous)
		previous = r
		switch {
		case inWord && isJoiner(r):
			return r
		case r == '\n':
			return r
		case unicode.IsSpace(r):
			return ' '
		case r == '\x1a' || unicode.Is(unicode.Cf, r): // DOS's end of file; marks of byte order and direction
			return -1
		}
		return r
	}, lineEnds.Replace(text))
}

// isJoiner reports whether r is an invisible part of an emoji or of a word, as in Persian.
func isJoiner(r rune) bool {
	isFlagTag := r >= '\U000E0020' && r <= '\U000E007F'
	return isFlagTag || unicode.Is(unicode.Join_Control, r)
}
