package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player"
)

func open(shelf Shelf) *Store { return Open(shelf, func() {}) }

// win returns a scored game that X has won.
func win(ticket int) game.Record {
	setup := game.Setup{Shape: board3d.Flat(), O: game.CPU(player.Hard), First: board3d.X}
	return game.Record{Setup: setup, Moves: []board3d.Cell{0, 3, 1, 4, 2}, Ticket: fmt.Sprint("T", ticket)}
}

func wins(s *Store) int { return s.Scores().Tally(win(0).Setup.Pairing()).Wins }

func changeEverything(s *Store) {
	s.AddResult(game.Finished{Game: win(1)})
	s.SaveGame(win(1))
	s.ChangeSettings(func(settings *Settings) { settings.Mute = true })
	s.AddPuzzleResult(coach.PuzzleResult{Daily: "2027-01-01"})
	s.Flush()
}

func folderWith(t *testing.T, name, text string) Folder {
	t.Helper()
	folder := Folder(t.TempDir())
	if err := os.WriteFile(folder.path(name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestDamagedDataIsSetAsideAndToldOnce(t *testing.T) {
	for _, c := range [][2]string{
		{"current.ttt", "board: 3x3\nmoves: 1 1"}, {"current.ttt", ""}, {"puzzles.json", "\x00\x00"},
		{"scores.json", `{"format":1,"data":{"tal`}, {"scores.json", `{"format":1,"data":{"recent":[{}]}}`},
		{"scores.json", `{"format":1,"data":{"tallies":[{}]}}`}, {"settings.json", `{"format":1,"data":{"newGame":{"board":{"side":99}}}}`},
	} {
		folder := folderWith(t, c[0], c[1])
		s := open(folder)
		changeEverything(s)
		kept, err := folder.Read(c[0] + ".damaged-1")
		if told := len(s.TakeNotices()); err != nil || string(kept) != c[1] || told != 1 || s.Trouble() != nil {
			t.Errorf("%q: kept %q (%v), told %d times, trouble %v", c, kept, err, told, s.Trouble())
		}
		if len(s.TakeNotices())+len(open(folder).TakeNotices()) > 0 {
			t.Errorf("%q: told again", c)
		}
	}
}

func TestNewerDataIsNeverOverwritten(t *testing.T) {
	const newerJSON = `{"format":2,"data":[]}`
	for name, text := range map[string]string{"current.ttt": "format: 2\n", "scores.json": newerJSON, "settings.json": newerJSON, "puzzles.json": newerJSON} {
		folder := folderWith(t, name, text)
		s := open(folder)
		changeEverything(s)
		if kept, _ := folder.Read(name); string(kept) != text || !errors.Is(s.Trouble(), game.ErrNewerFormat) {
			t.Errorf("%s holds %q, trouble %v", name, kept, s.Trouble())
		}
	}
	path := folderWith(t, "next.ttt", "format: 2\n").path("next.ttt")
	if err := WriteGame(path, win(1)); !errors.Is(err, game.ErrNewerFormat) {
		t.Errorf("saving over a newer game: %v", err)
	}
}

// fullDisk refuses to write while full is set.
type fullDisk struct {
	Folder
	full atomic.Bool
}

func (d *fullDisk) Write(name string, data []byte) error {
	if d.full.Load() {
		return syscall.ENOSPC
	}
	return d.Folder.Write(name, data)
}

func TestAFullDiskIsReportedAndCaughtUpWith(t *testing.T) {
	disk := &fullDisk{Folder: Folder(t.TempDir())}
	disk.full.Store(true)
	s := open(disk)
	if changeEverything(s); !errors.Is(s.Trouble(), syscall.ENOSPC) || wins(s) != 1 {
		t.Fatalf("trouble %v, %d wins", s.Trouble(), wins(s))
	}
	disk.full.Store(false)
	s.AddResult(game.Finished{Game: win(2)})
	s.Flush()
	if again := open(disk.Folder); s.Trouble() != nil || wins(again) != 2 || !again.Settings().Mute {
		t.Errorf("trouble %v, %d wins", s.Trouble(), wins(again))
	}
}

func TestAFolderThatCannotBeWrittenIsReported(t *testing.T) {
	s := open(Folder(filepath.Join(folderWith(t, "file", "").path("file"), "saved")))
	if changeEverything(s); s.Trouble() == nil || wins(s) != 1 {
		t.Errorf("trouble %v, %d wins", s.Trouble(), wins(s))
	}
}

func TestTwoCopiesLoseNoResults(t *testing.T) {
	folder := Folder(t.TempDir())
	var copies sync.WaitGroup
	for n := range 2 {
		copies.Go(func() {
			s := open(folder)
			for i := range 25 {
				s.AddResult(game.Finished{Game: win(100*n + i)})
				s.SaveGame(win(100*n + i))
				s.Flush()
			}
		})
	}
	copies.Wait()
	if s := open(folder); wins(s) != 50 || len(s.TakeNotices()) > 0 {
		t.Errorf("%d wins", wins(s))
	}
}

func TestAStopBetweenResultAndGameCountsOnce(t *testing.T) {
	unfinished := win(1)
	unfinished.Moves = unfinished.Moves[:4]
	for name, stop := range map[string]func(*Store){
		"result only": func(s *Store) { s.SaveGame(unfinished); s.AddResult(game.Finished{Game: win(1)}) },
		"game only":   func(s *Store) { s.SaveGame(win(1)) },
	} {
		folder := Folder(t.TempDir())
		s := open(folder)
		stop(s)
		for range 2 {
			s.Flush()
			s = open(folder)
			if current, _ := s.Game(); wins(s) != 1 || len(current.Moves) != 5 {
				t.Errorf("%s: %d wins, moves %v", name, wins(s), current.Moves)
			}
		}
	}
}

func TestGameFilesArePractice(t *testing.T) {
	path := folderWith(t, "game.ttt", win(1).String()).path("game.ttt")
	if record, err := ReadGame(path); err != nil || record.Ticket != "" {
		t.Errorf("%+v, %v", record, err)
	}
	if err := WriteGame(filepath.Join(path, "under-a-file"), win(1)); err == nil || !strings.Contains(err.Error(), "cannot save") {
		t.Errorf("error %v", err)
	}
}

func TestFlushTriesAgainWhatFailed(t *testing.T) {
	disk := &fullDisk{Folder: Folder(t.TempDir())}
	disk.full.Store(true)
	s := open(disk)
	changeEverything(s)
	disk.full.Store(false)
	if s.Flush(); wins(open(disk.Folder)) != 1 {
		t.Error("the result was lost")
	}
}

func TestNewerScoresStayReportedWhileOtherThingsAreSaved(t *testing.T) {
	s := open(folderWith(t, "scores.json", `{"format":2,"data":{}}`))
	s.SaveGame(win(1).AsPractice())
	if s.Flush(); !errors.Is(s.Trouble(), game.ErrNewerFormat) {
		t.Errorf("trouble %v", s.Trouble())
	}
}

func TestAReadOnlyGameFileIsKept(t *testing.T) {
	path := folderWith(t, "best.ttt", "board: 3x3\nmoves: 1").path("best.ttt")
	if err := os.Chmod(path, 0o444); err != nil {
		t.Fatal(err)
	}
	if err := WriteGame(path, win(1)); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("error %v", err)
	}
}
