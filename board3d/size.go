package board3d

import (
	"fmt"
	"strings"

	"tictactoe3d/board3d/fault"
)

// Size returns the shape's size as it is typed, the width first: "7x6" or "4x4x4".
func (s *Shape) Size() string {
	if s.spec.Cube {
		return fmt.Sprintf("%dx%dx%d", s.Width(), s.Height(), s.Levels())
	}
	return fmt.Sprintf("%dx%d", s.Width(), s.Height())
}

var timesSigns = strings.NewReplacer("×", "x", "X", "x", "*", "x")

// ParseSize reads a size such as "7x6" or "3 × 3 × 3" into a spec, whose range [NewShape] checks.
func ParseSize(text string) (Spec, error) {
	var sides []int
	for part := range strings.SplitSeq(timesSigns.Replace(text), "x") {
		side, ok := parseNumber(strings.TrimSpace(part))
		if !ok {
			return Spec{}, notASize(text)
		}
		sides = append(sides, max(side, 1)) // a spec's Height of 0 would mean a square board
	}
	switch {
	case len(sides) == 2 && sides[0] == sides[1]:
		return Spec{Width: sides[0]}, nil
	case len(sides) == 2:
		return Spec{Width: sides[0], Height: sides[1]}, nil
	case len(sides) != 3:
		return Spec{}, notASize(text)
	case sides[0] != sides[1] || sides[0] != sides[2]:
		return Spec{}, fault.New("unequal",
			fault.Facts{"Text": fault.Quoted(text), "Flat": MaxFlatSide, "Cube": MaxCubeSide})
	}
	return Spec{Width: sides[0], Cube: true}, nil
}

func notASize(text string) error {
	return fault.New("size", fault.Facts{"Text": fault.Quoted(text), "Flat": MaxFlatSide, "Cube": MaxCubeSide})
}
