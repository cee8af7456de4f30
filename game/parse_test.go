package game

import (
	"errors"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tictactoe3d/board3d"
)

const sampleWritten = "format: 3\nboard: 3x3x3\nwin: 3\nx: human\no: cpu hard\nfirst: x\nmoves: 14 1 2 26 5 8 23\n"

func frozenFile(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// variants returns the frozen sample as people and editors might save it.
func variants(t testing.TB) map[string]string {
	clean := frozenFile(t, "format-1.ttt")
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, mark).NewEncoder().String(swap("\n", "\r\n", "3x3x3", "3×3×3"))
		return text
	}
	return map[string]string{
		"clean":            clean,
		"byte-order mark":  "\uFEFF" + sampleWritten,
		"no last line end": strings.TrimSpace(clean),
		"Notepad":          utf16(unicode.LittleEndian, unicode.UseBOM),
		"big-endian":       utf16(unicode.BigEndian, unicode.UseBOM),
		"unmarked UTF-16":  utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		"Windows-1252":     swap("3x3x3", "3\xd73\xd73", " ", "\xa0"),
		"CRLF":             swap("\n", "\r\n"),
		"CR":               swap("\n", "\r"),
		"capitals":         strings.ToUpper(clean),
		"times":            swap("3x3x3", "3 × 3 × 3"),
		"blank lines":      swap("\n", "\n \n\n"),
		"title":            "Our game\nSunday: after lunch\n" + clean,
		"no-break":         swap(" ", "\u00a0"),
		"commas":           swap("14 1 2 26", "14,1; 2\t26"),
		"wrapped":          swap(" 2 26 ", ",\n2 26 # forced\n\n  "),
		"equals":           swap(": ", " = "),
		"title like a key": "Won: 3 May\n" + clean,
		"any order":        "moves:\n14 1 2\n26 5 8 23\no: CPU\nnote: a good one\nboard: 3x3x3",
	}
}

func withoutNotes(r Record) Record {
	r.Notes = nil
	return r
}

func TestEveryVariantReadsTheSame(t *testing.T) {
	for name, text := range variants(t) {
		if r, err := Parse([]byte(text)); err != nil || withoutNotes(r).String() != sampleWritten {
			t.Errorf("%s: %+v, %v", name, r, err)
		}
	}
}

func TestBadFilesGiveTheLineAndTheCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "no-key(Key=board)"},
		{"board: 3x3", "no-key(Key=moves)"},
		{"board: 3x3\r\nmoves: 1 2\r\n3 2", "at-line(Line=3): at-move(Move=4): taken(Square=2)"},
		{"board: 3x3\nmoves: 1 4 2 5 3 6", "at-line(Line=2): at-move(Move=6): game-over"},
		{"moves: 1\n\nboard: 30x30", "at-line(Line=3): flat-side(Least=3, Most=20)"},
		{"board: 3x3\nwin: 4\nmoves:", "at-line(Line=2): line-length"},
		{"board: 3x3\no: cpu genius\nmoves:", `at-line(Line=2): level(Levels=`},
		{"board: 3x3\nfirst: me\nmoves:", "at-line(Line=2): either(First=x, Second=o,"},
		{"board: 3x3\nfrist: o\nmoves:", `at-line(Line=2): slip(Key="first", Text="frist")`},
		{"board: 3x3\nmoves: 1\nmoves: 2", `at-line(Line=3): twice(Key="moves", Line=2)`},
		{"board: 3x3\n1 2 3\nmoves:", `at-line(Line=2): stray(Text="1 2 3")`},
		{"board: 3x3\nmoves: 1\nnote: hm\n2 3", "at-line(Line=4)"},
		{"board: hex\nboard: too\nformat: 4", "at-line(Line=3): newer-format(Format=4): newer"},
		{"format: 4.0.1", "at-line(Line=1): newer-format(Format=4.0.1): newer"},
		{"\nboard: 7x6\ngoal: most lines\nmoves:", "at-line(Line=3): flat-most-lines"},
		{
			"\nboard: 3x3x3\ngravity: yes\nmoves: 5",
			"at-line(Line=4): at-move(Move=1): unsupported(Landing=23, Square=5)",
		},
		{
			"format: 2\nboard: 3x3x3\ngoal: fewest\nmoves:",
			"at-line(Line=3): either(First=first line, Second=most lines,",
		},
		{"format: 2\nboard: 3x3\nmoves: 1\nresigned: me", "at-line(Line=4): either(First=x, Second=o,"},
		{"format: 2\nboard: 3x3\nmoves: 1 4 2 5 3\nresigned: o", "at-line(Line=4): resigned"},
		{"board: 3x3\nmoves:\nMove 1: 5\nMove 2: 1", `at-line(Line=3): square(Last=9, Text="Move 1: 5")`},
		{"board: 3x3\nmoves:\n# ours\nAnna: b2\nBen: a1", "at-line(Line=4): square("},
		{"board: 3x3\nmoves:\nStep 1 = the centre", "at-line(Line=3): square("},
		{"board: 3x3\nmoves: 5 1\nTurn 3: X 9", "at-line(Line=3): square("},
		{"moves:\ng9 g8 h9", "no-key(Key=board)"},
		{"board: 9x9\ng9 g8 h9", "no-key(Key=moves)"},
		{"board: 7x2\nmoves:", "at-line(Line=1): flat-side"},
		{"board: 7x6\nwin: 8\nmoves:", "at-line(Line=2): line-length(Least=3, Most=7)"},
		{"format: one", `format(Text="one")`},
		{"frist: o\nboard: 3x3\nmoves:", `at-line(Line=1): slip(Key="first", Text="frist")`},
		{"board: 3x3\ncentre: closed\nmoves: 1", "at-line(Line=2): closed-centre"},
	} {
		if _, err := Parse([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: error %v, want %q", c.text, err, c.want)
		}
	}
}

