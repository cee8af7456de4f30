package pattern

import (
	"math/rand/v2"
	"testing"

	"tictactoe3d/board3d"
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

func TestTheBoardKeepsStepWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, side := range []int{5, 9, 15, board3d.MaxFlatSide} {
		shape, err := board3d.NewShape(board3d.Spec{Side: side})
		if err != nil {
			t.Fatal(err)
		}
		plain := board3d.NewBoard(shape, board3d.X)
		for b := newBoard(&plain); !plain.Over(); {
			free := plain.Free()
			for _, c := range free {
				if got, want := b.rating(b.points[c], b.mover).threat == win, plain.Completes(c, plain.Turn()) != nil; got != want {
					t.Fatalf("%v: a win on %d is %v", shape, c.Number(), got)
				}
			}
			c, before := free[random.IntN(len(free))], *b
			b.play(b.points[c])
			b.undo(b.points[c])
			if b.squares != before.squares || b.value != before.value || b.count != before.count || b.where != before.where || b.key != before.key {
				t.Fatalf("%v: undoing %d leaves a trace", shape, c.Number())
			}
			b.play(b.points[c])
			plain = plain.After(c)
		}
	}
}
