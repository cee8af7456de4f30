package game

import (
	"errors"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const sampleWritten = "format: 1\nboard: 3x3x3\nwin: 3\nx: human\no: cpu hard\nfirst: x\nmoves: 14 1 2 26 5 8 23\n"

// variants returns the frozen sample as people and editors might save it.
func variants(t testing.TB) map[string]string {
	data, err := os.ReadFile("testdata/format-1.ttt")
	if err != nil {
		t.Fatal(err)
	}
	clean := string(data)
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, mark).NewEncoder().String(swap("\n", "\r\n", "3x3x3", "3×3×3"))
		return text
	}
	return map[string]string{
		"clean": clean, "byte-order mark": "\uFEFF" + sampleWritten, "no last line end": strings.TrimSpace(clean),
		"Notepad": utf16(unicode.LittleEndian, unicode.UseBOM), "big-endian": utf16(unicode.BigEndian, unicode.UseBOM),
		"unmarked UTF-16": utf16(unicode.LittleEndian, unicode.IgnoreBOM), "Windows-1252": swap("3x3x3", "3\xd73\xd73", " ", "\xa0"),
		"CRLF": swap("\n", "\r\n"), "CR": swap("\n", "\r"), "capitals": strings.ToUpper(clean), "times": swap("3x3x3", "3 × 3 × 3"),
		"blank lines": swap("\n", "\n \n\n"), "title": "Our game\nSunday: after lunch\n" + clean, "no-break": swap(" ", "\u00a0"),
		"commas": swap("14 1 2 26", "14,1; 2\t26"), "wrapped": swap(" 2 26 ", ",\n2 26 # forced\n\n  "), "equals": swap(": ", " = "),
		"title like a key": "Won: 3 May\n" + clean,
		"any order":        "moves:\n14 1 2\n26 5 8 23\no: CPU\nnote: a good one\nboard: 3x3x3",
	}
}

func TestEveryVariantReadsTheSame(t *testing.T) {
	for name, text := range variants(t) {
		if r, err := Parse([]byte(text)); err != nil || r.String() != sampleWritten {
			t.Errorf("%s: %+v, %v", name, r, err)
		}
	}
}

func TestBadFilesGiveTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                                     `no "board:"`,
		"board: 3x3":                                           `no "moves:"`,
		"board: 3x3\r\nmoves: 1 2\r\n3 2":                      "line 3: move 4: square 2 is taken",
		"board: 3x3\nmoves: 1 4 2 5 3 6":                       "line 2: move 6: the game is over",
		"moves: 1\n\nboard: 30x30":                             "line 3: a flat board's side must be from 3 to 20",
		"board: 3x3\nwin: 4\nmoves:":                           "line 2: the line length",
		"board: 3x3\no: cpu genius\nmoves:":                    `line 2: "genius" is not a level`,
		"board: 3x3\nfirst: me\nmoves:":                        "line 2: expected x or o",
		"board: 3x3\nfrist: o\nmoves:":                         `line 2: "frist" is not a key: did you mean "first"?`,
		"board: 3x3\nmoves: 1\nmoves: 2":                       `line 3: "moves" is already given on line 2`,
		"board: 3x3\n1 2 3\nmoves:":                            `line 2: expected "key: value"`,
		"board: 3x3\nmoves: 1\nnote: hm\n2 3":                  "line 4",
		"board: hex\nboard: too\nformat: 3":                    "line 3: it was saved by a newer version",
		"format: 3.0.1":                                        "line 1: it was saved by a newer version",
		"format: 2\nboard: 4x4x4\ngravity: yes\nmoves:":        `line 3: it was saved by a newer version of 3D Tic-Tac-Toe (the rule "gravity")`,
		"format: 2\nboard: 3x3\nmoves: 1\nresigned: me":        "line 4: expected x or o",
		"format: 2\nboard: 3x3\nmoves: 1 4 2 5 3\nresigned: o": "line 4: nobody can resign",
		"format: one":                                          "use 1 or 2",
		"frist: o\nboard: 3x3\nmoves:":                         `line 1: "frist" is not a key`,
		"board: 3x3\ncentre: closed\nmoves: 1":                 "line 2: only 3x3x3",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %q", text, err, want)
		}
	}
}

type endless struct{ read int }

func (e *endless) Read(buffer []byte) (int, error) {
	if e.read += len(buffer); e.read > 2*maxFileSize {
		return 0, errors.New("read too far")
	}
	return len(buffer), nil
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	if _, err := Read(&endless{}); err == nil || !strings.Contains(err.Error(), "over 1 MiB") {
		t.Errorf("error %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range variants(f) {
		f.Add([]byte(text))
	}
	f.Add([]byte("board: 3x3x3\ncentre: closed\nfirst: o\nticket: AB2\nmoves: 1\nundone: 2 3"))
	f.Add([]byte("format: 2\nboard: 3x3\nmoves: 1\nresigned: o"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Parse(data)
		if err != nil {
			return
		}
		g, err := Resume(r, testCPU())
		if err != nil {
			t.Fatal(err)
		}
		if again, err := Parse([]byte(g.Record().String())); err != nil || again.AsPractice().String() != r.AsPractice().String() {
			t.Fatalf("%q does not survive being written: %v", r, err)
		}
	})
}
