package general

import (
	"math/rand/v2"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// shortestWin returns the length of the shortest win by continuous threats that it finds, or 0, and its first move.
func shortestWin(s *Searcher, attacker Side, limit int) (moves int, first board3d.Cell) {
	for limit > 0 {
		shorter, by := s.continuousWin(attacker, limit)
		if shorter == 0 {
			break
		}
		moves, first, limit = shorter, by, shorter-1
	}
	return moves, first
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

func TestContinuousThreatsAgreeWithTheSearchOfEveryMove(t *testing.T) {
	for spec, marks := range map[board3d.Spec]int{{Width: 5, Win: 4}: 7, {Width: 6, Win: 4}: 8, {Width: 7}: 20} {
		random, wins, losses := rand.New(rand.NewPCG(1, 0)), 0, 0
		for range 150 {
			b, moves := scatter(t, spec, marks, random)
			exact := searcherOf(t, b, 0)
			exact.FindThreatWin = func(int) []board3d.Cell { return nil }
			if length, first := shortestWin(searcherOf(t, b, 1000), exact.Mover, unlimited); 3 <= length &&
				length <= 5 {
				wins++
				if first != board3d.NoCell && !exact.reachesBy(first, search.WinIn(length, exact.Free)) {
					t.Errorf("%v, %s: no win in %d", b.Shape(), board3d.FormatMoves(moves), length)
				}
			}
			if length, _ := shortestWin(searcherOf(t, b, 1000), exact.Mover.Other(), unlimited); 3 <= length &&
				length <= 5 {
				losses++
				if exact.Reaches(search.LossIn(length, exact.Free) + 1) {
					t.Errorf("%v, %s: no loss in %d", b.Shape(), board3d.FormatMoves(moves), length)
				}
			}
		}
		if min(wins, losses) == 0 {
			t.Errorf("%+v: proved %d wins and %d losses", spec, wins, losses)
		}
	}
}

func TestAWrongEstimateProvesNothingFalse(t *testing.T) {
	const limit = 5
	random, quietWins := rand.New(rand.NewPCG(4, 0)), 0
	for range 200 {
		b, moves := scatter(t, board3d.Spec{Width: 6, Win: 4}, 9, random)
		s := searcherOf(t, b, 0)
		attacker := s.Mover.Other()
		s.game.reach = nearThreat
		byThreats, _ := s.continuousWin(attacker, limit)
		s.game.estimates = func(key uint64) search.Estimate {
			score := search.SeenEnd(1)
			if !s.game.Attacking() {
				score = -score
			}
			return search.NewEstimate(score, 1, -search.Infinity, search.Infinity, int(key%36))
		}
		length, _ := s.continuousWin(attacker, limit)
		if length == 0 || byThreats > 0 {
			continue
		}
		quietWins++
		if searcherOf(t, b, 0).Reaches(search.LossIn(length, s.Free) + 1) {
			t.Errorf("%s: no loss in %d", board3d.FormatMoves(moves), length)
		}
	}
	if quietWins == 0 {
		t.Error("no win with a quiet move was proved")
	}
}

// This is what soundness rests on: every reply that is not searched loses by fours, and as soon.
func TestEveryReplyLeftOutLoses(t *testing.T) {
	for spec, marks := range map[board3d.Spec]int{{Width: 6, Win: 4}: 9, {Width: 9}: 27, {Width: 5, Cube: true}: 35} {
		random := rand.New(rand.NewPCG(2, 0))
		for threatened := 0; threatened < 150; {
			b, moves := scatter(t, spec, marks, random)
			g := &searcherOf(t, b, 0).game
			g.attacker, g.left = g.pos.Mover.Other(), unlimited
			found := g.defences()
			if found.Length < 2 {
				continue
			}
			threatened++
			for _, c := range b.Free() {
				if found.Moves.has(c) {
					continue
				}
				g.Play(c)
				if g.pos.ThreatWin(found.Length) == nil {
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
	shortest := func(b *board3d.Board) int {
		moves, _ := shortestWin(searcherOf(t, *b, 0), sideOf(b.Turn()), 5)
		return moves
	}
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
