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
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/guest"
)

// onLoopback hosts 15×15, saved to a real disk. A benchmark outruns the allowances, so they are lifted.
func onLoopback(b *testing.B) (*Host, store.Shared) {
	shape, _ := board3d.NewShape(board3d.Spec{Side: 15})
	saved := store.Open(store.Folder(b.TempDir()), func() {})
	kept := saved.AddShared(NewGame(game.Setup{Shape: shape, First: board3d.X}, true))
	h, err := Start(Options{Store: saved, Network: remote.System("127.0.0.1:0")}, kept)
	if err != nil {
		b.Fatal(err)
	}
	for _, s := range h.seats {
		s.reads.SetLimit(rate.Inf)
		s.commands.SetLimit(rate.Inf)
	}
	b.Cleanup(func() {
		h.Close()
		saved.Flush()
	})
	return h, kept
}

// BenchmarkMoveReachesTheOtherSide times each move of a game, from one guest's sending to the other's seeing.
func BenchmarkMoveReachesTheOtherSide(b *testing.B) {
	const target = 20 * time.Millisecond
	var times []time.Duration
	for b.Loop() {
		h, kept := onLoopback(b)
		seats, seen := map[board3d.Square]remote.Seat{}, map[board3d.Square]chan int{}
		for mark := range h.seats {
			kept.Link = h.Link(mark)
			seat, plies := guest.New(h.options.Network, store.Open(&store.Memory{}, func() {}), kept), make(chan int, board3d.MaxCells)
			go seat.Watch(b.Context(), func(v remote.View) { plies <- len(v.Game.Moves) })
			seats[mark], seen[mark] = seat, plies
		}
		for board := kept.Game.Board(); board.Played() < 40; board = board.After(board3d.Cell(board.Played())) {
			began, sent := time.Now(), make(chan error, 1)
			go func() {
				sent <- seats[board.Turn()].Send(b.Context(), remote.Command{Verb: remote.Move, Square: board3d.Cell(board.Played()), Ply: board.Played()})
			}()
			for <-seen[board.Turn().Other()] <= board.Played() {
			}
			times = append(times, time.Since(began))
			if err := <-sent; err != nil {
				b.Fatal(err)
			}
		}
	}
	slices.Sort(times)
	slow := times[len(times)*99/100]
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-median")
	if b.ReportMetric(slow.Seconds()*1000, "ms-p99"); slow >= target {
		b.Errorf("one move in a hundred takes %v", slow)
	}
}

func BenchmarkAThousandReconnections(b *testing.B) {
	h, _ := onLoopback(b)
	client := &http.Client{Transport: &http.Transport{}}
	h.options.Store.Flush()
	before := runtime.NumGoroutine()
	for b.Loop() {
		for range 1000 {
			response, err := client.Get(h.Link(board3d.O) + "/events")
			if err != nil {
				b.Fatal(err)
			}
			if _, err := bufio.NewReader(response.Body).ReadString('\n'); err != nil || response.StatusCode != http.StatusOK {
				b.Fatal(response.Status, err)
			}
			_ = response.Body.Close()
		}
	}
	// The last connections are still being taken down.
	for deadline := time.Now().Add(time.Second); runtime.NumGoroutine() > before && time.Now().Before(deadline); {
		runtime.Gosched()
	}
	left := runtime.NumGoroutine() - before
	if b.ReportMetric(float64(left), "goroutines-left"); left > 0 {
		b.Errorf("%d goroutines are left", left)
	}
}
