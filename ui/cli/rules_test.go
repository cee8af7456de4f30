package cli

import (
	"strings"
	"testing"
)

func TestCommandsUnderTheRules(t *testing.T) {
	const drawn = "19 21 27 20 24 18 22 15 6 13 10 12 4 1"
	const wholeGame = "1 4 2 5 3 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27"
	for _, c := range []struct {
		args, in string
		status   int
		want     []string
	}{
		{
			args: "solve --gravity --all",
			in:   "-",
			want: []string{"win in 9 plies, play 23 | 19:win/13 20:loss/12 ", " 27:win/13\n"},
		},
		{
			args:   "move --gravity",
			in:     "27\n23 5",
			status: 1,
			want:   []string{"23\nerror: move 2: square 5 is unsupported: a mark there would fall to 14\n"},
		},
		{
			args: "solve --gravity --json",
			in:   "-",
			want: []string{`"shortest":true,"move":23`},
		},
		{
			args: "solve --gravity --most-lines --json --all --time 1m",
			in:   drawn,
			want: []string{`"draw","plies":0,"shortest":true,"lead":0,`, `"loss","plies":13,"shortest":true,"lead":-`},
		},
		{
			args: "solve --most-lines --time 1m",
			in:   "21 13 6 1 5 8 12 19 24 27 20 14 17 22 26 9 7 15 3 23 10 2",
			want: []string{"loss in 5 plies, play "},
		},
		{
			args: "solve --most-lines --json --board 5x5x5 --time 1ns",
			in:   "-",
			want: []string{`"unknown","plies":0,"shortest":false,"move"`},
		},
		{
			args: "play --gravity --players 2",
			in:   "5\n23\n",
			want: []string{"Marks fall", "Sorry, square 5 is unsupported", "Player 'O'"},
		},
		{
			args: "play --most-lines --players 2",
			in:   strings.ReplaceAll(wholeGame, " ", "\n"),
			want: []string{
				"most lines of three",
				"until the board is full",
				"Lines: X 0, O 0",
				"Lines: X 1, O 0",
				"Lines: X 1, O 1",
				"won!",
			},
		},
		{
			args:   "play --most-lines --board 4x4",
			status: 2,
			want:   []string{"most lines is a rule for cubes"},
		},
		{
			args:   "move --most-lines --no-centre",
			status: 2,
			want:   []string{"most lines needs an open centre"},
		},
		{
			args:   "puzzle --most-lines",
			status: 2,
			want:   []string{"--most-lines has no puzzles"},
		},
	} {
		t.Run(c.args, func(t *testing.T) {
			got := call(t, c.in, strings.Fields(c.args)...)
			inOrder(t, got.out+got.err, c.want...)
			if got.status != c.status {
				t.Errorf("status %d", got.status)
			}
		})
	}
}
