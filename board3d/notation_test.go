package board3d

import (
	"fmt"
	"strings"
	"testing"
)

func TestParseMove(t *testing.T) {
	wide := shapeOf(t, Spec{Width: 4, Height: 3})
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
		{wide, "2 4", "cell 8"},
		{wide, "4 2", "row 4 is off the board (1 to 3)"},
		{wide, "d1", "cell 12"},
		{wide, "a4", "off-board(First=a1, Last=d3, Square=a4)"},
		{FourInARow(), "4", "cell 39"},
		{FourInARow(), "6 4", "cell 39"},
		{FourInARow(), "d1", "cell 39"},
		{FourInARow(), "39", "column 39 is off the board (1 to 7)"},
		{FourInARow(), "1 2 3", "type a column from 1 to 7"},
		{DropFour(), "2 3", "cell 55"},
		{DropFour(), "55", "cell 55"},
		{DropFour(), "4 2 3", "cell 55"},
		{DropFour(), "5 1", "row 5 is off the board (1 to 4)"},
		{Flat(), strings.Repeat("9", 500), "off-board("},
	} {
		b := NewBoard(c.shape, X)
		cell, err := b.ParseMove(c.text)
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
	if spec, err := ParseSize(" 4 × 4\u00a0X 4"); err != nil || spec != (Spec{Width: 4, Cube: true}) {
		t.Errorf("got %+v, %v", spec, err)
	}
	if spec, _ := ParseSize("7x6"); spec != (Spec{Width: 7, Height: 6}) {
		t.Errorf("got %+v", spec)
	}
	for _, text := range []string{"7x0", "0x7", "7x-6"} {
		spec, _ := ParseSize(text)
		if shape, err := NewShape(spec); err == nil {
			t.Errorf("%q is read as %v", text, shape)
		}
	}
	for _, text := range []string{"", "3", "3x3x4", "3x4x3", "3x3x3x3", "axb", "3x"} {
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
		b := NewBoard(shapeOf(t, Spec{Width: 15}), X)
		if moves, err := b.PlayAll(text); err != nil || FormatMoves(moves) != "113 128 129 97" {
			t.Errorf("%q: %v, %v", text, moves, err)
		}
	}
}

func TestColumns(t *testing.T) {
	tenColumns := shapeOf(t, Spec{Width: 10, Height: 3, Rules: Rules{Gravity: true}})
	for _, c := range []struct {
		shape      *Shape
		text, want string
	}{
		{FourInARow(), "3344", "38 31 39 32"},
		{FourInARow(), "33, 4 4", "38 31 39 32"},
		{FourInARow(), "-", "-"},
		{FourInARow(), "1111111", "at-move(Move=7): column-full(Column=1)"},
		{FourInARow(), "348", `at-move(Move=3): column(Last=7, Text="8")`},
		{FourInARow(), "3 d1", `at-move(Move=2): column(Last=7, Text="d1")`},
		{FourInARow(), "12121212", "at-move(Move=8): game-over"},
		{tenColumns, "10 1", "30 21"},
		{tenColumns, "34", `at-move(Move=1): column(Last=10, Text="34")`},
		{DropFour(), "16 16 1", "64 48 49"},
		{DropFour(), "17", `at-move(Move=1): peg(Last=16, Text="17")`},
		{DropFour(), "2 2 2 2 2", "at-move(Move=5): peg-full(Column=2)"},
	} {
		b := NewBoard(c.shape, X)
		moves, err := b.PlayColumns(c.text)
		got := FormatMoves(moves)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%v, %q: got %s, want %s", c.shape, c.text, got, c.want)
		}
	}
	if got := FourInARow().FormatColumns([]Cell{37, 30, 41}); got != "3 3 7" {
		t.Errorf("got %s", got)
	}
}

func FuzzParsePosition(f *testing.F) {
	for _, seed := range []string{
		"", "-", "14 1 2 26", "1,2;3\t4", "1 1", "0", "99999999999999999999", "1 4 2 5 3 6", "\xff", "a1B2 c3",
		"3344", "1111111",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, shape := range []*Shape{Cube(), Flat(), FourInARow()} {
			b := NewBoard(shape, X)
			play := b.PlayAll
			if shape.Rules().Gravity {
				play = b.PlayColumns
			}
			moves, err := play(text)
			if err != nil && (b.Played() != 0 || len(err.Error()) > 300) {
				t.Fatalf("error %q after %d moves", err, b.Played())
			}
			if again := position(t, shape, FormatMoves(moves)); again != b {
				t.Fatalf("%q does not survive being written", text)
			}
		}
	})
}
