package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAReviewNamesTheDecisiveMove(t *testing.T) {
	for text, wanted := range map[string][]string{
		"board: 3x3x3\nfirst: o\nmoves: 14 2 1 5 27": {
			`{"result":"o","decisive":4,"moves":[{"ply":1,"move":14,"verdict":"win","flag":""},`, "X 5    O wins in 1  (missed block: better is 27)",
			`{"ply":4,"move":5,"verdict":"loss","flag":"missed-block","better":27,"why":"Move 4: you missed a block. O needed just one more mark. ` +
				`Square 27 blocks it. With best play the game was lost from the first move."}`,
		},
		"board: 3x3x3\nmoves: 14 1 2 26 5 8 23": {`"decisive":2`, `"flag":"","why":"Lost from the first move. X's opening wins against any reply. When you start, open on square 14."`},
		"board: 3x3\nmoves: -":                  {`{"result":"unfinished","moves":[]}`},
		"format: 2\nboard: 3x3x3\ngravity: yes\nmoves: 26 20 19 22 11 25 13 4 21 12 3": {"That lets X play on top and win."},
	} {
		path := filepath.Join(t.TempDir(), "game.ttt")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		got := call(t, "", "review", "--json", path).out + call(t, "", "review", path).out
		for _, want := range wanted {
			if !strings.Contains(got, want) {
				t.Errorf("%q: no %s in\n%s", text, want, got)
			}
		}
	}
}
