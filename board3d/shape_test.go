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
		{Spec{Side: 3}, 8, 8},
		{Spec{Side: 4}, 10, 32},
		{Spec{Side: 15}, 572, 8},
		{Spec{Side: 3, Cube: true}, 49, 48},
		{Spec{Side: 3, Cube: true, NoCentre: true}, 36, 48},
		{Spec{Side: 4, Cube: true}, 76, 192},
		{Spec{Side: 4, Cube: true, Win: 3}, 224, 48},
		{Spec{Side: 5, Cube: true}, 109, 192},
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
		{Side: 2}:                 "flat-side(Least=3, Most=20)",
		{Side: 21}:                "flat-side(Least=3, Most=20)",
		{Side: 6, Cube: true}:     "cube-side(Least=3, Most=5)",
		{Side: 7, Win: 8}:         "line-length(Least=3, Most=7)",
		{Side: 7, Win: 2}:         "line-length(Least=3, Most=7)",
		{Side: 3, NoCentre: true}: "closed-centre",
	} {
		if _, err := NewShape(spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: error %v, want %q", spec, err, want)
		}
	}
}
