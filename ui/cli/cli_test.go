package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictactoe3d/game"
)

type outcome struct {
	out, err string
	status   int
}

// call runs a command line on the given input, as if on a machine with no display.
func call(t *testing.T, input string, args ...string) outcome {
	t.Helper()
	var out, err strings.Builder
	status := Run(t.Context(), args, Env{
		In: strings.NewReader(input), Out: &out, Err: &err, Version: "1.2.3",
		Window: func(*game.Record) error { return errors.New("no display") },
	})
	return outcome{out: out.String(), err: err.String(), status: status}
}

// inOrder fails unless text holds the parts one after another.
func inOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing or out of order in:\n%.3000s", part, text)
		}
	}
}

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.ttt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAnswersToPositions(t *testing.T) {
	for _, c := range []struct{ args, in, out string }{
		{args: "solve", in: "14 2 1 5", out: "win in 1 plies, play 27\n"},
		{args: "solve", in: "-\n\r\n", out: "win in 7 plies, play 14\nwin in 7 plies, play 14\n"},
		{
			args: "solve --board 3x3 --all",
			in:   "1 5 9 3",
			out:  "win in 3 plies, play 7 | 2:loss/2 4:loss/2 6:loss/2 7:win/3 8:loss/2\n",
		},
		{args: "solve --board 3x3", in: "1\n1 2 5", out: "draw, play 5\nloss in 4 plies, play 9\n"},
		{args: "move --board 3x3 --level hard", in: "1,4;2", out: "3\n"},
		{args: "move --board 3x3 --level hard", in: `"1","4","2"`, out: "3\n"},
		{args: "--version", out: "tictactoe3d 1.2.3\n"},
	} {
		if got := call(t, c.in, strings.Fields(c.args)...); got != (outcome{out: c.out}) {
			t.Errorf("%s on %q: got %+v", c.args, c.in, got)
		}
	}
}

func TestUnprovedAnswersSaySo(t *testing.T) {
	for board, want := range map[string]string{
		"4x4x4": `^win in at most 63 plies, play \d+\n$`,
		"20x20": `^unknown, play \d+\n$`,
	} {
		got := call(t, "-", "solve", "--board", board, "--time", "500ms")
		if !regexp.MustCompile(want).MatchString(got.out) {
			t.Errorf("%s: got %+v", board, got)
		}
	}
}

func TestSolveInJSON(t *testing.T) {
	got := call(t, "14 1 2 26", "solve", "--json", "--all")
	inOrder(t, got.out,
		`{"verdict":"win","plies":3,"shortest":true,"move":`, `"nodes":`, `"moves":[{"move":3,"verdict":`)
	var report struct{ Moves []struct{ Move int } }
	if err := json.Unmarshal([]byte(got.out), &report); err != nil || len(report.Moves) != 23 {
		t.Errorf("%d moves, %v", len(report.Moves), err)
	}
}

