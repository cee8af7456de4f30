package host

import (
	"bufio"
	"net/http"
	"runtime"
	"slices"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"tictactoe3d/board3d"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/guest"
)

// onLoopback hosts 15×15, saved to a real disk. A benchmark outruns the rate limits, so they are lifted.
func onLoopback(b *testing.B) *Host {
	shape, _ := board3d.NewShape(board3d.Spec{Width: 15})
	saved := store.Open(storage.Folder(b.TempDir()), func() {})
	series := saved.AddSeries(NewSeries(true), newGame(shape))
	h, err := Start(Options{Store: saved, Network: remote.System("127.0.0.1:0")}, series)
	if err != nil {
		b.Fatal(err)
	}
	for _, s := range h.seats {
		s.readLimiter.SetLimit(rate.Inf)
		s.commandLimiter.SetLimit(rate.Inf)
	}
	b.Cleanup(func() {
		h.Close()
		saved.Flush()
	})
	return h
}

// timeMoves has two guests play the first 40 squares of a game in order, and returns how long each move took to arrive.
func timeMoves(b *testing.B) []time.Duration {
	h := onLoopback(b)
	seats := map[board3d.Square]remote.Seat{}
	pliesSeen := map[board3d.Square]chan int{}
	for mark := range h.seats {
		saved := store.Open(&storage.Memory{}, func() {})
		joined, err := guest.Join(b.Context(), h.options.Network, h.Link(mark), saved.Player().Person())
		if err != nil {
			b.Fatal(err)
		}
		series, latest, _ := saved.Series(joined.Save(saved))
		seat := guest.New(h.options.Network, saved, series, remote.StoredView(saved, series, latest))
		plies := make(chan int, board3d.MaxCells)
		go seat.Watch(b.Context(), func(view remote.View) { plies <- len(view.Record.Moves) })
		seats[mark] = seat
		pliesSeen[mark] = plies
	}

	var times []time.Duration
	board := h.match.Snapshot().Board
	for ply := range 40 {
		mover := board.Turn()
		move := remote.Command{Verb: remote.Move, Square: board3d.Cell(ply), Ply: ply}
		sent := make(chan error, 1)
		began := time.Now()
		go func() { sent <- seats[mover].Send(b.Context(), move) }()
		for seen := range pliesSeen[mover.Other()] {
			if seen > ply {
				break
			}
		}
		times = append(times, time.Since(began))
		if err := <-sent; err != nil {
			b.Fatal(err)
		}
		board = board.After(move.Square)
	}
	return times
}

// BenchmarkMoveReachesTheOtherSide times each move of a game, from one guest's sending to the other's seeing.
func BenchmarkMoveReachesTheOtherSide(b *testing.B) {
	const target = 20 * time.Millisecond
	var times []time.Duration
	for b.Loop() {
		times = append(times, timeMoves(b)...)
	}
	slices.Sort(times)
	slow := times[len(times)*99/100]
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-median")
	b.ReportMetric(slow.Seconds()*1000, "ms-p99")
	if slow >= target {
		b.Errorf("one move in a hundred takes %v", slow)
	}
}

func BenchmarkAThousandReconnections(b *testing.B) {
	h := onLoopback(b)
	client := &http.Client{Transport: &http.Transport{}}
	h.options.Store.Flush()
	before := runtime.NumGoroutine()
	for b.Loop() {
		for range 1000 {
			response, err := client.Get(h.Link(board3d.O) + "/events")
			if err != nil {
				b.Fatal(err)
			}
			_, err = bufio.NewReader(response.Body).ReadString('\n')
			if err != nil || response.StatusCode != http.StatusOK {
				b.Fatal(response.Status, err)
			}
			_ = response.Body.Close()
		}
	}
	// The last connections are still being taken down.
	deadline := time.Now().Add(time.Second)
	for runtime.NumGoroutine() > before && time.Now().Before(deadline) {
		runtime.Gosched()
	}
	left := runtime.NumGoroutine() - before
	b.ReportMetric(float64(left), "goroutines-left")
	if left > 0 {
		b.Errorf("%d goroutines are left", left)
	}
}
