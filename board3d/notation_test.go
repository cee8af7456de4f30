package board3d

import (
	"fmt"
	"strings"
	"testing"
)

func TestParseMove(t *testing.T) {
	for _, c := range []struct {
		shape      *Shape
		text, want string
	}{
		{Flat(), " 5 ", "cell 5"},
		{Flat(), "2,3", "cell 6"},
		{Cube(), "2 2 2", "cell 14"},
		{Flat(), " (2,2) ", "cell 5"},
		{Cube(), "(1, 2, 3)", "cell 6"},
		{Flat(), "a1", "cell 7"},
		{Flat(), "C3", "cell 3"},
		{Flat(), "d1", "off-board(First=a1, Last=c3, Square=d1)"},
		{Flat(), "a0", "off-board(First=a1, Last=c3, Square=a0)"},
		{Flat(), "a1b2", `"a1" is not a row number`},
		{Cube(), "a1", `square(Last=27, Text="a1")`},
		{Flat(), "1 4", "column 4 is off the board (1 to 3)"},
		{Cube(), "0 1 1", "level 0 is off the board"},
		{Cube(), "1 1", "level row column"},
		{Flat(), "five", `square(Last=9, Text="five")`},
		{Flat(), strings.Repeat("9", 500), "off-board("},
	} {
		cell, err := c.shape.ParseMove(c.text)
		got := fmt.Sprint("cell ", cell.Number())
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) || len(got) > 80 {
			t.Errorf("%.20q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestParseSize(t *testing.T) {
	if spec, err := ParseSize(" 4 × 4\u00a0X 4"); err != nil || spec != (Spec{Side: 4, Cube: true}) {
		t.Errorf("got %+v, %v", spec, err)
	}
	for _, text := range []string{"", "3", "3x4", "3x3x3x3", "axb", "3x"} {
		if _, err := ParseSize(text); err == nil || !strings.Contains(err.Error(), "(Cube=5, Flat=20,") {
			t.Errorf("%q: error %v, want the range", text, err)
		}
	}
}

func TestPositionErrorNamesTheMove(t *testing.T) {
	_, err := ParsePosition(Flat(), "5;1,\t5")
	if err == nil || err.Error() != "at-move(Move=3): taken(Square=5)" {
		t.Errorf("got %v", err)
	}
}

func TestLetteredPositions(t *testing.T) {
	for _, text := range []string{"h8 h7 i7 g9", "H8H7I7G9", "h8h7, 129;g9"} {
		b := NewBoard(shapeOf(t, Spec{Side: 15}), X)
		if moves, err := b.PlayAll(text); err != nil || FormatMoves(moves) != "113 128 129 97" {
			t.Errorf("%q: %v, %v", text, moves, err)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	for _, seed := range []string{
		"", "-", "14 1 2 26", "1,2;3\t4", "1 1", "0", "99999999999999999999", "1 4 2 5 3 6", "\xff", "a1B2 c3",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, shape := range []*Shape{Cube(), Flat()} {
			b := NewBoard(shape, X)
			moves, err := b.PlayAll(text)
			if err != nil && (b.Played() != 0 || len(err.Error()) > 300) {
				t.Fatalf("error %q after %d moves", err, b.Played())
			}
			if again := position(t, shape, FormatMoves(moves)); again != b {
				t.Fatalf("%q does not survive being written", text)
			}
		}
	})
}
