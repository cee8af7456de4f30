package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/player"
)

// libraryOf fills a place with a family's random games, on three boards.
func libraryOf(t testing.TB, place storage.Storage, games int) storage.Storage {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 1))
	shapes := []*board3d.Shape{board3d.Flat(), board3d.Cube(), board3d.Qubic()}
	levels := player.Levels()
	s := open(place)
	people := []game.Person{s.Player().Person(), s.AddPlayer("Mia", 1).Person(), s.AddPlayer("Leo", 2).Person()}
	var all Backup
	for n := range games {
		setup := game.Setup{Shape: shapes[n%len(shapes)], First: board3d.X}
		sides := game.People{X: people[1], O: people[2]}
		if n%4 > 0 {
			setup.O = game.CPU(levels[random.IntN(len(levels))])
			sides = setup.Solo(people[random.IntN(len(people))])
		}
		all.games = append(all.games, newEntry(numbered(n, setup, sides, randomMoves(setup.Shape, random))))
	}
	s.Import(all)
	s.Flush()
	if s.Trouble() != nil {
		t.Fatal(s.Trouble())
	}
	return place
}

func randomMoves(shape *board3d.Shape, random *rand.Rand) []board3d.Cell {
	var moves []board3d.Cell
	board := board3d.NewBoard(shape, board3d.X)
	for _, cell := range random.Perm(shape.Cells()) {
		if !board.Over() {
			board = board.After(board3d.Cell(cell))
			moves = append(moves, board3d.Cell(cell))
		}
	}
	return moves
}

func BenchmarkLibrary(b *testing.B) {
	for _, games := range []int{0, 10_000, 100_000} {
		place := libraryOf(b, storage.Folder(b.TempDir()), games)
		for _, c := range []struct {
			name string
			run  func(*testing.B, storage.Storage)
		}{
			{"Open", benchmarkOpen},
			{"List", benchmarkList},
			{"Export", benchmarkExport},
			{"Import", benchmarkImport},
			{"SaveMove", benchmarkSaveMove},
		} {
			b.Run(fmt.Sprint(c.name, "/", games), func(b *testing.B) { c.run(b, place) })
		}
	}
}

func liveHeap() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc)
}

// benchmarkOpen includes working out the scores, which the first screen needs.
func benchmarkOpen(b *testing.B, place storage.Storage) {
	before := liveHeap()
	var s *Store
	for b.Loop() {
		s = open(place)
		wins(s)
	}
	b.ReportMetric((liveHeap()-before)/1e6, "MB-kept")
	runtime.KeepAlive(s)
}

func benchmarkList(b *testing.B, place storage.Storage) {
	s := open(place)
	for b.Loop() {
		s.Finished(Filter{})
	}
}

func benchmarkExport(b *testing.B, place storage.Storage) {
	s := open(place)
	size := 0
	for b.Loop() {
		size = len(s.Export())
	}
	b.ReportMetric(float64(size)/1e6, "MB-file")
}

func benchmarkImport(b *testing.B, place storage.Storage) {
	file := open(place).Export()
	for b.Loop() {
		backup, err := ReadBackup(bytes.NewReader(file))
		if err != nil {
			b.Fatal(err)
		}
		s := open(&storage.Memory{})
		s.Import(backup)
		s.Flush()
	}
}

// benchmarkSaveMove waits until each move is on the disk, and asks for the score as a match does.
func benchmarkSaveMove(b *testing.B, place storage.Storage) {
	s := open(place)
	record := solo(s, 1_000_000, xWins)
	s.Score(record)
	for b.Loop() {
		if record.Over() {
			record = game.NewRecord(record.Setup, record.People)
			record.When = solo(s, 1_000_000, nil).When
			s.Begin(record, "")
		}
		record = s.Update(record, record.After(xWins[len(record.Moves)]))
		s.Score(record)
		s.Flush()
	}
}
