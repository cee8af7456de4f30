package board3d

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestLinesAndSymmetries(t *testing.T) {
	for _, c := range []struct {
		spec              Spec
		lines, symmetries int
	}{
		{Spec{Width: 3}, 8, 8},
		{Spec{Width: 4}, 10, 32},
		{Spec{Width: 15}, 572, 8},
		{Spec{Width: 4, Height: 3}, 14, 4},
		{Spec{Width: 4, Height: 5}, 17, 4},
		{Spec{Width: 4, Rules: Rules{Gravity: true}}, 10, 2},
		{Spec{Width: 7, Height: 6, Rules: Rules{Gravity: true}}, 69, 2},
		{Spec{Width: 3, Height: 20, Win: 20}, 3, 4},
		{Spec{Width: 3, Cube: true}, 49, 48},
		{Spec{Width: 3, Cube: true, NoCentre: true}, 36, 48},
		{Spec{Width: 4, Cube: true}, 76, 192},
		{Spec{Width: 4, Cube: true, Win: 3}, 224, 48},
		{Spec{Width: 5, Cube: true}, 109, 192},
	} {
		s := shapeOf(t, c.spec)
		if len(s.Lines()) != c.lines || len(s.Symmetries()) != c.symmetries {
			t.Errorf("%v: %d lines and %d symmetries", s, len(s.Lines()), len(s.Symmetries()))
		}
		lines := map[string]bool{}
		for _, line := range s.Lines() {
			lines[fmt.Sprint(line)] = true
		}
		for _, symmetry := range s.Symmetries() {
			for _, line := range s.Lines() {
				var image Line
				for _, cell := range line {
					image = append(image, symmetry[cell])
				}
				slices.Sort(image)
				if !lines[fmt.Sprint(image)] {
					t.Fatalf("%v: line %v maps to %v", s, line, image)
				}
			}
		}
	}
}

func TestBadShapesGiveTheRange(t *testing.T) {
	for spec, want := range map[Spec]string{
		{Width: 2}:                        "flat-side(Least=3, Most=20)",
		{Width: 21}:                       "flat-side(Least=3, Most=20)",
		{Width: 7, Height: 2}:             "flat-side(Least=3, Most=20)",
		{Width: 7, Height: 21}:            "flat-side(Least=3, Most=20)",
		{Width: 6, Height: 7, Win: 8}:     "line-length(Least=3, Most=7)",
		{Width: 4, Height: 3, Cube: true}: "cube-side(Least=3, Most=5)",
		{Width: 6, Cube: true}:            "cube-side(Least=3, Most=5)",
		{Width: 7, Win: 8}:                "line-length(Least=3, Most=7)",
		{Width: 7, Win: 2}:                "line-length(Least=3, Most=7)",
		{Width: 3, NoCentre: true}:        "closed-centre",
	} {
		if _, err := NewShape(spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: error %v, want %q", spec, err, want)
		}
	}
}

func TestTheDefaultLineFitsTheShortestSide(t *testing.T) {
	falling := Rules{Gravity: true}
	for spec, want := range map[Spec]int{
		{Width: 4, Height: 3}:                  3,
		{Width: 4, Height: 9}:                  4,
		{Width: 7, Height: 6}:                  5,
		{Width: 7, Height: 6, Rules: falling}:  4,
		{Width: 3, Height: 6, Rules: falling}:  3,
		{Width: 5, Cube: true, Rules: falling}: 5,
	} {
		if got := shapeOf(t, spec).Win(); got != want {
			t.Errorf("%+v: %d in a row, want %d", spec, got, want)
		}
	}
	if shapeOf(t, Spec{Width: 3, Height: 3}) != Flat() {
		t.Error("one board has two shapes")
	}
}

// everySpec returns every size and line length that a board can have.
func everySpec() []Spec {
	var specs []Spec
	for width := MinSide; width <= MaxFlatSide; width++ {
		for height := MinSide; height <= MaxFlatSide; height++ {
			for win := MinSide; win <= max(width, height); win++ {
				specs = append(specs, Spec{Width: width, Height: height, Win: win})
				if width == height && width <= MaxCubeSide {
					specs = append(specs, Spec{Width: width, Cube: true, Win: win})
				}
			}
		}
	}
	return specs
}

// Lines that are straight, distinct and as many as the formula gives are all the lines there are.
func TestEveryShapeHasJustItsLines(t *testing.T) {
	specs := everySpec()
	if testing.Short() {
		specs = specs[:len(specs)/20]
	}
	for _, spec := range specs {
		s := newShape(spec)
		// Along each axis a line stays in one place, or runs one way or the other. That counts
		// each line from both ends, and each cell once.
		ways := func(side int) int { return side + 2*max(0, side-spec.Win+1) }
		want := (ways(s.Levels())*ways(s.Height())*ways(s.Width()) - s.Cells()) / 2
		ends := map[[2]Cell]bool{}
		for _, line := range s.Lines() {
			if len(line) != spec.Win || !isStraight(s, line) {
				t.Fatalf("%v: %v is no line", s, line)
			}
			ends[[2]Cell{slices.Min(line), slices.Max(line)}] = true
		}
		through := 0
		for c := range Cell(s.Cells()) {
			through += len(s.LinesThrough(c))
		}
		if len(s.Lines()) != want || len(ends) != want || through != want*spec.Win {
			t.Fatalf("%v: %d lines, %d distinct and %d through cells, want %d",
				s, len(s.Lines()), len(ends), through, want)
		}
	}
}

func isStraight(s *Shape, line Line) bool {
	from, next := s.Point(line[0]), s.Point(line[1])
	step := Point{Level: next.Level - from.Level, Row: next.Row - from.Row, Column: next.Column - from.Column}
	if max(step.Level, -step.Level, step.Row, -step.Row, step.Column, -step.Column) != 1 {
		return false
	}
	for i := 1; i < len(line); i++ {
		if s.Point(line[i]) != s.Point(line[i-1]).Add(step) {
			return false
		}
	}
	return true
}
