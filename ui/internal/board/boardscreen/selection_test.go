package boardscreen

import (
	"testing"

	"tictactoe3d/board3d"
)

// selecting returns the marker on a square of the 3×3×3 board, numbered from 1. For 0, nothing is selected.
func selecting(number int) selection {
	s := noSelection(board3d.Cube())
	if number > 0 {
		s.cell = board3d.Cell(number - 1)
	}
	return s
}

func TestTheMarkerFollowsThePicture(t *testing.T) {
	for _, c := range []struct {
		name                              string
		from, rows, columns, across, want int
	}{
		{name: "appears in the middle", from: 0, columns: 1, across: 3, want: 5},
		{name: "right into the next level", from: 3, columns: 1, across: 3, want: 10},
		{name: "left into the previous level", from: 10, columns: -1, across: 3, want: 3},
		{name: "stops at the bottom of a row of levels", from: 8, rows: 1, across: 3, want: 8},
		{name: "stops at the right of a row of levels", from: 21, columns: 1, across: 3, want: 21},
		{name: "down a stack", from: 8, rows: 1, across: 1, want: 11},
		{name: "stops at the right of a stack", from: 3, columns: 1, across: 1, want: 3},
		{name: "down into the second row of levels", from: 8, rows: 1, across: 2, want: 20},
		{name: "stops above a missing level", from: 17, rows: 1, across: 2, want: 17},
		{name: "stops at the top", from: 1, rows: -1, across: 2, want: 1},
	} {
		s := selecting(c.from)
		s.step(c.rows, c.columns, c.across)
		if got := s.cell.Number(); got != c.want {
			t.Errorf("%s: the marker is on %d, want %d", c.name, got, c.want)
		}
	}
}

func TestTheMarkerMovesStraightThroughTheLevels(t *testing.T) {
	for _, c := range []struct{ from, levels, want int }{
		{from: 0, levels: 1, want: 5},
		{from: 3, levels: 1, want: 12},
		{from: 12, levels: -1, want: 3},
		{from: 3, levels: -1, want: 3},
		{from: 21, levels: 1, want: 21},
	} {
		s := selecting(c.from)
		s.stepLevel(c.levels)
		if got := s.cell.Number(); got != c.want {
			t.Errorf("%+v: the marker is on %d", c, got)
		}
	}
}
