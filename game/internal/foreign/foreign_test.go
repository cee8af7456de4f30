package foreign

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game/internal/plaintext"
)

const (
	fourMoves  = "15x15: 113 129 97 145"
	psq15      = "Piskvorky 15x15, 7:7, 0\n"
	fiveInARow = ";B[gg];W[gh];B[hg];W[hh];B[ig];W[ih];B[jg];W[fg];B[kg]"
	players    = "[Black \"Anna\"]\n[White \"Ben\"]\n[Time \"17:06:43\"]\n\n"

	// In Shift_JIS, each of these ends with the byte of a backslash.
	possible  = "\x89\xc2\x94\x5c"         // 可能
	tanakaKei = "\x93\x63\x92\x86\x8c\x5c" // 田中圭
)

// Each record is given with what it is read as, or with part of its error.
var (
	piskvorkRecords = map[string]string{
		"Piskvorky 20x20, 7:7, 0\n3,5,0\n": "20x20: 83",
		psq15:                              "15x15: -",
		psq15 + "8,8,0\n9,9,125\n7,7,30\n10,10,0\npbrain-renju.exe\nAnna\n-1\n2,1\n1,Freestyle\n": fourMoves +
			", pbrain-renju.exe v Anna",
		psq15 + "8,8,0\nAnna\n1,Freestyle":                                  "15x15: 113",
		"Piskvorky 20x15, 7:7, 0\n20,15,0\n1,2,0":                           "20x15: 300 21",
		"Sunday\n" + psq15 + "\n8, 8, 0 \n9;9;1\n\n7,7\n10,10,0\n-1\n0,0,0": fourMoves,

		"Piskvorky 30x30, 7:7, 0\n":            "at-line(Line=1): record-size(Least=5, Most=20, Size=30x30)",
		"Piskvorky 20x4, 7:2, 0\n":             "at-line(Line=1): record-size(Least=5, Most=20, Size=20x4)",
		"Piskvorky 20x15, 7:7, 0\n1,16,0":      "at-line(Line=2): record-off-board",
		psq15 + "8,8,0\n9,x,0":                 `at-line(Line=3): piskvork-move(Text="9,x,0")`,
		"Piskvorky 4x4, 1:1, 0\n":              "at-line(Line=1): record-size(Least=5, Most=20, Size=4x4)",
		psq15 + "8,8,0\n16,1,0":                `at-line(Line=3): record-off-board(Move=2, Text="16,1,0")`,
		psq15 + "8,8,0\n8,8,0":                 "at-line(Line=3): at-move(Move=2): taken(Square=113)",
		psq15 + "8,8,0\n9,x,0\n7,7,0":          `at-line(Line=3): piskvork-move(Text="9,x,0")`,
		psq15 + "8,8,0\na\nb\n-1\n1,Renju15\n": `at-line(Line=6): record-rule(Rule="Renju")`,
	}
	sgfRecords = map[string]string{
		"(;FF[4]GM[4]SZ[15];B[hh];W[ii];B[gg];W[jj])":                                fourMoves,
		"From: Anna (2)\n( ;GaMe[4]RU[Free-style]\n;B [hh]\n;W[ii];B[gg];W[jj]\n)\n": fourMoves,
		`(;GM[4]C[a \] ;B[aa\] (\\];B[hh]LB[aa:1][bb:2];W[ii];B[gg];W[jj])`:          fourMoves,
		"(;GM[4];B[hh](;W[ii](;B[gg];W[jj])(;AB[aa]))(;W[aa];B[bb]))":                fourMoves,
		"(;GM[4];W[hh];B[ii];W[gg];B[jj])(;GM[1];B[aa])":                             fourMoves,
		"(;GM[4]SZ[15:15];B[hh];W[ii];B[];W[];B[gg];W[jj];B[tt])":                    fourMoves,
		"(;GM[4]SZ[20];B[tt];W[ba])":                                                 "20x20: 400 2",
		"(;GM[4]RE[B+Resign];B[hh])":                                                 "15x15: 113, O resigned",
		"(;GM[4]RE[B+R];W[hh])":                                                      "15x15: 113, X resigned",
		"(;GM[4];B[hh];W[resign])":                                                   "15x15: 113, O resigned",
		"(;GM[4]RE[W+T];B[hh])":                                                      "15x15: 113",
		"(;GM[4]SZ[5]RE[B+R];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])": "5x5: 1 6 2 7 3 8 4 9 5",

		"(;GM[4]SZ[5];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea];W[eb])": "at-line(Line=1): " +
			"at-move(Move=10): game-over",

		"(;GM[1]SZ[19];B[dd])":            "at-line(Line=1): sgf-game(Game=Go)",
		"(;SZ[19];B[dd])":                 "at-line(Line=1): sgf-game(Game=Go)",
		"(;GM[40])":                       "at-line(Line=1): sgf-other-game",
		"(;GM[4]\nRU[Renju])":             `at-line(Line=2): record-rule(Rule="Renju")`,
		"(;GM[4]RU[Gomoku swap2])":        `at-line(Line=1): record-rule(Rule="Gomoku swap2")`,
		"(;GM[4];B[hh];W[swap])":          "at-line(Line=1): record-swap",
		"(;GM[4]AB[hh][ii])":              "at-line(Line=1): record-set-up",
		"(;GM[4];B[hh];W[];B[ii])":        "at-line(Line=1): record-pass",
		"(;GM[4];B[hh];B[ii])":            "at-line(Line=1): record-turn",
		"(;GM[4]SZ[21])":                  "at-line(Line=1): record-size(Least=5, Most=20, Size=21x21)",
		"(;GM[4]SZ[15:4])":                "at-line(Line=1): record-size(Least=5, Most=20, Size=15x4)",
		"(;GM[4]SZ[15:9];B[aj])":          "at-line(Line=1): record-off-board",
		"(;GM[4]C[\n\n];B[hp])":           `at-line(Line=3): record-off-board(Move=1, Text="hp")`,
		"(;GM[4];B[h10])":                 `at-line(Line=1): sgf-square(Move=1, Text="h10")`,
		"(;GM[4];B[hh];W[i":               "at-line(Line=1): sgf-short",
		"(;GM[4];B hh)":                   "at-line(Line=1): sgf-property",
		"(;GM[4]" + nested(999, "B[hh]"):  "15x15: 113",
		"(;GM[4]" + nested(1000, "B[hh]"): "at-line(Line=1): sgf-deep(Most=1000)",

		"(;GM[4]SZ[20:9];B[ti];W[ab];B[tt])":  "20x9: 180 21",
		`(;GM[4]PB[Anna [3d\]]PW[Ben];B[hh])`: "15x15: 113, Anna [3d] v Ben",
		"(;GM[4]PB[Anna]PW[Ben];W[hh])":       "15x15: 113, Ben v Anna",

		"(;GM[1]FF[4]SZ[15]" + fiveInARow + ")":         "15x15: 97 112 98 113 99 114 100 96 101",
		"(;SZ[15]RU[Japanese];B[hh];W[ii];B[gg];W[jj])": fourMoves,
		"(;GM[1]SZ[15];B[hh];W[hh])":                    "at-line(Line=1): at-move(Move=2): taken",
		"(;GM[1]SZ[15]RU[Renju])":                       `at-line(Line=1): record-rule(Rule="Renju")`,
		"(;SZ[15]RU[Exactly five])":                     `at-line(Line=1): record-rule(Rule="Exactly five")`,
		"(;SZ[15]RU[1])":                                `at-line(Line=1): record-rule(Rule="1")`,
		"(" + fiveInARow + ")":                          "19x19: 121 140 122 141 123 142 124 120 125",
		"(;SZ[19]" + fiveInARow + ";W[aa])":             "at-line(Line=1): sgf-game(Game=Go)",
		"(;SZ[9];B[ba];W[aa];B[ab];W[cc];B[aa])":        "at-line(Line=1): sgf-game(Game=Go)",
		"(;SZ[19]HA[2]AB[dd][pp];W[dp])":                "at-line(Line=1): sgf-game(Game=Go)",

		"(;GM[4]CA[Shift_JIS];B[hh];W[ii];B[gg]C[" + possible + "];W[jj])": fourMoves,
		"(;GM[4]PW[" + tanakaKei + "]SZ[19]CA[sjis];B[ab])":                "19x19: 20,  v 田中圭",
		"(;GM[4]PB[\x83\x5d]\nCA[Shift_JIS]SZ[19];B[ab])":                  "19x19: 20, ゾ v ",
		"(;GM[4]CA[Big5]PB[\xb3\x5c]SZ[19];B[ab])":                         "19x19: 20, 許 v ",
		"(;GM[4]CA[windows-1251]PB[\xdf\xed])":                             "15x15: -, Ян v ",
		"\uFEFF(;GM[4]CA[Shift_JIS]PB[田中圭])":                               "15x15: -, 田中圭 v ",
		"(;GM[4]PB[Zoë])(;CA[koi8-r])":                                     "15x15: -, Zoë v ",
		"(;GM[4];B[hh]C[" + possible + "];W[ii])":                          "at-line(Line=1): sgf-encoding",
		"(;GM[4]CA[Shift_JIS]PB[あ]SZ[19];B[hh])":                           "at-line(Line=1): sgf-encoding",
		"(;GM[4]\nCA[Klingon])":                                            "at-line(Line=2): sgf-charset(Text=\"Klingon\")",
		"(;GM[4]CA[UTF-16])":                                               "at-line(Line=1): sgf-encoding",
	}
	listRecords = map[string]string{
		"h8 i7 g9 j6":                                                  fourMoves,
		"H8I7G9J6\n":                                                   fourMoves,
		"h8,i7;\n\n\"g9\",ｊ６":                                          fourMoves,
		"1. h8 i7 2.g9 j6 1/2-1/2":                                     fourMoves,
		"1 h8\n2 i7\n3) g9!\n4: j6? *":                                 fourMoves,
		"Sunday's game\n# a1\nh8 {not a1} i7 g9 j6.":                   fourMoves,
		players + "1. h8 i7 2. g9 white 3. -- j6 0-1":                  fourMoves + ", Anna v Ben",
		players + "1. h8 i7 2. g9 black 3. j6 1-0":                     fourMoves + ", Ben v Anna",
		players + "h8 1-0\n" + players + "i7 0-1":                      "15x15: 113, Anna v Ben",
		`[Black "A \"B\" #1"] [White "?"] [Rule "Freestyle swap2"] h8`: `15x15: 113, A "B" #1 v `,
		`[GameType "61,19"] a19 s1`:                                    "19x19: 1 361",
		`[Size "20x10"] a10 t1`:                                        "20x10: 1 200",
		"Played on 19x19\na19":                                         "19x19: 1",

		"h8 i7\nh8":                           "at-line(Line=2): at-move(Move=3): taken",
		"h8\np1":                              `at-line(Line=2): record-off-board(Move=2, Text="p1")`,
		"h8\nresign i7":                       `at-line(Line=2): at-move(Move=2): list-square(`,
		"h8 129 g9":                           `at-line(Line=1): at-move(Move=2): list-square(`,
		"8h\ni7":                              `at-line(Line=1): at-move(Move=1): list-square(`,
		"1. e4 e5 2. Nf3":                     `at-line(Line=1): at-move(Move=3): list-square(`,
		"h8 i7 1-0\ng9 j6 0-1":                "at-line(Line=2): at-move(Move=3): game-over",
		"1. h8 i7\n1. g9 j6":                  "at-line(Line=2): at-move(Move=3): game-over",
		"\n[Rule \"Renju\"]\nh8":              `at-line(Line=2): record-rule(Rule="Renju")`,
		"h8\n[Variant \"Standard\"]":          `at-line(Line=2): record-rule(Rule="Standard")`,
		`[Game "Gomoku, exactly five"] h8`:    `at-line(Line=1): record-rule(Rule="exactly five")`,
		"a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1 h8": `at-line(Line=1): record-rule(Rule="exactly five")`,
		"a1 a3 b1 b3 c1 c3 d1 d3 e1 h8":       "at-line(Line=1): at-move(Move=10): game-over",
		"Renju final\nh8":                     `at-line(Line=1): record-rule(Rule="Renju")`,
		`[BoardSize "25"] h8`:                 "at-line(Line=1): record-size(Least=5, Most=20, Size=25x25)",
	}
)

