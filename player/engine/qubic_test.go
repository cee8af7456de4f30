package engine

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/clock"
	"tictactoe3d/player/engine/internal/dfpn"
	"tictactoe3d/player/engine/internal/qubic"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
	"tictactoe3d/player/engine/internal/qubic/book"
	"tictactoe3d/player/engine/internal/search"
	"tictactoe3d/player/engine/internal/table"
)

// latePosition plays at random, but never into a line or a threat, until free squares are left.
func latePosition(t *testing.T, seed uint64, free int) board3d.Board {
	for random := seeded(seed); ; {
		b := boardOf(t, cube4, "")
		for moves := b.Free(); len(moves) > 0 && !b.Over(); {
			if b.Played() == 64-free {
				return b
			}
			moves = slices.DeleteFunc(
				b.Free(),
				func(c board3d.Cell) bool { return len(b.ThreatsMade(c, b.Turn())) > 1 },
			)
			if blocks := b.Threats(b.Turn().Other()); len(blocks) > 0 {
				moves = blocks
			}
			if len(moves) > 0 {
				b = b.After(moves[random.IntN(len(moves))])
			}
		}
	}
}

// solverAlone returns the verdict, the length in plies and the move, with no help from the other provers.
func solverAlone(t *testing.T, b board3d.Board, nodes int64) MoveValue {
	s := qubic.NewSolver(&search.Thread{Clock: clock.New(t.Context(), nodes, 0), Table: table.New(1 << 20)})
	p := bitboard.FromBoard(&b)
	winning := s.Wins(p)
	if winning.Answer == dfpn.Won {
		return MoveValue{winning.Move, Value{Verdict: Win, Plies: 2*winning.Length - 1}}
	}
	switch losing := s.Loses(p); {
	case losing.Answer == dfpn.Won:
		return MoveValue{losing.Move, Value{Verdict: Loss, Plies: 2 * losing.Length}}
	case losing.Answer == dfpn.Failed && winning.Answer == dfpn.Failed:
		return MoveValue{losing.Move, Value{Verdict: Draw}}
	}
	return MoveValue{}
}

func TestTheSolverAgreesWithMinimaxLateInTheGame(t *testing.T) {
	seen := map[Verdict]int{}
	for seed := range uint64(80) {
		b, truth := latePosition(t, seed, 9), minimax{}
		want, got := truth.value(&b), solverAlone(t, b, 0)
		seen[want.Verdict]++
		if got.Verdict != want.Verdict || got.Plies < want.Plies ||
			(got.Move != board3d.NoCell && truth.move(&b, got.Move).Verdict != want.Verdict) {
			t.Errorf("seed %d: got %+v, want %+v", seed, got, want)
		}
	}
	if seen[Win] == 0 || seen[Draw] == 0 {
		t.Errorf("the positions were %v", seen)
	}
}

// The null-window prover shares no search with it, and reaches further than minimax.
func TestTheSolverAgreesWithTheOtherProver(t *testing.T) {
	seen := map[Verdict]int{}
	for seed := range uint64(120) {
		b := latePosition(t, seed, 10+int(seed%30))
		s := generalSearch(t, b, 30_000)
		s.Prove(never)
		want, got := report(&b, s).Value, solverAlone(t, b, 300_000)
		if want.Verdict == Unknown || got.Verdict == Unknown {
			continue
		}
		if seen[want.Verdict]++; got.Verdict != want.Verdict || (want.Shortest && got.Plies < want.Plies) {
			t.Errorf("seed %d: got %+v, want %+v", seed, got, want)
		}
	}
	if seen[Win] == 0 || seen[Draw] == 0 || seen[Loss] == 0 {
		t.Errorf("the positions were %v", seen)
	}
}

func TestQuietPositionsOn4x4x4HaveOneVerdictInEveryImage(t *testing.T) {
	for moves, want := range map[string]Verdict{
		"1 6 4 23 16 37": Win, "64 22 16 27 52 28": Win, "64 22 16 27 52 28 26": Loss, "39 43 13 26 49 42 27": Win, "39 43 13 26 49 42 27 38": Loss,
	} {
		for _, image := range []int{0, 157} {
			b, symmetry := boardOf(t, cube4, ""), board3d.Qubic().Symmetries()[image]
			for _, field := range strings.Fields(moves) {
				c, _ := b.Shape().ParseCell(field)
				b = b.After(symmetry[c])
			}
			limits := Limits{Nodes: 500_000}
			got := Solve(t.Context(), b, limits)
			if got.Verdict != want || (image == 0 && got.MoveValue != Solve(t.Context(), b, limits).MoveValue) {
				t.Errorf("%s in image %d: %+v, or it does not repeat", moves, image, got)
			}
		}
	}
}

