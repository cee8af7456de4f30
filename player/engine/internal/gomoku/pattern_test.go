package gomoku

import (
	"math/rand/v2"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/general"
	"tictactoe3d/player/engine/internal/search"
)

func TestPatterns(t *testing.T) {
	// The mark goes in the middle, and # is the edge.
	for line, want := range map[string]pattern{
		"..xx*xx..": five, "xxxx*x...": five, ".xxx*....": openFour, "x.xx*.xx.": openFour,
		"oxxx*....": closedFour, "xxx.*....": closedFour, "..xx*....": openThree, ".x.x*....": openThree,
		"#.xx*.o..": closedThree, "#oxx*....": closedThree, "...x*....": openTwo, "###x*....": closedTwo,
		"....*....": openOne, "####*....": closedOne, "oxxx*o...": dead,
	} {
		for side := range 2 {
			var n neighbours
			for i, r := range line[:4] + line[5:] {
				n |= map[rune]neighbours{'x': 1 << (8 * side), 'o': 0x100 >> (8 * side), '#': 0x101}[r] << i
			}
			if got := sharedTables().patterns[n][side]; got != want {
				t.Errorf("%s for side %d: got %d, want %d", line, side, got, want)
			}
		}
	}
}

func TestACombinationStandsForOneCrossing(t *testing.T) {
	seen := map[combination]crossing{}
	for c := range crossings() {
		combined := c.combination()
		for d, p := range c {
			c[d] = max(p, openOne)
		}
		if other, there := seen[combined]; (there && other != c) || combined >= combinations {
			t.Errorf("%v gives %d, and so does %v", c, combined, other)
		}
		seen[combined] = c
	}
}

func TestTheEvaluationKnowsWhoStandsBetter(t *testing.T) {
	shape, err := board3d.NewShape(board3d.Spec{Width: 15})
	if err != nil {
		t.Fatal(err)
	}
	// One side has three marks together in the middle, and the other three corners.
	for ahead, moves := range map[bool][]board3d.Cell{true: {112, 0, 113, 14, 127, 210}, false: {0, 112, 14, 113, 210, 127}} {
		b := board3d.NewBoard(shape, board3d.X)
		for _, c := range moves {
			b = b.After(c)
		}
		if chance := search.Chance(newBoard(&b, BuiltIn()).evaluate()); (ahead && chance < 0.8) ||
			(!ahead && chance > 0.3) {
			t.Errorf("%v: the mover's chance is %.2f", moves, chance)
		}
	}
}

func TestTheBoardKeepsStepWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, side := range []int{5, 9, 15, board3d.MaxFlatSide} {
		shape, err := board3d.NewShape(board3d.Spec{Width: side})
		if err != nil {
			t.Fatal(err)
		}
		plain := board3d.NewBoard(shape, board3d.X)
		for b := newBoard(&plain, BuiltIn()); !plain.Over(); {
			free := plain.Free()
			for _, c := range free {
				if got, want := b.rating(b.points[c], b.marks.Mover).threat() == win, plain.Completes(c, plain.Turn()) != nil; got != want {
					t.Fatalf("%v: a win on %d is %v", shape, c.Number(), got)
				}
			}
			c, before := free[random.IntN(len(free))], *b
			b.play(b.points[c])
			b.undo()
			if b.squares != before.squares || b.totals != before.totals || b.marks.Key() != before.marks.Key() {
				t.Fatalf("%v: undoing %d leaves a trace", shape, c.Number())
			}
			for side, kept := range b.shares {
				if counts := b.counts(general.Side(side)); kept.unpack() != b.evaluation.network.Sum(&counts) {
					t.Fatalf("%v: after %d marks the sums have drifted", shape, b.marks.Played())
				}
			}
			b.play(b.points[c])
			plain = plain.After(c)
		}
	}
}
