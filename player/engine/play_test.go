package engine

import (
	"context"
	"slices"
	"strconv"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/enginetest"
)

// Each row is a position in which a careless engine blunders, and the squares that do not.
func TestBlunders(t *testing.T) {
	for _, row := range rows(t, "blunders.tsv") {
		spec, err := board3d.ParseSize(row[1])
		if err != nil {
			t.Fatal(err)
		}
		b := boardOf(t, spec, row[2])
		for seed := range uint64(4) {
			move := Choose(t.Context(), b, Limits{Nodes: 30_000}, seeded(seed)).Move
			if !slices.Contains(board3d.Fields(row[3]), board3d.FormatMoves([]board3d.Cell{move})) {
				t.Errorf("%s: played %d, want one of %s", row[0], move.Number(), row[3])
			}
		}
	}
}

func TestForcingWinsOn4x4x4(t *testing.T) {
	for _, row := range rows(t, "qubic-forcing.tsv") {
		b := boardOf(t, cube4, row[0])
		plies, _ := strconv.Atoi(row[1])
		line, _ := ThreatWin(t.Context(), b, 32, Limits{})
		if r := Solve(t.Context(), b, Limits{Nodes: 300_000}); line == nil || len(line) > plies || r.Verdict != Win ||
			r.Plies > len(line) {
			t.Errorf("%v: threats take %d plies, and Solve gives %+v", row, len(line), r)
		}
	}
}

func TestDrawnPlayVariesAndSetsTraps(t *testing.T) {
	counts := map[int]int{}
	for seed := range uint64(300) {
		counts[Choose(t.Context(), boardOf(t, flat, ""), Limits{}, seeded(seed)).Move.Number()]++
	}
	// A corner leaves seven losing replies, a side four.
	corners, sides := counts[1]+counts[3]+counts[7]+counts[9], counts[2]+counts[4]+counts[6]+counts[8]
	if len(counts) < 5 || corners < 2*sides {
		t.Errorf("openings %v", counts)
	}
}

func TestMovingFirstOn4x4x4AlwaysWins(t *testing.T) {
	openings := map[board3d.Cell]bool{}
	for seed := range uint64(12) {
		b, random := boardOf(t, cube4, ""), seeded(seed)
		for !b.Over() {
			r := Choose(t.Context(), b, Limits{Nodes: 5_000 + 500_000*int64(1-b.Played()%2)}, random)
			if b.Turn() == board3d.X && r.Verdict != Win && len(b.Threats(board3d.O)) == 0 {
				t.Fatalf("seed %d: no win in hand after %d moves", seed, b.Played())
			}
			if b.Played() == 0 {
				openings[r.Move] = true
			}
			b = b.After(r.Move)
		}
		if b.Winner() != board3d.X {
			t.Errorf("seed %d: winner %v", seed, b.Winner())
		}
	}
	if len(openings) < 4 {
		t.Errorf("only %d openings", len(openings))
	}
}

// winsQuietly reports whether the side to move has a move after which every
// reply loses to threats, or is a threat itself and only puts that off.
func winsQuietly(t *testing.T, b board3d.Board) bool {
	return slices.ContainsFunc(b.Free(), func(quiet board3d.Cell) bool {
		after := b.After(quiet)
		return len(after.Threats(b.Turn())) == 0 && !slices.ContainsFunc(after.Free(), func(reply board3d.Cell) bool {
			next := after.After(reply)
			line, _ := ThreatWin(t.Context(), next, board3d.MaxCells, Limits{})
			return line == nil && len(next.Threats(after.Turn())) == 0
		})
	})
}

func TestMovingSecondOn4x4x4SeesAQuietWinComing(t *testing.T) {
	const tempting = board3d.Cell(3) // it does best in playouts
	b := boardOf(t, cube4, "23 64 42 61 39 16 13")
	if !winsQuietly(t, b.After(tempting)) {
		t.Fatal("the position holds no trap")
	}
	if move := Choose(t.Context(), b, Limits{Nodes: 400_000}, seeded(1)).Move; winsQuietly(t, b.After(move)) {
		t.Errorf("played %d", move.Number())
	}
}

// beatsEveryDefence plays Solve's claim out: the side to move must win within plies.
func beatsEveryDefence(t *testing.T, b board3d.Board, plies int) {
	if len(b.Threats(b.Turn())) > 0 {
		return
	}
	r := Solve(t.Context(), b, Limits{Nodes: 200_000})
	if r.Verdict != Win || r.Plies > plies {
		t.Fatalf("%v, free %v: promised a win in %d, then %+v", b.Shape(), b.Free(), plies, r)
	}
	after := b.After(r.Move)
	for _, reply := range after.Free() {
		next := after.After(reply)
		if next.Over() || r.Plies < 3 {
			t.Fatalf("%v, free %v: %+v fails to %d", b.Shape(), b.Free(), r, reply.Number())
		}
		beatsEveryDefence(t, next, r.Plies-2)
	}
}

func TestClaimedWinsBeatEveryDefence(t *testing.T) {
	for spec, marks := range map[board3d.Spec]int{cube4: 12, {Width: 6, Win: 4}: 8, {Width: 7}: 18, cube: 3} {
		random := seeded(4)
		for wins := 0; wins < 8; {
			b := enginetest.QuietPosition(t, spec, marks, random)
			if r := Solve(t.Context(), b, Limits{Nodes: 10_000}); r.Verdict == Win && r.Plies > 3 && r.Plies < 12 {
				beatsEveryDefence(t, b, r.Plies)
				wins++
			}
		}
	}
}

func TestASpentBudgetStillBlocksAndClaimsNothing(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	b := boardOf(t, board3d.Spec{Width: 20}, "1 100 2 200 3 300 4")
	for _, r := range []Report{
		Solve(cancelled, b, Limits{}), Choose(cancelled, b, Limits{}, seeded(1)),
		SolveAll(cancelled, b, Limits{}, nil), Solve(t.Context(), b, Limits{Nodes: 1}),
	} {
		if r.Move.Number() != 5 || r.Verdict != Unknown || r.Nodes > 1 {
			t.Errorf("got %+v after %d positions", r.MoveValue, r.Nodes)
		}
	}
}

func TestNoLimitEverTurnsIntoAFalseVerdict(t *testing.T) {
	random, spec := seeded(5), board3d.Spec{Width: 5, Win: 4}
	for range 30 {
		b := enginetest.QuietPosition(t, spec, 8, random)
		truth := SolveAll(t.Context(), b, Limits{}, nil)
		for nodes := int64(1); nodes < 20_000; nodes = 3*nodes + 1 {
			all := SolveAll(t.Context(), b, Limits{Nodes: nodes}, nil)
			claims := append(all.All, all.MoveValue, Solve(t.Context(), b, Limits{Nodes: nodes}).MoveValue)
			for i, want := range append(truth.All, truth.MoveValue, truth.MoveValue) {
				got := claims[i]
				if got.Verdict != Unknown &&
					(got.Verdict != want.Verdict || got.Plies < want.Plies || (got.Shortest && got.Plies != want.Plies)) {
					t.Fatalf("free %v, %d positions: got %+v, want %+v", b.Free(), nodes, got, want)
				}
			}
		}
	}
}
