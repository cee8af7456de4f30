package continuous

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/nullwindow"
	"tictactoe3d/player/search/internal/position"
	"tictactoe3d/player/search/internal/threats"
)

func proverOf(t *testing.T, b *board3d.Board, nodes int64) *Prover {
	p, limit := position.New(b), budget.New(t.Context(), nodes, 0)
	return New(p, limit, threats.New(p, limit))
}

// scatter plays random moves that leave no win in one.
func scatter(t *testing.T, spec board3d.Spec, marks int, random *rand.Rand) (b board3d.Board, moves []board3d.Cell) {
	shape, err := board3d.NewShape(spec)
	if err != nil {
		t.Fatal(err)
	}
	for b = board3d.NewBoard(shape, board3d.X); len(moves) < marks; {
		free := b.Free()
		c := free[random.IntN(len(free))]
		if b, moves = b.After(c), append(moves, c); b.Over() || len(b.Threats(b.Turn())) > 0 {
			b, moves = board3d.NewBoard(shape, board3d.X), nil
		}
	}
	return b, moves
}

func TestProofsAgreeWithTheNullWindowProver(t *testing.T) {
	for spec, marks := range map[board3d.Spec]int{{Width: 5, Win: 4}: 7, {Width: 6, Win: 4}: 8, {Width: 7}: 20} {
		random, proved := rand.New(rand.NewPCG(1, 0)), [2]int{}
		for range 150 {
			b, moves := scatter(t, spec, marks, random)
			for attacker := range position.Side(2) {
				proof := proverOf(t, &b, 1000).Shorten(attacker, 0)
				if proof.Moves < 3 || proof.Moves > 5 {
					continue
				}
				proved[attacker]++
				// The null-window prover tries every reply, and here takes no short cut by threats.
				exact := nullwindow.Prover{Pos: position.New(&b), Budget: budget.New(t.Context(), 0, 0)}
				claim := nullwindow.Result{Win: nullwindow.Distance{Within: proof.Moves}}
				holds := func(c board3d.Cell) bool { return exact.Achieves(c, &claim) }
				if attacker == 1 {
					claim = nullwindow.Result{Loss: nullwindow.Distance{Within: proof.Moves + 1}}
				}
				if (attacker == 0 && !holds(proof.Move)) || (attacker == 1 && slices.ContainsFunc(b.Free(), holds)) {
					t.Errorf("%v, %s: side %d has no %+v", b.Shape(), board3d.FormatMoves(moves), attacker, proof)
				}
			}
		}
		if min(proved[0], proved[1]) == 0 {
			t.Errorf("%+v: proved %v wins and losses", spec, proved)
		}
	}
}

// This is what soundness rests on: every reply that is not searched loses by fours, and as soon.
func TestEveryReplyLeftOutLoses(t *testing.T) {
	for spec, marks := range map[board3d.Spec]int{{Width: 6, Win: 4}: 9, {Width: 9}: 27, {Width: 5, Cube: true}: 35} {
		random := rand.New(rand.NewPCG(2, 0))
		for threatened := 0; threatened < 150; {
			b, moves := scatter(t, spec, marks, random)
			g := &proverOf(t, &b, 0).game
			g.attacker, g.left = 1, Unlimited
			found := g.defences()
			if found.Length < 2 {
				continue
			}
			threatened++
			for _, c := range b.Free() {
				if found.Moves[c>>6]>>(c&63)&1 != 0 {
					continue
				}
				g.Play(c)
				if g.fours(found.Length) == nil {
					t.Fatalf("%v, %s: %d defends", b.Shape(), board3d.FormatMoves(moves), c.Number())
				}
				g.Undo()
			}
		}
	}
}

// The images of a position may find different wins by fours, and so search
// different replies, but with a limit this short none may miss a win.
func TestImagesHaveTheSameShortestWin(t *testing.T) {
	random, wins := rand.New(rand.NewPCG(3, 0)), 0
	shortest := func(b *board3d.Board) int { return proverOf(t, b, 0).Shorten(0, 5).Moves }
	for range 40 {
		b, moves := scatter(t, board3d.Spec{Width: 9}, 20, random)
		want := shortest(&b)
		wins += min(want, 1)
		for _, symmetry := range b.Shape().Symmetries() {
			image := board3d.NewBoard(b.Shape(), board3d.X)
			for _, c := range moves {
				image = image.After(board3d.Cell(symmetry[c]))
			}
			if got := shortest(&image); got != want {
				t.Errorf("%s: a win in %d, but in %d in an image", board3d.FormatMoves(moves), want, got)
			}
		}
	}
	if wins < 5 {
		t.Errorf("only %d wins", wins)
	}
}