func TestAProvedPositionPassesTheCheckerAndNoOtherDoes(t *testing.T) {
	for _, moves := range []string{"1 6 4 23 16 37", "39 43 13 26 49 42 27"} {
		b := boardOf(t, cube4, moves)
		proof, err := ProveFrom(t.Context(), b, 0, func(int) {})
		again, checkErr := CheckFrom(t.Context(), b, proof.Book, 0)
		if err != nil || checkErr != nil || again.Strategic != proof.Strategic || again.ThreatWins == 0 {
			t.Errorf("%s: %+v, %v, %v", moves, again, err, checkErr)
		}
		if _, err := CheckFrom(t.Context(), boardOf(t, cube4, "1 6"), proof.Book, 0); err == nil {
			t.Errorf("the book of %s proves another position", moves)
		}
	}
	if _, err := ProveFrom(t.Context(), boardOf(t, cube4, "64 22 16 27 52 28 26"), 0, func(int) {}); err == nil ||
		err.Error() != "O, to move, loses" {
		t.Errorf("a lost position: %v", err)
	}
}

func TestATimedSearchBuildsOnTheLast(t *testing.T) {
	b := boardOf(t, cube4, "64 22 16 27 52 28 26")
	forget()
	var spent [2]int64
	for i := range spent {
		s := newSearch(t.Context(), &b, Limits{Time: time.Hour, Threads: 1}, nil)
		s.Prove(func() bool { return s.Range().Decided() })
		spent[i] = s.Nodes
	}
	if spent[1]*10 > spent[0] {
		t.Errorf("%d positions, and then %d", spent[0], spent[1])
	}
}

func TestAWinHasOneLengthEverywhere(t *testing.T) {
	b, limits := boardOf(t, cube4, "1 43 16 52 23 4 13 49"), Limits{Nodes: 400_000}
	hint, all := Choose(t.Context(), b, limits, seeded(1)), SolveAll(t.Context(), b, limits, nil)
	if square := all.All[slices.Index(b.Free(), all.Move)]; hint.Verdict != Win || all.Plies > hint.Plies ||
		square.Plies != all.Plies {
		t.Errorf("the hint is %+v; the values give %+v, and on its square %+v", hint.MoveValue, all.MoveValue, square)
	}
}

func TestNoWinIsLongerThanTheBoard(t *testing.T) {
	b := boardOf(t, board3d.Qubic().Spec(), "53 49 41 38 1")
	if r := Solve(t.Context(), b, Limits{Nodes: 2_000_000}); r.Verdict != Win || r.Plies > len(b.Free()) {
		t.Errorf("%+v", r.Value)
	}
}

func BenchmarkProve(b *testing.B) {
	for b.Loop() {
		proof, err := ProveQubic(b.Context(), 0, func(int) {})
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(proof.Strategic), "strategic-moves")
	}
}

// BenchmarkOtherStrategies proves the openings again in other images, which gives other
// orders of moves, and solves every twentieth position of those strategies that the book lacks.
func BenchmarkOtherStrategies(b *testing.B) {
	for b.Loop() {
		var solved, tried float64
		for _, opening := range []string{"43 7", "64 38", "22 13"} {
			proof, err := ProveFrom(b.Context(), boardOf(b, cube4, opening), 0, func(int) {})
			strategy, _ := book.ParseBook(proof.Book)
			if err != nil {
				b.Fatal(err)
			}
			for i, p := range slices.SortedFunc(maps.Keys(strategy), bitboard.Position.Compare) {
				if i%20 != 0 || book.BuiltIn().Moves(p) != nil {
					continue
				}
				board, theirs := boardOf(b, cube4, ""), slices.Collect(p.Opponent.Cells())
				for j, c := range slices.Collect(p.Mover.Cells()) {
					board = board.After(c)
					board = board.After(theirs[j])
				}
				if tried++; solvedInASecond(b.Context(), board) {
					solved++
				}
			}
		}
		b.ReportMetric(100*solved/tried, "%proved")
		b.ReportMetric(tried, "positions")
	}
}

// solvedInASecond begins with nothing learnt.
func solvedInASecond(ctx context.Context, b board3d.Board) bool {
	forget()
	return Solve(ctx, b, Limits{Time: time.Second}).Verdict != Unknown
}

func TestADrawOn4x4x4IsProvedByBlocking(t *testing.T) {
	b := boardOf(t, board3d.Qubic().Spec(), "26 43 39 64 22 52 38 54 49 56 60 16 8 23 61 1 53")
	if r := Solve(t.Context(), b, Limits{Nodes: 10_000_000}); r.Verdict != Draw {
		t.Errorf("got %+v", r)
	}
}
