package cli

import (
	"strings"
	"testing"
)

func TestCommandsUnderTheRules(t *testing.T) {
	const drawn = "19 21 27 20 24 18 22 15 6 13 10 12 4 1"
	for _, c := range []struct {
		args, in string
		status   int
		want     []string
	}{
		{"solve --gravity --all", "-", 0, []string{"win in 9 plies, play 23 | 19:win/13 20:loss/12 ", " 27:win/13\n"}},
		{"move --gravity", "27\n23 5", 1, []string{"23\nerror: move 2: square 5 is unsupported: a mark there would fall to 14\n"}},
		{"solve --gravity --json", "-", 0, []string{`"shortest":true,"move":23`}},
		{"solve --gravity --most-lines --json --all --time 1m", drawn, 0, []string{`"draw","plies":0,"shortest":true,"lead":0,`, `"loss","plies":13,"shortest":true,"lead":-`}},
		{"solve --most-lines --time 1m", "21 13 6 1 5 8 12 19 24 27 20 14 17 22 26 9 7 15 3 23 10 2", 0, []string{"loss in 5 plies, play "}},
		{"solve --most-lines --json --board 5x5x5 --time 1ns", "-", 0, []string{`"unknown","plies":0,"shortest":false,"move"`}},
		{"play --gravity --players 2", "5\n23\n", 0, []string{"Marks fall", "Sorry, square 5 is unsupported", "Player 'O'"}},
		{"play --most-lines --players 2", strings.Join(strings.Fields("1 4 2 5 3 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27"), "\n"), 0,
			[]string{"most lines of three", "until the board is full", "Lines: X 0, O 0", "Lines: X 1, O 0", "Lines: X 1, O 1", "won!"}},
		{"play --gravity --board 4x4", "", 2, []string{"gravity is a rule for cubes"}},
		{"move --most-lines --no-centre", "", 2, []string{"most lines needs an open centre"}},
		{"puzzle --most-lines", "", 2, []string{"--most-lines has no puzzles"}},
	} {
		t.Run(c.args, func(t *testing.T) {
			got := call(t, c.in, strings.Fields(c.args)...)
			if inOrder(t, got.out+got.err, c.want...); got.status != c.status {
				t.Errorf("status %d", got.status)
			}
		})
	}
}
