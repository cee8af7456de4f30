package plaintext

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestEveryEncodingGivesTheSameValueOnTheSameLine(t *testing.T) {
	const board = "\r\nboard:\u00a03×3\r\n"
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
		text, _ = unicode.UTF16(order, mark).NewEncoder().String(text)
		return text
	}
	long := strings.Repeat("title ", 200)
	for name, text := range map[string]string{
		"UTF-8 in other scripts":       "Наша игра 上下 🎲" + board,
		"UTF-8 after 1024 bytes":       long + board,
		"UTF-8 with a mark and a flaw": "\uFEFFcaf\xe9" + board,
		"UTF-8 under an HTML tag":      "<meta charset=koi8-r>" + board,
		"Windows-1252":                 "caf\xe9\r\nboard:\xa03\xd73",
		"Windows-1252 after 1024":      long + "\r\nboard:\xa03\xd73",
		"Windows-1252 under a tag":     "<meta charset=utf-8>\r\nboard:\xa03\xd73",
		"UTF-16LE":                     utf16(unicode.LittleEndian, unicode.UseBOM, "上下"+board),
		"UTF-16BE":                     utf16(unicode.BigEndian, unicode.UseBOM, "上下"+board),
		"unmarked UTF-16LE":            utf16(unicode.LittleEndian, unicode.IgnoreBOM, "A: Наша игра"+board),
		"unmarked UTF-16BE":            utf16(unicode.BigEndian, unicode.IgnoreBOM, "café"+board),
	} {
		if lines := strings.Split(Decode([]byte(text)), "\n"); len(lines) < 2 || lines[1] != "board: 3×3" {
			t.Errorf("%s: %q", name, lines)
		}
	}
}

func TestUTF8WhoseOnlyNonASCIICharacterIsTheLast(t *testing.T) {
	if got := Decode([]byte("moves: 1\u00a0")); got != "moves: 1 " {
		t.Errorf("got %q", got)
	}
}