func TestBadLinesAreAnsweredAndLaterOnesToo(t *testing.T) {
	got := call(t, "5 1 5\n10\nx\n1 4 2 5 3\n"+strings.Repeat("1", 1<<20)+"\n1 4 2\n", "move", "--board", "3x3")
	want := `error: move 3: square 5 is taken
error: move 1: square 10 is off the board (1 to 9)
error: move 1: "x" is not a square number (1 to 9)
error: the game is over: X has won
error: that line is too long
3
`
	if got != (outcome{out: want, status: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestEachLineIsAnsweredAtOnce(t *testing.T) {
	in, ask := io.Pipe()
	answers, out := io.Pipe()
	status := make(chan int)
	go func() {
		status <- Run(t.Context(), []string{"move", "--board", "3x3"}, Env{In: in, Out: out, Err: out})
	}()
	lines := bufio.NewScanner(answers)
	for position, want := range map[string]string{"1": "5", "1 5 2": "3"} {
		fmt.Fprintln(ask, position)
		lines.Scan()
		if lines.Text() != want {
			t.Errorf("%s: got %q", position, lines.Text())
		}
	}
	_ = ask.Close()
	if <-status != 0 {
		t.Error("failed at the end of input")
	}
}

func TestWrongCalls(t *testing.T) {
	for args, want := range map[string]string{
		"solve --board 21x21":           "3 to 20",
		"solve --board 6x6x6":           "3 to 5",
		"play --board 3x4x4":            "is no cube",
		"play --board 7x2":              "side must be from 3 to 20",
		"host --board 21x6":             "side must be from 3 to 20",
		"move --board 7x6 --win 8":      "longest side, 7",
		"move --columns":                "--columns needs --gravity",
		"solve --board 7x6 --columns":   "--columns needs --gravity",
		"puzzle --columns":              "--columns needs --gravity",
		"move --win 0":                  "from 3",
		"move --board 4x4 --win 5":      "side, 4",
		"solve --board 3x3 --no-centre": "only 3x3x3",
		"move --level best":             "impossible",
		"move --time 0s":                "above zero",
		"move --time soon":              "500ms",
		"play --players 3":              "--players",
		"play --first me":               "--first",
		"puzzle --count 0":              "at least 1",
		"slove":                         "neither a command nor a file",
		"solve --colour":                "--colour",
		"review":                        "file",
		"prove --check --shrink":        "together",
	} {
		got := call(t, "", strings.Fields(args)...)
		if got.status != 2 || got.out != "" || !strings.Contains(got.err, want) {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
}

func TestHelp(t *testing.T) {
	got := call(t, "", "review", "--help")
	if got.status != 0 || got.err != "" || !strings.Contains(got.out, "Usage:") {
		t.Errorf("got %+v", got)
	}
}

func TestTheSameSeedGivesTheSameMoves(t *testing.T) {
	moves := func(seed string) string {
		return call(t, strings.Repeat("-\n", 20), "move", "--level", "easy", "--seed", seed).out
	}
	if first := moves("1"); first != moves("1") || first == moves("2") {
		t.Error("the seed does not decide the moves")
	}
}

func TestReview(t *testing.T) {
	got := call(t, "", "review", fileWith(t, "board: 3x3\nmoves: 1 2 5 9 4 7 6"))
	want := `3×3, three in a row. X: human. O: human.
At the start: drawn
  1. X 1    drawn
  2. O 2    X wins in 3  (mistake: throws away a draw; better is 5)
  3. X 5    X wins in 2
  4. O 9    X wins in 2
  5. X 4    X wins in 1
  6. O 7    X wins in 1
  7. X 6    X has won
Result: X won, across row 2
`
	if got != (outcome{out: want}) {
		t.Errorf("got %+v", got)
	}
	resigned := fileWith(t, "format: 2\nboard: 3x3\nmoves: 1 2\nresigned: o")
	inOrder(t, call(t, "", "review", resigned).out, "Result: X won, as O resigned")
	got = call(t, "", "review", fileWith(t, "board: 3x3\nmoves: 1 1"))
	if got.status != 1 || !strings.Contains(got.err, "line 2: move 2") {
		t.Errorf("got %+v", got)
	}
}

func TestWithNoDisplayTheTerminalPlays(t *testing.T) {
	got := call(t, "3\n", fileWith(t, "board: 3x3\nmoves: 1 4 2 5"))
	inOrder(t, got.out, "Player 'X', enter your move", "'X' won!")
	if got.status != 0 || strings.Count(got.err, "\n") != 1 {
		t.Errorf("got %+v", got)
	}
	inOrder(t, call(t, "").out, "3 by 3 by 3 Tic Tac Toe Game", "Enter your move: ")
}

// interrupter cancels its context when it is read, and then stays silent.
type interrupter struct {
	cancel func()
	over   <-chan struct{}
}

func (i interrupter) Read([]byte) (int, error) {
	i.cancel()
	<-i.over
	return 0, io.EOF
}

func TestCtrlCEndsAnyPrompt(t *testing.T) {
	for typed, want := range map[string]int{
		"zone ":        0,
		"zone 1":       0,
		"zone 1\n1":    0,
		"zone 1\n1\n1": 0,
		"zone 2":       0,
		"zone 3":       0,
		"solve -":      130,
	} {
		command, input, _ := strings.Cut(typed, " ")
		ctx, cancel := context.WithCancel(t.Context())
		in := io.MultiReader(strings.NewReader(input+"\n"), interrupter{cancel, t.Context().Done()})
		var errs strings.Builder
		status := Run(ctx, []string{command}, Env{In: in, Out: io.Discard, Err: &errs})
		if status != want || errs.Len() > 0 {
			t.Errorf("%q: status %d, %q", typed, status, &errs)
		}
	}
}

func TestEveryBoardFitsTheUsualTerminal(t *testing.T) {
	for _, board := range []string{"3x3", "19x19", "20x20", "20x3", "3x20", "4x4x4", "5x5x5"} {
		for line := range strings.Lines(call(t, "", "play", "--board", board).out) {
			drawing := strings.ContainsAny(line, "|_")
			if drawing && len(strings.TrimSpace(line)) > defaultColumns {
				t.Fatalf("%s: too wide: %q", board, line)
			}
		}
	}
}

func TestAPuzzleLongerThanTheBoardIsRefusedAtOnce(t *testing.T) {
	if got := call(t, "", "puzzle", "--moves", fmt.Sprint(math.MaxInt)); got.status == 0 || got.out != "" {
		t.Errorf("got %+v", got)
	}
}

func TestAStoppedProofLeavesNoFile(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	path := filepath.Join(t.TempDir(), "book")
	status := Run(stopped, []string{"prove", "--out", path}, Env{Out: io.Discard, Err: io.Discard})
	if _, err := os.Stat(path); status != 130 || err == nil {
		t.Errorf("status %d, and of the file: %v", status, err)
	}
}

func TestProvingFromAPosition(t *testing.T) {
	const won = "1 6 4 23 16 37"
	path := filepath.Join(t.TempDir(), "book")
	proved := call(t, "", "prove", "--from", won, "--out", path)
	text, _ := os.ReadFile(path)
	fromNotepad := fileWith(t, "\uFEFF"+strings.ReplaceAll(string(text), "\n", "\r\n"))
	checked := call(t, "", "prove", "--from", won, "--check", "--book", fromNotepad)
	if checked != (outcome{out: proved.out}) || !strings.HasPrefix(proved.out, "X, to move, wins") {
		t.Errorf("proved %+v, checked %+v", proved, checked)
	}
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{args: []string{"--from", "64 22 16 27 52 28 26"}, status: 1, want: "O, to move, loses"},
		{args: []string{"--from", "2 1", "--time", "1ns"}, status: 1, want: "nothing is settled"},
		{args: []string{"--from", "1 6", "--check", "--book", path}, status: 1, want: "has no move"},
		{args: []string{"--from", "1 1"}, status: 2, want: "square 1 is taken"},
		{args: []string{"--from", won, "--check"}, status: 2, want: "needs --book"},
	} {
		got := call(t, "", append([]string{"prove"}, c.args...)...)
		if got.status != c.status || !strings.Contains(got.err, c.want) || got.out != "" {
			t.Errorf("%q: got %+v", c.args, got)
		}
	}
}

func TestANameThatBeginsWithPbrainRunsGomocup(t *testing.T) {
	for name, want := range map[string][]string{"engines/pbrain-ttt": {"gomocup"}, "pbrain-x/tictactoe3d": nil} {
		if got := Arguments(name, nil); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestGomocupAnswersEachLineUntilEnd(t *testing.T) {
	got := call(t, "START 15\r\n"+strings.Repeat("x", maxLineBytes)+"\r\nHELLO\r\nEND\r\nABOUT\r\n", "gomocup")
	if want := "OK\nERROR that line is too long\nUNKNOWN \"HELLO\" is not a command\n"; got != (outcome{out: want}) {
		t.Errorf("got %+v", got)
	}
}

func TestThreadsMustBeASensibleNumber(t *testing.T) {
	for threads, status := range map[string]int{"2": success, "0": wrongCall, "999": wrongCall, "many": wrongCall} {
		if got := call(t, "14 1\n", "solve", "--threads", threads); got.status != status {
			t.Errorf("%s: got %+v", threads, got)
		}
	}
}

func TestAChanceIsAnEstimateOnlyWhereNothingIsProved(t *testing.T) {
	inOrder(t, call(t, "-\n1 2\n1 2 5\n", "solve", "--board", "3x3", "--json").out,
		`"chance":0.5,`, `"chance":1,`, `"chance":0,`)
	unknown := call(t, "113 114\n", "solve", "--board", "15x15", "--json", "--time", "1ms").out
	inOrder(t, unknown, `"unknown"`, `"chance":0.`)
}
