package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestEveryMoveIsValuedByColumnFromTheLeft(t *testing.T) {
	const position = "44433" // the last column is full, and the third is higher than the first two
	args := strings.Fields("solve --board 4x3 --win 4 --gravity --columns --all")
	inOrder(t, call(t, position, args...).out, "| 1:", " 2:", " 3:")

	var report reportJSON
	if err := json.Unmarshal([]byte(call(t, position, append(args, "--json")...).out), &report); err != nil {
		t.Fatal(err)
	}
	var columns []int
	for _, move := range report.Moves {
		columns = append(columns, move.Move)
	}
	if !slices.Equal(columns, []int{1, 2, 3}) || !slices.Contains(columns, report.Move) {
		t.Errorf("got %+v", report)
	}
}

func TestPuzzlesInColumnsAreSolvedInColumns(t *testing.T) {
	for _, board := range []string{"7x6", "4x4x4"} {
		flags := " --gravity --columns --seed 1 --board " + board
		puzzles := call(t, "", strings.Fields("puzzle --moves 2 --count 3"+flags)...)
		answers := call(t, puzzles.out, strings.Fields("solve"+flags)...)
		if strings.Count(answers.out, "win in 3 plies") != 3 {
			t.Errorf("%s: %+v are answered with %+v", board, puzzles, answers)
		}
	}
}

func TestAPegIsTypedAsItsRowAndColumn(t *testing.T) {
	args := strings.Fields("play --gravity --players 2")
	got := call(t, "2 2\n2,2\n(2 2)\n", args...)
	if want := call(t, "23\n14\n5\n", args...); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	inOrder(t, call(t, strings.Repeat("2 2\n", 4), args...).out, "Sorry, peg 5 is full.")
}
