package foreign

import (
	"fmt"
	"strings"
	"testing"

	"tictactoe3d/board3d"
)

const (
	fourMoves = "15x15: 113 129 97 145"
	psq15     = "Piskvorky 15x15, 7:7, 0\n"
)

// Each record is given with what it is read as, or with part of its error.
var (
	piskvorkRecords = map[string]string{
		"Piskvorky 20x20, 7:7, 0\n3,5,0\n": "20x20: 83",
		psq15:                              "15x15: -",
		psq15 + "8,8,0\n9,9,125\n7,7,30\n10,10,0\npbrain-renju.exe\nAnna\n-1\n2,1\n1,Freestyle\n": fourMoves,
		"Sunday\n" + psq15 + "\n8, 8, 0 \n9;9;1\n\n7,7\n10,10,0\n-1\n0,0,0":                       fourMoves,

		"Piskvorky 30x30, 7:7, 0\n":            "at-line(Line=1): record-size(Least=5, Most=20, Size=30x30)",
		"Piskvorky 20x15, 7:7, 0\n":            "at-line(Line=1): record-size(Least=5, Most=20, Size=20x15)",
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
		"(;GM[4]SZ[15:9])":                "at-line(Line=1): record-size(Least=5, Most=20, Size=15x9)",
		"(;GM[4]C[\n\n];B[hp])":           `at-line(Line=3): record-off-board(Move=1, Text="hp")`,
		"(;GM[4];B[h10])":                 `at-line(Line=1): sgf-square(Move=1, Text="h10")`,
		"(;GM[4];B[hh];W[i":               "at-line(Line=1): sgf-short",
		"(;GM[4];B hh)":                   "at-line(Line=1): sgf-property",
		"(;GM[4]" + nested(999, "B[hh]"):  "15x15: 113",
		"(;GM[4]" + nested(1000, "B[hh]"): "at-line(Line=1): sgf-deep(Most=1000)",
	}
)

func nested(depth int, inside string) string {
	return strings.Repeat("(;", depth) + inside + strings.Repeat(")", depth+1)
}

func TestRecords(t *testing.T) {
	for _, records := range []map[string]string{piskvorkRecords, sgfRecords} {
		for text, want := range records {
			g, err := ParserFor(text)(text)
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
			if got != want {
				t.Errorf("%.80q: got %q, want %q", text, got, want)
			}
		}
	}
}

func FuzzPiskvork(f *testing.F) { fuzz(f, piskvorkRecords) }
func FuzzSGF(f *testing.F)      { fuzz(f, sgfRecords) }

// fuzz checks that an error is short and gives a line, and that anything else is a legal game.
func fuzz(f *testing.F, seeds map[string]string) {
	for text := range seeds {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parse := ParserFor(text)
		if parse == nil {
			return
		}
		g, err := parse(text)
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
