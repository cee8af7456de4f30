package player

import (
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

// BenchmarkSparringPositionsSolved asks, in games of the sparring player against itself,
// for the value of each position in which the side to move has no win by threats.
func BenchmarkSparringPositionsSolved(b *testing.B) {
	for b.Loop() {
		var solved, asked float64
		for seed := range uint64(8) {
			play := sparring(b, seed)
			for board := board3d.NewBoard(board3d.Qubic(), board3d.X); !board.Over(); board = board.After(play(board)) {
				if line, _ := engine.ThreatWin(b.Context(), board, 32, engine.Limits{}); line != nil {
					break
				}
				asked++
				if engine.Solve(b.Context(), board, engine.Limits{Time: time.Second}).Verdict != engine.Unknown {
					solved++
				}
			}
		}
		b.ReportMetric(100*solved/asked, "%solved")
		b.ReportMetric(asked, "positions")
	}
}
