package engine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe3d/board3d"
)

// lateGame returns an endgame with that many free cells, or with more if no game seems to last so long.
func lateGame(t *testing.T, spec board3d.Spec, free int, random *rand.Rand) board3d.Board {
	for tries := 0; ; tries++ {
		if b, ok := endgame(t, spec, free+tries/200, random); ok {
			return b
		}
	}
}

func TestEverySmallRectangleAgreesWithMinimax(t *testing.T) {
	const longestSide = 6
	random := seeded(1)
	for width := board3d.MinSide; width <= longestSide; width++ {
		for height := board3d.MinSide; height <= longestSide; height++ {
			for win := board3d.MinSide; win <= max(width, height); win++ {
				plain := board3d.Spec{Width: width, Height: height, Win: win}
				agreesWithMinimax(t, lateGame(t, plain, 6, random), random)
				agreesWithMinimax(t, lateGame(t, upright(width, height, win), 9, random), random)
			}
		}
	}
}

func TestTheLargestBoardsWithGravityAgreeWithMinimax(t *testing.T) {
	random := seeded(1)
	for _, spec := range []board3d.Spec{upright(20, 20, 7), upright(3, 20, 5), upright(20, 3, 5), upright(12, 11, 6)} {
		for range 3 {
			agreesWithMinimax(t, lateGame(t, spec, 8, random), random)
		}
	}
}

func TestWholeGamesOnTheSmallestRectanglesAgreeWithMinimax(t *testing.T) {
	for _, spec := range []board3d.Spec{upright(3, 3, 3), upright(4, 3, 3), upright(3, 4, 3), upright(4, 3, 4)} {
		agreesWithMinimax(t, boardOf(t, spec, ""), seeded(1))
	}
}

func TestKnownValuesOnRectanglesAndByColumns(t *testing.T) {
	const pegs = "1 16 4 13 2 3 14 15 3 15 15 4 3 6 4 4 6 12 11 12 16 11 11 12 12 6 14 11 13 13 13 9"
	for _, c := range []struct {
		spec    board3d.Spec
		columns string
		plies   int
		best    []int // the columns that win so soon, under gravity
	}{
		{board3d.Spec{Width: 4, Height: 3}, "", 7, nil},
		{board3d.FourInARow().Spec(), "3344", 3, []int{2, 5}},
		{board3d.DropFour().Spec(), pegs, 13, []int{2, 9}},
	} {
		b := boardOf(t, c.spec, "")
		if _, err := b.PlayColumns(c.columns); err != nil {
			t.Fatal(err)
		}
		got := Solve(t.Context(), b, Limits{Nodes: 50_000_000})
		byBestColumn := c.best == nil || slices.Contains(c.best, b.Shape().Column(got.Move)+1)
		if got.Value != (Value{Verdict: Win, Plies: c.plies, Shortest: true}) || !byBestColumn {
			t.Errorf("%v: got %+v", b.Shape(), got)
		}
	}
}

func TestStartingFourInARowAlwaysWins(t *testing.T) {
	for seed := range uint64(4) {
		b, random := boardOf(t, board3d.FourInARow().Spec(), ""), seeded(seed)
		for !b.Over() {
			limits := Limits{Nodes: 200_000}
			if b.Turn() == board3d.O {
				limits.Nodes = 2000 << seed
			}
			r := Choose(t.Context(), b, limits, random)
			if b.Turn() == board3d.X && r.Verdict != Win && len(b.Threats(board3d.O)) == 0 {
				t.Fatalf("seed %d: no win in hand after %d moves", seed, b.Played())
			}
			b = b.After(r.Move)
		}
		if b.Winner() != board3d.X {
			t.Errorf("seed %d: winner %v", seed, b.Winner())
		}
	}
}

// These values are from John Tromp's table.
func TestPublishedValuesWithGravity(t *testing.T) {
	for spec, want := range map[board3d.Spec]Verdict{upright(5, 5, 4): Draw, upright(6, 4, 4): Loss, upright(4, 6, 4): Draw} {
		if r := Solve(t.Context(), boardOf(t, spec, ""), Limits{Nodes: 2_000_000}); r.Verdict != want {
			t.Errorf("%+v: got %+v", spec, r.MoveValue)
		}
	}
}
