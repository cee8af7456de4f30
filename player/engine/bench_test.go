package engine

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/enginetest"
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func BenchmarkSolveAllAfterCorner(b *testing.B) {
	board := boardOf(b, flat, "1")
	for b.Loop() {
		b.ReportMetric(float64(SolveAll(b.Context(), board, Limits{}, nil).Nodes), "positions")
	}
}

func BenchmarkSolveEmpty3x3x3(b *testing.B) {
	board := boardOf(b, cube, "")
	for b.Loop() {
		Solve(b.Context(), board, Limits{})
	}
}

func BenchmarkAllMoveValues3x3x3(b *testing.B) {
	for _, moves := range []string{"-", "1", "2", "5", "14"} {
		board := boardOf(b, cube, moves)
		b.Run(moves, func(b *testing.B) {
			for b.Loop() {
				SolveAll(b.Context(), board, Limits{}, nil)
			}
		})
	}
}

func BenchmarkSolveEmpty(b *testing.B) {
	for _, c := range append(publishedValues, publishedValue{board3d.Spec{Width: 7}, Draw}) {
		board := boardOf(b, c.spec, "")
		b.Run(fmt.Sprintf("%s-%d", board.Shape().Size(), board.Shape().Win()), func(b *testing.B) {
			for b.Loop() {
				forget()
				if r := Solve(b.Context(), board, Limits{Time: 10 * time.Second}); r.Verdict != c.want {
					b.Fatalf("got %+v", r)
				}
			}
		})
	}
}

// BenchmarkLimits measures, on each large board, the slowest answer under a
// limit of one second, the slowest stop after a cancel, and the heap's peak.
func BenchmarkLimits(b *testing.B) {
	var boards []board3d.Board
	for _, spec := range []board3d.Spec{cube4, fiveInARow, {Width: 20}, {Width: 20, Win: 12}, {Width: 5, Cube: true}, {Width: 7}} {
		boards = append(boards, boardOf(b, spec, "2 7 23"))
	}
	rectangles := []board3d.Spec{
		{Width: 20, Height: 7}, {Width: 7, Height: 6, Win: 4},
		upright(7, 6, 4), upright(20, 20, 4), upright(20, 20, 12), upright(5, 20, 5),
	}
	for _, spec := range append(variantSpecs(), rectangles...) {
		boards = append(boards, enginetest.QuietPosition(b, spec, 2, seeded(1)))
	}
	forget()
	debug.FreeOSMemory() // or the tables of earlier benchmarks would count
	var answer, stop time.Duration
	var memory runtime.MemStats
	var held uint64
	for b.Loop() {
		for _, board := range boards {
			start := time.Now()
			Choose(b.Context(), board, Limits{Time: time.Second}, seeded(1))
			answer = max(answer, time.Since(start))
			for _, wait := range []time.Duration{3, 40, 150, 700} {
				ctx, cancel := context.WithTimeout(b.Context(), wait*time.Millisecond)
				deadline, _ := ctx.Deadline()
				Choose(ctx, board, Limits{Time: time.Second}, seeded(1))
				stop = max(stop, time.Since(deadline))
				cancel()
				runtime.ReadMemStats(&memory)
				held = max(held, memory.Sys-memory.HeapReleased)
			}
		}
	}
	b.ReportMetric(milliseconds(answer), "ms-slowest-answer")
	b.ReportMetric(milliseconds(stop), "ms-slowest-stop")
	b.ReportMetric(float64(held)/1e6, "MB-from-system")
}
