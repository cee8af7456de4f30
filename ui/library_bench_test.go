package ui

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/ui/internal/screens/progress"
	"tictactoe3d/ui/internal/uitest"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// BenchmarkLibrary measures what a large library costs the window. With 10,000 games the window should be ready
// within 100 ms of an empty library's time, open My games or Progress in 100 ms, and need under 20 MB more.
// Ten times the games may cost ten times as much, and a move should cost the same at any size.
func BenchmarkLibrary(b *testing.B) {
	for _, games := range []int{0, 10_000, 100_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			disk := folderWithGames(b, games)
			b.Run("Ready", func(b *testing.B) { benchmarkReady(b, disk) })
			b.Run("MyGames", func(b *testing.B) { benchmarkMyGames(b, disk) })
			b.Run("Progress", func(b *testing.B) { benchmarkProgress(b, disk) })
			b.Run("Move", func(b *testing.B) { benchmarkMove(b, disk) })
		})
	}
}

// benchmarkReady also reports the memory that a window holds.
func benchmarkReady(b *testing.B, disk storage.Storage) {
	start := func() *harness {
		h := launch(b, disk, uitest.Desktop, nil)
		h.Queue.Drain()
		return h
	}
	start().finish() // the first window loads the fonts
	before := heapMegabytes()
	h := start()
	h.store.Flush()
	held := heapMegabytes() - before
	h.finish()

	for b.Loop() {
		h = start()
		b.StopTimer()
		h.finish()
		b.StartTimer()
	}
	b.ReportMetric(held, "MB-held")
}

// benchmarkMyGames opens the screen, and then its list of finished games.
func benchmarkMyGames(b *testing.B, disk storage.Storage) {
	h := launch(b, disk, uitest.Desktop, nil)
	for b.Loop() {
		h.nav.Go(nav.MyGames)
		h.Find("Finished").CanvasObject.(*widgets.Button).OnTapped()
	}
}

// benchmarkProgress opens the screen on a board where a third of the games are rated.
func benchmarkProgress(b *testing.B, disk storage.Storage) {
	h := launch(b, disk, uitest.Desktop, nil)
	for b.Loop() {
		h.nav.Show(progress.New(h.nav, h.store, board3d.Cube(), h.startGame))
	}
}

// benchmarkMove plays a move and takes it back, and waits until each is saved and drawn.
func benchmarkMove(b *testing.B, disk storage.Storage) {
	h := launch(b, disk, uitest.Desktop, nil)
	for b.Loop() {
		if err := h.match.Play(0); err != nil {
			b.Fatal(err)
		}
		h.store.Flush()
		h.Queue.Drain()
		h.match.Undo()
		h.store.Flush()
		h.Queue.Drain()
	}
}

// folderWithGames returns saved data with a game of two on the board, and so many finished games of three players.
func folderWithGames(b *testing.B, count int) storage.Storage {
	memory := storageWith(twoPlayers + "5")
	saved := openStore(memory)
	pair := addPair(saved, "Anna", "Ben")
	beginnings := []game.Record{
		recordOf(saved, scored+"board: 3x3x3\no: cpu hard\nmoves:"),
		recordOf(saved, scored+"board: 4x4x4\nx: cpu expert\nmoves:"),
		recordOf(saved, scored+"board: 3x3\nmoves:"),
	}
	beginnings[2].People = pair

	random := rand.New(rand.NewPCG(1, 1))
	var records []game.Record
	for i := range count {
		record := playedOut(beginnings[i%len(beginnings)], random)
		record.ID = game.NewID()
		record.When = time.Now().Add(time.Duration(i-count) * time.Minute)
		records = append(records, record)
	}
	plant(saved, records...)
	saved.Flush()

	folder := storage.Folder(b.TempDir())
	data, err := memory.Read(libraryFile, 0, math.MaxInt32)
	if err == nil {
		err = folder.Write(libraryFile, data)
	}
	if err != nil {
		b.Fatal(err)
	}
	return folder
}

// playedOut finishes a game that has no moves yet with random ones.
func playedOut(record game.Record, random *rand.Rand) game.Record {
	for board := record.Board(); !board.Over(); {
		legal := board.Legal()
		move := legal[random.IntN(len(legal))]
		record.Moves = append(record.Moves, move)
		board = board.After(move)
	}
	return record
}

func heapMegabytes() float64 {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc) / 1e6
}
