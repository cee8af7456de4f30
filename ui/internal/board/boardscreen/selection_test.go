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
		name                      string
		from, rows, columns, want int
	}{
		{name: "appears in the middle", from: 0, columns: 1, want: 5},
		{name: "down a stack", from: 8, rows: 1, want: 11},
		{name: "stops at the right of a stack", from: 3, columns: 1, want: 3},
		{name: "up a stack", from: 11, rows: -1, want: 8},
		{name: "stops at the left", from: 10, columns: -1, want: 10},
		{name: "stops at the bottom", from: 26, rows: 1, want: 26},
		{name: "stops at the top", from: 1, rows: -1, want: 1},
	} {
		s := selecting(c.from)
		s.step(c.rows, c.columns)
		if got := s.cell.Number(); got != c.want {
			t.Errorf("%s: the marker is on %d, want %d", c.name, got, c.want)
		}
	}
}

func TestTheMarkerCrossesARowOfLevelsSideways(t *testing.T) {
	for _, c := range []struct{ from, rows, columns, want int }{
		{from: 0, columns: 1, want: 5},
		{from: 6, columns: 1, want: 13},
		{from: 13, columns: -1, want: 6},
		{from: 4, columns: -1, want: 4},
		{from: 24, columns: 1, want: 24},
		{from: 8, rows: 1, want: 8},
		{from: 11, rows: -1, want: 11},
	} {
		s := selecting(c.from)
		s.stepInRow(c.rows, c.columns)
		if got := s.cell.Number(); got != c.want {
			t.Errorf("%+v: the marker is on %d", c, got)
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

func TestOnTheToyTheMarkerGoesFromPegToPeg(t *testing.T) {
	for _, c := range []struct{ from, rows, columns, want int }{
		{from: 0, columns: 1, want: 5},
		{from: 23, columns: 1, want: 6},
		{from: 23, rows: -1, want: 2},
		{from: 8, rows: 1, want: 8},
	} {
		s := selecting(c.from)
		s.stepPeg(c.rows, c.columns)
		if got := s.cell.Number(); got != c.want {
			t.Errorf("%+v: the marker is on %d", c, got)
		}
	}
}
