package search

import (
	"slices"
	"testing"
	"time"

	"tictactoe3d/board3d"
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
		b, limits := boardOf(t, gomoku, c.moves), Limits{Nodes: 100_000}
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
		b := boardOf(t, gomoku, moves)
		claim := Solve(t.Context(), b, Limits{Nodes: 100_000})
		b = b.After(claim.Move)
		for _, reply := range b.Free() {
			next := b.After(reply)
			e := newEngines(t.Context(), &next, Limits{Nodes: 200_000}, nil)
			if e.continuousProver().Prove(e.pos.Mover, claim.Moves()-1).Moves == 0 {
				t.Fatalf("%s: %+v fails to %d", moves, claim.MoveValue, reply.Number())
			}
		}
	}
}

func TestMoveValuesSeeOpenThrees(t *testing.T) {
	r := SolveAll(t.Context(), boardOf(t, gomoku, winIn11), Limits{Nodes: 500_000}, nil)
	i := slices.IndexFunc(r.All, func(m MoveValue) bool { return m.Move.Number() == 115 })
	if i < 0 {
		t.Fatalf("square 115 is not among the %d moves valued", len(r.All))
	}
	if r.All[i].Verdict != Win {
		t.Errorf("got %+v", r.All[i])
	}
}

func TestARefutedMoveIsDropped(t *testing.T) {
	b := boardOf(t, gomoku, "113 1 114 15 115")
	const losing, defence = board3d.Cell(225 - 1), board3d.Cell(112 - 1)
	e := newEngines(t.Context(), &b, Limits{Nodes: 50_000}, nil)
	if got := e.dropRefuted([]board3d.Cell{losing, defence}); len(got) != 1 || got[0] != defence {
		t.Errorf("kept %v", got)
	}
}

func TestPatternSearchBeatsAlphaBeta(t *testing.T) {
	limits, wins := Limits{Nodes: 2000}, 0
	const games = 10
	for game := range games {
		b := boardOf(t, gomoku, rows(t, "five-openings.tsv")[game/2][0])
		ours := []board3d.Square{board3d.X, board3d.O}[game%2]
		for !b.Over() {
			if e := newEngines(t.Context(), &b, limits, nil); b.Turn() == ours {
				b = b.After(e.ranker()(e.pos.AllMoves())[0])
			} else {
				b = b.After(e.heuristic.Rank(e.pos.AllMoves(), maxDepth)[0])
			}
		}
		if b.Winner() == ours {
			wins++
		}
	}
	if wins < 7 {
		t.Errorf("won %d of %d", wins, games)
	}
}

func TestFiveInARowRepeatsExactly(t *testing.T) {
	b := boardOf(t, gomoku, "113 114 98 128")
	choose := func() Report { return Choose(t.Context(), b, Limits{Nodes: 20_000}, seeded(1)) }
	if first, second := choose(), choose(); first.MoveValue != second.MoveValue || first.Nodes != second.Nodes {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

// BenchmarkFiveWins reports how many won positions on 15×15 are proved in a second.
func BenchmarkFiveWins(b *testing.B) {
	all := rows(b, "five-wins.tsv")
	for b.Loop() {
		proved := 0
		for _, row := range all {
			if Solve(b.Context(), boardOf(b, gomoku, row[0]), Limits{Time: time.Second}).Verdict == Win {
				proved++
			}
		}
		b.ReportMetric(100*float64(proved)/float64(len(all)), "%-proved")
	}
}
