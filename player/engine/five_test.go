package engine

import (
	"slices"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

const (
	winIn11   = "82 97 100 99 113 112 129 116 130 127"
	longerWin = "81 66 96 97 111 100 113 109 114 110 124 112 128 140 142 143 158 173"
)

func TestWinsByOpenThrees(t *testing.T) {
	for _, c := range []struct {
		moves string
		by    board3d.Cell
		plies int
	}{{winIn11, 115 - 1, 11}, {longerWin, 156 - 1, 17}} {
		b, limits := boardOf(t, fiveInARow, c.moves), Limits{Nodes: 100_000}
		if r := Solve(t.Context(), b, limits); r.Verdict != Win || r.Plies > c.plies {
			t.Errorf("%s: got %+v", c.moves, r.MoveValue)
		}
		if r := Choose(t.Context(), b, limits, seeded(1)); r.Verdict != Win {
			t.Errorf("%s: chose %+v", c.moves, r.MoveValue)
		}
		if r := Solve(t.Context(), b.After(c.by), limits); r.Verdict != Loss || r.Plies >= c.plies {
			t.Errorf("%s, then %d: got %+v", c.moves, c.by.Number(), r.MoveValue)
		}
	}
}

func TestAWinByOpenThreesOutlastsEveryReply(t *testing.T) {
	for _, moves := range []string{winIn11, longerWin} {
		b := boardOf(t, fiveInARow, moves)
		claim := Solve(t.Context(), b, Limits{Nodes: 100_000})
		b = b.After(claim.Move)
		for _, reply := range b.Free() {
			next := b.After(reply)
			s := newSearch(t.Context(), &next, Limits{Nodes: 400_000}, nil)
			promised := search.WinIn(claim.Moves()-1, s.Free)
			s.Prove(func() bool { return s.Range().Low >= promised })
			if s.Range().Low < promised {
				t.Fatalf("%s: %+v fails to %d", moves, claim.MoveValue, reply.Number())
			}
		}
	}
}

// Each of these wins needs a move that threatens nothing, so a search of threats alone cannot prove it.
func TestAWinWithAQuietMoveIsProved(t *testing.T) {
	for _, moves := range []string{"113 111 84 79 143 94 98 128 141 127 142", "36 112 95 96 80 110 111 127 142 128 126"} {
		b := boardOf(t, fiveInARow, moves)
		s := newSearch(t.Context(), &b, Limits{Nodes: 1_000_000}, nil)
		s.Prove(func() bool { return s.Range().Decided() })
		if s.Range().Low <= 0 {
			t.Errorf("%s: got %+v", moves, s.Range())
		}
	}
}

func TestMoveValuesSeeOpenThrees(t *testing.T) {
	r := SolveAll(t.Context(), boardOf(t, fiveInARow, winIn11), Limits{Nodes: 500_000}, nil)
	i := slices.IndexFunc(r.All, func(m MoveValue) bool { return m.Move.Number() == 115 })
	if i < 0 {
		t.Fatalf("square 115 is not among the %d moves valued", len(r.All))
	}
	if r.All[i].Verdict != Win {
		t.Errorf("got %+v", r.All[i])
	}
}

func TestARefutedMoveIsDropped(t *testing.T) {
	b := boardOf(t, fiveInARow, "113 1 114 15 115")
	const losing, defence = board3d.Cell(225 - 1), board3d.Cell(112 - 1)
	s := newSearch(t.Context(), &b, Limits{Nodes: 50_000}, nil)
	s.Favour(defence)
	s.Favour(losing)
	s.Check()
	if got := s.Best().Cell; got != defence {
		t.Errorf("kept %d", got.Number())
	}
}

func TestPatternSearchBeatsAlphaBeta(t *testing.T) {
	limits, wins := Limits{Nodes: 2000}, 0
	const games = 10
	for game := range games {
		b := boardOf(t, fiveInARow, rows(t, "five-openings.tsv")[game/2][0])
		ours := []board3d.Square{board3d.X, board3d.O}[game%2]
		for !b.Over() {
			s := generalSearch(t, b, limits.Nodes)
			if b.Turn() == ours {
				s = newSearch(t.Context(), &b, limits, nil)
			}
			s.Deepen(s.Free)
			b = b.After(s.Best().Cell)
		}
		if b.Winner() == ours {
			wins++
		}
	}
	if wins < 7 {
		t.Errorf("won %d of %d", wins, games)
	}
}

// BenchmarkFiveWins reports how many won positions on 15×15 are proved in a second.
func BenchmarkFiveWins(b *testing.B) {
	all := rows(b, "five-wins.tsv")
	for b.Loop() {
		proved := 0
		for _, row := range all {
			if Solve(b.Context(), boardOf(b, fiveInARow, row[0]), Limits{Time: time.Second}).Verdict == Win {
				proved++
			}
		}
		b.ReportMetric(100*float64(proved)/float64(len(all)), "%-proved")
	}
}

// X is lost here, and the time runs out before the far cells have been refuted too.
func TestALostPositionIsStillDefended(t *testing.T) {
	b := boardOf(t, fiveInARow, "41 97 49 112 100 116 111 128 113 130")
	for nodes := int64(1000); nodes < 12000; nodes += 300 {
		move := b.Shape().Point(Choose(t.Context(), b, Limits{Nodes: nodes}, seeded(1)).Move)
		if move.Row > 11 {
			t.Errorf("with %d positions it plays %+v", nodes, move)
		}
	}
}
