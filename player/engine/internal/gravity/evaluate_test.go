package gravity

import (
	"math/rand/v2"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// The cases are Allis's rules of zugzwang, with the first player to move.
func TestWhoRunsOutOfMoves(t *testing.T) {
	for name, c := range map[string]struct {
		waiting
		want int
	}{
		"first's odd threat wins":         {waiting{odd: [2]int{1, 0}, spare: 61}, 1},
		"first's even threat draws":       {waiting{even: [2]int{1, 0}, spare: 62}, 0},
		"second's even threat wins":       {waiting{even: [2]int{0, 1}, spare: 62}, -1},
		"second's odd threat draws":       {waiting{odd: [2]int{0, 1}, spare: 61}, 0},
		"first's odd beats second's even": {waiting{odd: [2]int{1, 0}, even: [2]int{0, 1}, spare: 59}, 1},
		"an odd threat each draws":        {waiting{odd: [2]int{1, 1}, spare: 58}, 0},
		"second's two odd threats win":    {waiting{odd: [2]int{0, 2}, spare: 58}, -1},
		"a shared odd threat is first's":  {waiting{shared: 1, spare: 61}, 1},
	} {
		if got := c.winner(); got != c.want {
			t.Errorf("%s: got %d", name, got)
		}
	}
}

func TestAThreatOnTheThirdLevelIsOdd(t *testing.T) {
	shape, _ := board3d.NewShape(board3d.Spec{Width: 4, Cube: true, Rules: board3d.Rules{Gravity: true}})
	// X has 49, 34 and 4, and waits for 19. O has 61, 46 and 31, and waits for 16.
	b, err := board3d.ParsePosition(shape, "49 50 34 52 36 20 4 61 62 46 63 47 54 31")
	if err != nil {
		t.Fatal(err)
	}
	want := waiting{odd: [2]int{1, 0}, even: [2]int{0, 1}, spare: 50 - 3 - 2}
	if got := geometryOf(shape).waiting(geometryOf(shape).positionOf(&b)); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheSumsKeptMoveByMoveAreThoseFromNothing(t *testing.T) {
	untrained, err := board3d.NewShape(board3d.Spec{Width: 8, Win: 5, Rules: board3d.Rules{Gravity: true}})
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, shape := range []*board3d.Shape{board3d.DropFour(), board3d.FourInARow(), untrained} {
		e := evaluationOf(shape)
		var p position
		for kept := e.sumsOf(p); e.legal(p)&p.threats == 0 && e.legal(p) != 0; {
			moves := e.legal(p)
			for range random.IntN(moves.size()) {
				moves = moves.rest()
			}
			kept, p = e.add(&kept, p, moves.first()), e.play(p, moves.first())
			if kept != e.sumsOf(p) {
				t.Fatalf("%v: the sums have drifted after %d marks", shape, p.marks().size())
			}
		}
	}
}

// plainScore is minimax, with only a memory of whole positions.
func plainScore(g *geometry, p position, known map[position]int) int {
	score, found := known[p]
	switch {
	case found || g.legal(p) == 0:
		return score
	case g.legal(p)&p.threats != 0:
		return g.free(p)
	}
	score = -search.Infinity
	for moves := g.legal(p); moves != 0; moves = moves.rest() {
		score = max(score, -plainScore(g, g.play(p, moves.first()), known))
	}
	known[p] = score
	return score
}

func TestFollowingUpAndSharedKeysAgreeWithMinimax(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, shape := range []*board3d.Shape{board3d.DropFour(), board3d.FourInARow()} {
		g, zugzwangs := geometryOf(shape), [2]int{}
		for games := 0; games < 40; {
			var p position
			for g.free(p) > 13 && g.safeMoves(p) != 0 && g.legal(p)&p.threats == 0 {
				moves := g.safeMoves(p)
				for range random.IntN(moves.size()) {
					moves = moves.rest()
				}
				p = g.play(p, moves.first())
			}
			if g.free(p) > 13 {
				continue
			}
			games++
			scores, byKey := map[position]int{}, map[uint64]int{}
			plainScore(g, p, scores)
			for p, score := range scores {
				o := g.outlookOf(p)
				other, shared := byKey[g.proofKey(p)]
				if score < o.Low || score > o.High || (shared && other != score) {
					t.Fatalf(
						"%v: %+v scores %d, but its outlook is %+v and its key's score %d",
						shape,
						p,
						score,
						o,
						other,
					)
				}
				byKey[g.proofKey(p)] = score
				place := g.legal(p).first()
				if g.free(p) > 0 && g.proofKeyAfter(p, g.proofKey(p), place) != g.proofKey(g.play(p, place)) {
					t.Fatalf("%v: %+v has another key when it is kept move by move", shape, p)
				}
				if o.High == -1 && g.free(p) > 4 {
					zugzwangs[g.free(p)%2]++
				}
			}
		}
		if min(zugzwangs[0], zugzwangs[1]) == 0 {
			t.Errorf("%v: following up won %v positions", shape, zugzwangs)
		}
	}
}

func TestFollowingUpNeverGivesUpAThreatThatEndsAColumn(t *testing.T) {
	g := geometryOf(board3d.DropFour())
	p := position{
		own: 5785485672076618437, enemy: 12146438311258543418,
		threats: 11673331333995855872, enemyThreats: 1156908336455622657,
	}
	if score, o := plainScore(g, p, map[position]int{}), g.outlookOf(p); score > o.High {
		t.Errorf("the position scores %d, but its outlook is %+v", score, o)
	}
}
