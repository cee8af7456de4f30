package engine

import (
	"slices"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/enginetest"
)

func BenchmarkAllMoveValues3x3x3WithGravity(b *testing.B) {
	board := boardOf(b, cubeWith(3, falling), "")
	for b.Loop() {
		SolveAll(b.Context(), board, Limits{}, nil)
	}
}

func BenchmarkSolveEmpty3x3x3WithBothRules(b *testing.B) {
	board, corners := boardOf(b, cubeWith(3, bothRules), ""), []int{19, 21, 25, 27}
	for b.Loop() {
		r := Solve(b.Context(), board, Limits{Time: 5 * time.Second})
		if r.Value != (Value{Verdict: Win, Plies: 27, Shortest: true, Lead: 3}) ||
			!slices.Contains(corners, r.Move.Number()) {
			b.Fatalf("got %+v", r)
		}
		b.ReportMetric(float64(r.Nodes), "positions")
	}
}

func BenchmarkSolveUnderTheRules(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for i, known := range knownPositions(b) {
			start := time.Now()
			if r := Solve(b.Context(), known.board, Limits{Time: time.Second}); r.Value != known.value {
				b.Fatalf("row %d: got %+v", i+2, r)
			}
			slowest = max(slowest, time.Since(start))
		}
	}
	b.ReportMetric(milliseconds(slowest), "ms-slowest")
}

// BenchmarkDropFourValued plays Impossible against itself from two moves at random, and keeps the games that
// last 50 moves or more. It reports how many of them get a verdict in a second, with 28 marks and an empty table.
func BenchmarkDropFourValued(b *testing.B) {
	const positions, marks, longGame = 100, 28, 50
	var boards []board3d.Board
	for seed := uint64(0); len(boards) < positions; seed++ {
		random := seeded(seed)
		board := enginetest.QuietPosition(b, board3d.DropFour().Spec(), 2, random)
		var middle board3d.Board
		for !board.Over() && board.Played() < longGame {
			board = board.After(Choose(b.Context(), board, Limits{Nodes: 50_000}, random).Move)
			if board.Played() == marks {
				middle = board
			}
		}
		if board.Played() == longGame {
			boards = append(boards, middle)
		}
	}
	for b.Loop() {
		valued := 0
		for _, board := range boards {
			if solvedInASecond(b.Context(), board) {
				valued++
			}
		}
		b.ReportMetric(100*float64(valued)/positions, "%valued")
	}
}