func TestOtherProgramsRecordsHoweverSaved(t *testing.T) {
	const want = "format: 3\nboard: 15x15\nwin: 5\nx: human\no: human\nfirst: x\nmoves: 113 129 97 145\n"
	for _, text := range []string{
		"Piskvorky 15x15, 7:7, 0\n8,8,0\n9,9,10\n7,7,5\n10,10,0\nZoë\n-1\n",
		"(;FF[4]GM[4]SZ[15]C[［好］\nboard: wood]\n;B[hh];W[ii]\n;B[gg];W[jj])\n",
		"(;SZ[15]CA[UTF-8]\n;B[hh];W[ii];B[gg];W[jj])",
		"h8 i7\ng9 j6\n",
		"[Event \"Zoë's\"]\n\n1. h8 i7 2. g9 white 3. -- j6 1-0\n",
		"(;GM[4];B[aa])\nPiskvorky 20x20, 7:7, 0\n" + want, // a game file, whatever its title
	} {
		windows := strings.ReplaceAll(text, "\n", "\r\n")
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
		for _, saved := range []string{text, windows, "\uFEFF" + text, utf16} {
			if r, err := Parse([]byte(saved)); err != nil || withoutNotes(r).String() != want {
				t.Errorf("%q: %+v, %v", saved, r, err)
			}
		}
	}
}

func TestNotesThatOnlyResembleMovesAreKept(t *testing.T) {
	for _, text := range []string{
		"board: 3x3\nmoves:\ndate: 2026-05-03",
		"board: 3x3\nround: 3\nmoves:",
		"board: 3x3\nmoves: -\nround: 3",
		"board: 3x3\nmoves: 5\nround: 3",
		"board: 3x3\nmoves: 5 2\nMove 2: better was 1",
	} {
		if r, err := Parse([]byte(text)); err != nil || len(r.Notes) != 1 {
			t.Errorf("%q: %+v, %v", text, r, err)
		}
	}
}

func TestOtherProgramsRecordsKeepTheirNames(t *testing.T) {
	want := People{X: Person{Name: "Zoë Lee"}, O: Person{Name: "Ben"}}
	for _, text := range []string{
		"Piskvorky 15x15, 7:7, 0\n8,8,0\nZoë Lee\nBen\n-1\n",
		"(;GM[4]PW[Ben]PB[Zoë\nLee];B[hh])",
		"[White \"Ben\"]\n[Black \"Zoë Lee\"]\n1. h8",
	} {
		if r, err := Parse([]byte(text)); err != nil || r.People != want {
			t.Errorf("%q: %+v, %v", text, r.People, err)
		}
	}
}

