package ui

import (
	"runtime"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/uitest"
	"tictactoe3d/ui/internal/widgets"
)

func benchmarkTap(b *testing.B, saved string) {
	h := launch(b, storageWith(saved), uitest.Desktop, nil)
	square := h.Find(h.square(5)).CanvasObject.(fyne.Tappable)
	widgets.SendInputTo(nil) // or the guard would take these taps for one long double tap
	for b.Loop() {
		square.Tapped(&fyne.PointEvent{})
		h.Queue.Drain()
		b.StopTimer()
		if !h.match.Undo() {
			b.Fatal("the tap played nothing")
		}
		h.store.Flush()
		h.Queue.Drain()
		b.StartTimer()
	}
}

func BenchmarkTap3x3x3(b *testing.B) { benchmarkTap(b, "board: 3x3x3\nmoves: 1 2") }
func BenchmarkTap20x20(b *testing.B) { benchmarkTap(b, "board: 20x20\nmoves: 1 2") }
func BenchmarkTap7x6(b *testing.B)   { benchmarkTap(b, fourInARow+"39 32") }

// BenchmarkThousandGames reports what they leave behind.
func BenchmarkThousandGames(b *testing.B) {
	h := launch(b, storageWith(scored+"board: 3x3x3\nmoves:"), uitest.Phone, nil)
	play := func(games int) (goroutines int, megabytes float64) {
		for range games {
			for now := h.play.Now(); !now.Over; h.Queue.Drain() {
				_ = h.match.Play(now.Board.Free()[0])
			}
			h.match.PlayAgain()
			h.store.Flush()
			h.Queue.Drain()
			h.Hush()
			h.Canvas().Capture()
		}
		return runtime.NumGoroutine(), heapMegabytes()
	}
	goroutines, megabytes := play(120)
	for b.Loop() {
		goroutinesAfter, megabytesAfter := play(1000)
		b.ReportMetric(float64(goroutinesAfter-goroutines), "goroutines-gained")
		b.ReportMetric(megabytesAfter-megabytes, "MB-gained")
	}
}
