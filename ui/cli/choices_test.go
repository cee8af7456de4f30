package cli

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"tictactoe3d/board3d"
)

// These tests are for output that the engine is free to choose. They check its form and that it keeps the rules.

var numbersPattern = regexp.MustCompile(`^\d+( \d+)*\n$`)

// expectLegal returns the position after moves, and fails if the rules do not allow them.
func expectLegal(t *testing.T, spec board3d.Spec, moves string) board3d.Board {
	t.Helper()
	shape, err := board3d.NewShape(spec)
	if err != nil {
		t.Fatal(err)
	}
	board, err := board3d.ParsePosition(shape, strings.TrimSpace(moves))
	if err != nil {
		t.Fatalf("%q on %+v: %v", moves, spec, err)
	}
	return board
}

func TestEveryLevelAnswersWithALegalSquare(t *testing.T) {
	boards := map[string]board3d.Spec{
		"":                    {Width: 3, Cube: true},
		"--no-centre":         {Width: 3, Cube: true, NoCentre: true},
		"--board 3x3":         {Width: 3},
		"--board 4x4":         {Width: 4},
		"--board 4x4 --win 3": {Width: 4, Win: 3},
		"--board 15x15":       {Width: 15},
		"--board 4x4x4":       {Width: 4, Cube: true},
		"--board 5x5x5":       {Width: 5, Cube: true},
	}
	positions := []string{"", "1", "1 2 3"}
	for flags, spec := range boards {
		for _, level := range []string{"easy", "moderate", "hard", "expert", "impossible"} {
			args := fmt.Sprintf("move --seed 7 --time 5ms --level %s %s", level, flags)
			got := call(t, strings.Join(positions, "\n"), strings.Fields(args)...)
			answers := strings.Split(strings.TrimSuffix(got.out, "\n"), "\n")
			if got.status != 0 || got.err != "" || len(answers) != len(positions) {
				t.Fatalf("%s: got %+v", args, got)
			}
			for i, answer := range answers {
				if _, err := strconv.Atoi(answer); err != nil {
					t.Errorf("%s: %q is not a square's number", args, answer)
				}
				expectLegal(t, spec, positions[i]+" "+answer)
			}
		}
	}
}

func TestPuzzlesAreDifferentUnfinishedPositions(t *testing.T) {
	boards := map[string]board3d.Spec{
		"--moves 2":               {Width: 3, Cube: true},
		"--moves 3":               {Width: 3, Cube: true},
		"--moves 4":               {Width: 3, Cube: true},
		"--moves 3 --board 3x3":   {Width: 3},
		"--moves 3 --board 4x4x4": {Width: 4, Cube: true},
		"--moves 7 --board 4x4x4": {Width: 4, Cube: true},
		"--moves 4 --board 15x15": {Width: 15},
	}
	for flags, spec := range boards {
		args := strings.Fields("puzzle --count 2 --seed 1 " + flags)
		got := call(t, "", args...)
		positions := map[positionKey]bool{}
		for line := range strings.Lines(got.out) {
			board := expectLegal(t, spec, line)
			if !numbersPattern.MatchString(line) || board.Over() {
				t.Errorf("%s: %q is not a puzzle", flags, line)
			}
			positions[keyOf(board)] = true
		}
		if got.status != 0 || got.err != "" || len(positions) != 2 || strings.Count(got.out, "\n") != 2 {
			t.Errorf("%s: got %+v", flags, got)
		}
		if again := call(t, "", args...); again != got {
			t.Errorf("%s: the same seed gave %q and then %q", flags, got.out, again.out)
		}
	}
}

func TestPuzzlesPipeIntoSolve(t *testing.T) {
	cases := []struct {
		board string
		moves int
	}{{"3x3x3", 2}, {"3x3x3", 3}, {"3x3x3", 4}, {"3x3", 3}, {"4x4x4", 3}}
	for _, c := range cases {
		puzzles := call(t, "", "puzzle", "--board", c.board, "--count=5", "--moves", strconv.Itoa(c.moves), "--seed=1")
		solved := call(t, puzzles.out, "solve", "--board", c.board, "--time=1h")
		if want := fmt.Sprintf("win in %d plies", 2*c.moves-1); strings.Count(solved.out, want) != 5 {
			t.Errorf("%+v: %s gives %s", c, puzzles.out, solved.out)
		}
	}
}
