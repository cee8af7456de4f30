package engine

import (
	"context"
	"sync"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/enginetest"
)

// These positions take long enough for the other threads to join in.
func TestThreadsAgreeWithOneThread(t *testing.T) {
	cases := []struct {
		spec board3d.Spec
		free int
	}{
		{board3d.FourInARow().Spec(), 24},
		{board3d.DropFour().Spec(), 22},
		{board3d.Spec{Width: 5, Win: 4}, 18},
		{cube4, 16},
		{cubeWith(4, bothRules), 14},
		{upright(9, 8, 5), 18},
	}
	positions := 6
	if testing.Short() {
		positions = 2
	}
	forget()
	for i, c := range cases {
		random := seeded(uint64(i))
		for tested := 0; tested < positions; {
			b := lateGame(t, c.spec, c.free, random)
			alone := Solve(t.Context(), b, Limits{Nodes: 30_000})
			if !alone.Shortest || alone.Nodes < 2000 {
				continue
			}
			tested++
			together := Solve(t.Context(), b, Limits{Threads: 4})
			next := b.After(together.Move)
			after := Solve(t.Context(), next, Limits{Nodes: 1_000_000})
			if together.Value != alone.Value || after.Before() != alone.Value {
				t.Errorf(
					"%v: got %+v, a move worth %+v, want %+v",
					b.Shape(),
					together.MoveValue,
					after.Before(),
					alone.Value,
				)
			}
		}
	}
}

func TestThreadsChooseALegalMoveAndStopWhenCancelled(t *testing.T) {
	for _, spec := range []board3d.Spec{fiveInARow, cube4, board3d.DropFour().Spec(), {Width: 5, Cube: true}} {
		b := enginetest.QuietPosition(t, spec, 3, seeded(1))
		ctx, cancel := context.WithCancel(t.Context())
		s := newSearch(ctx, &b, Limits{Threads: 3}, seeded(1))
		s.UpTo(20_000, s.Rank)
		cancel()
		s.Prove(never)
		if err := b.Check(s.Best().Cell); err != nil || s.AllNodes() == s.Nodes {
			t.Errorf("%v: %v; the helpers entered %d positions", b.Shape(), err, s.AllNodes()-s.Nodes)
		}
	}
}

func TestALimitOfPositionsRepeatsWhateverCameBefore(t *testing.T) {
	for _, spec := range []board3d.Spec{fiveInARow, cube4, board3d.DropFour().Spec(), cubeWith(4, counting)} {
		b, limits := enginetest.QuietPosition(t, spec, 5, seeded(2)), Limits{Nodes: 10_000, Threads: 4}
		first := Choose(t.Context(), b, limits, seeded(1))
		s := newSearch(t.Context(), &b, Limits{}, nil)
		s.UpTo(10_000, s.Rank)
		second := Choose(t.Context(), b, limits, seeded(1))
		if first.MoveValue != second.MoveValue || first.Nodes != second.Nodes {
			t.Errorf("%v: got %+v, then %+v", b.Shape(), first, second)
		}
	}
}

func TestThreadsProveAndCheckAStrategy(t *testing.T) {
	proof, err := ProveFrom(t.Context(), boardOf(t, cube4, "1 6 4 23 16 37"), 3, func(int) {})
	if err != nil || proof.ThreatWins == 0 {
		t.Errorf("%+v, %v", proof, err)
	}
}

// The coach and the CPU may search at the same time, and then share the kept table.
func TestThreadsOfSeparateSearchesShareATable(t *testing.T) {
	var searches sync.WaitGroup
	for range 3 {
		b := boardOf(t, board3d.FourInARow().Spec(), "")
		if _, err := b.PlayColumns("3344"); err != nil {
			t.Fatal(err)
		}
		searches.Go(func() {
			if r := Solve(t.Context(), b, Limits{Threads: 2}); r.Verdict != Win || r.Plies != 3 {
				t.Errorf("got %+v", r.MoveValue)
			}
		})
	}
	searches.Wait()
}
