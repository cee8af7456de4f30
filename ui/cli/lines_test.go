package cli

import (
	"bufio"
	"io"
	"strings"
	"testing"
	"testing/synctest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// savings are the encodings in which a list of positions may arrive.
var savings = map[string]encoding.Encoding{
	"UTF-8":             unicode.UTF8,
	"UTF-8 with a mark": unicode.UTF8BOM,
	"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	"unmarked UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"unmarked UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

func TestAListOfPositionsReadsTheSameHoweverSaved(t *testing.T) {
	const list = "1\n\n1 2 5\n1 5 9 3\n"
	args := strings.Fields("solve --board 3x3")
	want := call(t, list, args...)
	if strings.Count(want.out, "\n") != 4 || want.status != 0 {
		t.Fatalf("got %+v", want)
	}
	for name, saving := range savings {
		for _, ending := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
			text := strings.ReplaceAll(list, "\n", ending)
			for _, text := range []string{text, strings.TrimSuffix(text, ending)} {
				saved, _ := saving.NewEncoder().String(text)
				if got := call(t, saved, args...); got != want {
					t.Errorf("%q in %s: got %+v", text, name, got)
				}
			}
		}
	}
}

// If a line were not answered, every goroutine would be waiting, and synctest would fail the test.
func TestTheShortestLinesOnAPipeAreAnsweredAtOnce(t *testing.T) {
	for name, saving := range savings {
		for _, line := range []string{"\n", "1\n", "1\r", "1\r\n"} {
			synctest.Test(t, func(t *testing.T) {
				in, ask := io.Pipe()
				defer ask.Close()
				answers, out := io.Pipe()
				go Run(t.Context(), strings.Fields("move --board 3x3 --level easy"), Env{In: in, Out: out, Err: out})
				typed := saving.NewEncoder().Writer(ask)
				lines := bufio.NewScanner(answers)
				for range 2 {
					_, _ = io.WriteString(typed, line)
					if !lines.Scan() || len(lines.Text()) != 1 {
						t.Errorf("%q in %s: got %q", line, name, lines.Text())
					}
				}
			})
		}
	}
}