func nested(depth int, inside string) string {
	return strings.Repeat("(;", depth) + inside + strings.Repeat(")", depth+1)
}

var errNoRecord = errors.New("not a record")

func parse(data string) (Game, error) {
	text := plaintext.Decode([]byte(data))
	switch {
	case IsPiskvork(text):
		return ParsePiskvork(text)
	case IsSGF(text):
		return ParseSGF([]byte(data))
	case IsList(text):
		return ParseList(text)
	}
	return Game{}, errNoRecord
}

func TestRecords(t *testing.T) {
	for _, records := range []map[string]string{piskvorkRecords, sgfRecords, listRecords} {
		for text, want := range records {
			g, err := parse(text)
			if err != nil {
				if !strings.HasPrefix(want, "at-line") || !strings.HasPrefix(err.Error(), want) {
					t.Errorf("%.80q: error %q, want %q", text, err, want)
				}
				continue
			}
			got := g.Board.Shape().Size() + ": " + board3d.FormatMoves(g.Moves)
			if g.Resigned != board3d.Blank {
				got += fmt.Sprintf(", %v resigned", g.Resigned)
			}
			if g.XName != "" || g.OName != "" {
				got += ", " + g.XName + " v " + g.OName
			}
			if got != want {
				t.Errorf("%.80q: got %q, want %q", text, got, want)
			}
		}
	}
}

func FuzzPiskvork(f *testing.F) { fuzz(f, piskvorkRecords) }
func FuzzSGF(f *testing.F)      { fuzz(f, sgfRecords) }
func FuzzList(f *testing.F)     { fuzz(f, listRecords) }

// fuzz checks that an error is short and gives a line, and that anything else is a legal game.
func fuzz(f *testing.F, seeds map[string]string) {
	for text := range seeds {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := parse(text)
		if errors.Is(err, errNoRecord) {
			return
		}
		if err != nil {
			if !strings.HasPrefix(err.Error(), "at-line(") || len(err.Error()) > 400 {
				t.Fatalf("error %q", err)
			}
			return
		}
		b := board3d.NewBoard(g.Board.Shape(), board3d.X)
		for _, c := range g.Moves {
			if err := b.Play(c); err != nil {
				t.Fatal(err)
			}
		}
		if b.Over() && g.Resigned != board3d.Blank {
			t.Fatal("a game that is over was resigned")
		}
	})
}
