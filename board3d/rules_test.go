package board3d

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

func cubeWith(t *testing.T, side int, rules Rules) *Shape {
	return shapeOf(t, Spec{Width: side, Cube: true, Rules: rules})
}

func TestImpossibleMixesAreNamed(t *testing.T) {
	for want, spec := range map[string]Spec{
		"flat-most-lines":   {Width: 3, Rules: Rules{MostLines: true}},
		"centre-gravity":    {Width: 3, Cube: true, NoCentre: true, Rules: Rules{Gravity: true}},
		"centre-most-lines": {Width: 3, Cube: true, NoCentre: true, Rules: Rules{MostLines: true}},
	} {
		if _, err := NewShape(spec); err == nil || err.Error() != want {
			t.Errorf("error %v, want %q", err, want)
		}
	}
}

func TestMarksFall(t *testing.T) {
	b := position(t, cubeWith(t, 3, Rules{Gravity: true}), "23 14 5 19")
	if got := FormatMoves(b.Legal()); got != "10 20 21 22 24 25 26 27" {
		t.Errorf("legal: %s", got)
	}
	for aimed, want := range map[Cell]Cell{0: 9, 9: 9, 18: 9, 1: 19, 13: 13, NoCell: NoCell, 27: 27} {
		if got := b.Landing(aimed); got != want {
			t.Errorf("cell %d lands on %d, not %d", aimed, got, want)
		}
	}
	if err := b.Play(0); !errors.Is(err, ErrUnsupported) || err.Error() != "unsupported(Landing=10, Square=1)" {
		t.Errorf("error %v", err)
	}
}

func TestMarksFallToTheBottomRowOfAFlatBoard(t *testing.T) {
	b := position(t, FourInARow(), "39 32 36")
	if got := FormatMoves(b.Legal()); got != "25 29 37 38 40 41 42" {
		t.Errorf("legal: %s", got)
	}
	if b.Landing(3) != 24 || b.Landing(38) != 24 || b.Uncovers(24) != 17 || b.Uncovers(3) != NoCell {
		t.Errorf("column 4 lands on cell %d, and that uncovers %d", b.Landing(3), b.Uncovers(24))
	}
	if err := b.Play(0); err == nil || err.Error() != "unsupported(Landing=29, Square=1)" {
		t.Errorf("error %v", err)
	}
}

func TestGravityKeepsEightSymmetries(t *testing.T) {
	// Turning a cube inside out would move its levels.
	for side := MinSide; side <= MaxCubeSide; side++ {
		b := NewBoard(cubeWith(t, side, Rules{Gravity: true}), X)
		if got := len(b.Shape().Symmetries()); got != 8 {
			t.Errorf("side %d has %d", side, got)
		}
		for _, image := range b.Shape().Symmetries() {
			for c, to := range image {
				if above := b.Uncovers(Cell(c)); above != NoCell && image[above] != b.Uncovers(to) {
					t.Fatalf("side %d: a symmetry breaks the column of cell %d", side, c)
				}
			}
		}
	}
}

// The tactics and the result are held to what playing the moves shows.
func TestRandomGamesUnderEveryRule(t *testing.T) {
	random, results := rand.New(rand.NewPCG(1, 2)), map[Square]int{}
	for _, rules := range []Rules{{Gravity: true}, {MostLines: true}, {Gravity: true, MostLines: true}} {
		var shapes []*Shape
		for _, side := range append(slices.Repeat([]int{3}, 40), 4, 4, 4, 5) {
			shapes = append(shapes, cubeWith(t, side, rules))
		}
		for width := MinSide; width <= 9 && !rules.MostLines; width++ {
			shapes = append(shapes, shapeOf(t, Spec{Width: width, Height: 12 - width, Rules: rules}))
		}
		for _, shape := range shapes {
			b := NewBoard(shape, X)
			for !b.Over() {
				legal, mark := b.Legal(), b.Turn()
				c := legal[random.IntN(len(legal))]
				next := b.After(c)
				if slices.Contains(b.Threats(mark), c) != (next.Lead(mark) > b.Lead(mark)) {
					t.Fatalf("%v: the threats are %v, and %d was played", b.Shape(), b.Threats(mark), c)
				}
				made := b.ThreatsMade(c, mark)
				for _, threat := range slices.Concat(made, next.Threats(mark)) {
					foreseen := slices.Contains(b.Threats(mark), threat) || slices.Contains(made, threat)
					if !foreseen || !slices.Contains(next.Threats(mark), threat) {
						t.Fatalf("%v: %d makes %v, which leaves %v", b.Shape(), c, made, next.Threats(mark))
					}
				}
				b = next
			}
			lead := b.Lead(X)
			leaderWon := (lead > 0) == (b.Winner() == X) && (lead < 0) == (b.Winner() == O)
			if !leaderWon || (rules.MostLines && len(b.Free()) > 0) {
				t.Fatalf("%+v: %v wins, with X %d ahead and %d cells free", rules, b.Winner(), lead, len(b.Free()))
			}
			results[b.Winner()]++
		}
	}
	if len(results) != 3 {
		t.Errorf("the games ended %v", results)
	}
}
