package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe3d/board3d"
)

// reviewBothWays returns what review prints for a game file, as text and as JSON.
func reviewBothWays(t *testing.T, file string) (text, asJSON string) {
	path := filepath.Join(t.TempDir(), "game.ttt")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return call(t, "", "review", path).out, call(t, "", "review", "--json", path).out
}

func TestAReviewNamesTheDecisiveMove(t *testing.T) {
	for file, wanted := range map[string][]string{
		"board: 3x3x3\nfirst: o\nmoves: 14 2 1 5 27": {
			`{"result":"o","decisive":4,"moves":[{"ply":1,"move":14,"verdict":"win","chance":1,"flag":""},`,
			"X 5    O wins in 1  (missed block: better is 27)",
			`{"ply":4,"move":5,"verdict":"loss","chance":0,"flag":"missed-block","better":27,` +
				`"why":"Move 4: you missed a block. O needed just one more mark. ` +
				`Square 27 blocks it."}`,
		},
		"board: 3x3x3\nmoves: 14 1 2 26 5 8 23": {
			`"decisive":2,"moves"`,
			`"flag":"","why":"Nothing could have saved this one. After that first move, X can always win. ` +
				`When you go first, start on square 14. Square 14 is on 13 lines that X can fill."`,
		},
		"board: 3x3x3\nmoves: 2 9 4 25 18 17": {`"retry":3,`},
		"board: 3x3\nmoves: -":                {`{"result":"unfinished","moves":[]}`},
		"format: 2\nboard: 3x3x3\ngravity: yes\nmoves: 26 20 19 22 11 25 13 4 21 12 3": {
			"That lets X play on top and win.",
		},
	} {
		text, asJSON := reviewBothWays(t, file)
		for _, want := range wanted {
			if !strings.Contains(asJSON+text, want) {
				t.Errorf("%q: no %s in\n%s%s", file, want, asJSON, text)
			}
		}
	}
}

func TestAReviewHasTheSameFlagsInTextAndJSON(t *testing.T) {
	text, asJSON := reviewBothWays(t, "board: 3x3\nmoves: 1 4 2 5 9 7 8")
	want := "  5. X 9    O wins in 1  (missed win: throws away a win; better is 3)\n"
	if !strings.Contains(text, want) {
		t.Errorf("no %q in\n%s", want, text)
	}

	var reviewed reviewedGame
	if err := json.Unmarshal([]byte(asJSON), &reviewed); err != nil || len(reviewed.Moves) != 7 {
		t.Fatalf("%v in %s", err, asJSON)
	}
	const headingLines = 2
	lines := strings.Split(text, "\n")[headingLines:]
	for i, move := range reviewed.Moves {
		_, remark, _ := strings.Cut(lines[i], "(")
		flag, _, _ := strings.Cut(remark, ":")
		if flag != strings.ReplaceAll(string(move.Flag), "-", " ") {
			t.Errorf("the JSON has the flag %q where the text has %q", move.Flag, lines[i])
		}
	}
}

func TestAReviewNamesALineAsTheBoardIsLabelled(t *testing.T) {
	for file, want := range map[string]string{
		"g9 g8 h9 h8 i9 i8 j9 f9 k9": "Result: X won, across row 9\n",
		"(;GM[1]FF[4]SZ[15];B[gg];W[gh];B[hg];W[hh];B[ig];W[ih];B[jg];W[fg];B[kg])": "Result: X won, across row 9\n",
		"board: 7x7\nwin: 3\nmoves: b1 a1 b2 a2 b3":                                 "Result: X won, down column b\n",
		"board: 4x3\nmoves: 9 1 10 2 11":                                            "Result: X won, across row 3\n",
	} {
		if got := call(t, "", "review", fileWith(t, file)); !strings.HasSuffix(got.out, want) {
			t.Errorf("%q: got %+v, want %q", file, got, want)
		}
	}
}

func TestARecordThatCannotBeReviewedIsToldWhy(t *testing.T) {
	for file, want := range map[string]string{
		"(;GM[1]SZ[19]RU[Japanese]KM[6.5];B[pd];W[dp];B[pq];W[dd])": "line 1: it is a record of Go",
		"[Rule \"Renju\"]\n1. h8 h9":                                `line 1: it has the rule "Renju"`,
		"board: 3x3\nmoves:\nMove 1: 5":                             `line 3: "Move 1: 5" is not a square`,
	} {
		if got := call(t, "", "review", fileWith(t, file)); got.status != 1 || !strings.Contains(got.err, want) {
			t.Errorf("%q: got %+v, want %q", file, got, want)
		}
	}
}

func TestLineNames(t *testing.T) {
	for want, line := range map[string]board3d.Line{
		"across row 1 of the top level":                    {0, 1, 2},
		"down column 2 of the middle level":                {10, 13, 16},
		"along a diagonal of the bottom level":             {18, 22, 26},
		"straight down through all three levels":           {4, 13, 22},
		"slanting along row 1 through all three levels":    {0, 10, 20},
		"slanting along column 1 through all three levels": {0, 12, 24},
		"corner to corner through the centre":              {0, 13, 26},
	} {
		if got := lineName(board3d.Cube(), line); got != want {
			t.Errorf("%v: %q, want %q", line, got, want)
		}
	}
}