func TestADrawMayBePlayedOn(t *testing.T) {
	const (
		drawn = "1 4 61 13 64 22 52 54 38 43 27 49 23 7 10 26 6 16 12 42 37 53 60 56 55 58 62 63 " +
			"39 40 36 41 44 28 15 51 32 29 47 9 20 25 57 17 21 18 30 14 8 34 19 31 2 46"
		file = "board: 4x4x4\nmoves: " + drawn + " 11 50\n24 35 3 59 45"
	)
	r, err := Parse([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	if winner, over := r.Result(); winner != board3d.Blank || !over || board3d.FormatMoves(r.Moves) != drawn {
		t.Errorf("got %v", r)
	}
	for more, want := range map[string]string{
		" 11":        "at-line(Line=3): at-move(Move=62): taken(Square=11)",
		" 5 33 48 1": "at-line(Line=3): at-move(Move=65): game-over",
	} {
		if _, err := Parse([]byte(file + more)); err == nil || err.Error() != want {
			t.Errorf("error %v, want %q", err, want)
		}
	}
}

func TestAKeyCountsWhateverTheFormatLineSays(t *testing.T) {
	_, keys, _ := strings.Cut(frozenFile(t, "format-2.ttt"), "\n")
	for _, formatLine := range []string{"", "format: 1\n", "format: 2\n", "format: 3\n"} {
		r, err := Parse([]byte(formatLine + keys))
		if err != nil {
			t.Fatal(err)
		}
		bothRules := board3d.Rules{Gravity: true, MostLines: true}
		if r.String() != "format: 3\n"+keys || r.Setup.Shape.Rules() != bothRules {
			t.Errorf("%q: got %v", formatLine, r)
		}
		r, err = Parse([]byte(formatLine + "board: 3x3\nmoves: 5\nresigned: o"))
		if err != nil || r.Resigned != board3d.O {
			t.Errorf("%q: got %v, %v", formatLine, r, err)
		}
	}
}

func TestAFileKeepsItsNamesAndNotesWhenItIsSavedAgain(t *testing.T) {
	file := frozenFile(t, "format-3.ttt")
	r, err := Parse([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	if r.String() != file || r.People != (People{X: Person{Name: "Zoë #1"}, O: Person{Name: "Мама"}}) {
		t.Errorf("%+v wrote\n%v", r.People, r)
	}
	if got := board3d.FormatMoves(r.Moves); got != "14 1 2 26" {
		t.Errorf("moves %s", got)
	}
	for _, changed := range []Record{r.After(4), r.Undo().Undo().Undo(), r.Resign(board3d.X)} {
		again, err := Parse([]byte(changed.String()))
		if err != nil || !again.SamePlay(changed) {
			t.Errorf("%v reads as %v, %v", changed, again, err)
		}
		for _, note := range r.Notes {
			if strings.Count(changed.String(), note.Text) != 1 {
				t.Errorf("%q is not there once in\n%v", note.Text, changed)
			}
		}
	}
}

type endless struct{ read int }

func (e *endless) Read(buffer []byte) (int, error) {
	if e.read += len(buffer); e.read > 2*LargestFile {
		return 0, errors.New("read too far")
	}
	return len(buffer), nil
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	if _, err := Read(&endless{}); err == nil || !strings.Contains(err.Error(), "too-large") {
		t.Errorf("error %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range variants(f) {
		f.Add([]byte(text))
	}
	f.Add([]byte("board: 3x3x3\ncentre: closed\nfirst: o\nticket: AB2\nmoves: 1\nundone: 2 3"))
	f.Add([]byte("format: 2\nboard: 3x3\nmoves: 1\nresigned: o"))
	f.Add([]byte("format: 2\nboard: 3x3x3\ngravity: yes\ngoal: most lines\nmoves: 23 14"))
	f.Add([]byte(frozenFile(f, "format-3.ttt")))
	f.Add([]byte("board: 7x6\ngravity: yes\nround 2: 5\nmoves: d1 32\nMove 2: weak"))
	f.Add([]byte("(;SZ[15]CA[Shift_JIS]PB[\x8c\x5c];B[hh])"))
	f.Add([]byte("[Black \"Anna\"]\n1. h8 i7 1-0"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Parse(data)
		if err != nil {
			return
		}
		r.Redo().Board() // which panics at an illegal move
		again, err := Parse([]byte(r.String()))
		if err != nil || withoutNotes(again).String() != withoutNotes(r).String() || len(again.Notes) != len(r.Notes) {
			t.Fatalf("%q does not survive being written: %v", r, err)
		}
	})
}

func TestAnUprightBoardListsSquaresAndNeedsNoWinLine(t *testing.T) {
	const want = "format: 3\nboard: 7x6\nwin: 4\ngravity: yes\nx: human\no: human\nfirst: x\nmoves: 39 32\n"
	r, err := Parse([]byte("board: 7×6\ngravity: yes\nmoves: d1 32"))
	if err != nil || r.Setup.Shape != board3d.FourInARow() || r.String() != want {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestTheMovesThatWereSetUpAreKeptUntilTheyAreReplaced(t *testing.T) {
	record, err := Parse([]byte("board: 3x3\nmoves: 1 2 3\nset-up-moves: 3"))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		record Record
		want   int
	}{
		{record.After(8), 3},
		{record.Undo(), 3},
		{record.Undo().After(8), 2},
		{record.Undo().Resign(board3d.X), 2},
		{record.UpTo(1), 1},
	} {
		if again, err := Parse([]byte(c.record.String())); err != nil || again.Given != c.want {
			t.Errorf("%vhas %d moves set up, want %d: %v", c.record, again.Given, c.want, err)
		}
	}
	for _, bad := range []string{"4", "-1", "all"} {
		if _, err := Parse([]byte("board: 3x3\nmoves: 1 2 3\nset-up-moves: " + bad)); err == nil {
			t.Errorf("%q is taken", bad)
		}
	}
}
