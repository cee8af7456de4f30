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
	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player"
)

func open(storage Storage) *Store { return Open(storage, func() {}) }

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
		{"scores.json", `{"format":1,"data":{"tal`}, {"settings.json", `[]`}, {"games.json", `{}`},
	} {
		folder := folderWith(t, c[0], c[1])
		s := open(folder)
		changeEverything(s)
		kept, err := folder.Read(c[0] + ".damaged-1")
		if told := len(s.TakeDamage()); err != nil || string(kept) != c[1] || told != 1 || s.Trouble() != nil {
			t.Errorf("%q: kept %q (%v), told %d times, trouble %v", c, kept, err, told, s.Trouble())
		}
		if len(s.TakeDamage())+len(open(folder).TakeDamage()) > 0 {
			t.Errorf("%q: told again", c)
		}
	}
}

func TestOneUnknownEntryCostsOnlyItself(t *testing.T) {
	for _, c := range []struct{ name, known, unknown string }{
		{"scores.json", `"opponent": "cpu expert"`, `"opponent": "cpu genius"`}, {"scores.json", `"side": 4`, `"side": 99`},
		{"scores.json", `o: cpu moderate`, `o: cpu genius`}, {"settings.json", `"moderate"`, `"genius"`}, {"settings.json", `"side": 7`, `"side": 99`},
	} {
		folder := copyOfReleased(t)
		whole := open(folder)
		text, _ := folder.Read(c.name)
		if err := folder.Write(c.name, []byte(strings.Replace(string(text), c.known, c.unknown, 1))); err != nil {
			t.Fatal(err)
		}
		s := open(folder)
		lost := len(whole.Scores().Tallies) + len(whole.Scores().Recent) - len(s.Scores().Tallies) - len(s.Scores().Recent)
		if got, want := s.Settings(), whole.Settings(); got.NewGame != want.NewGame && got.Names() == want.Names() && got.NewGame.TwoPlayers {
			lost++
		}
		changeEverything(s)
		notices := s.TakeDamage()
		if lost != 1 || len(notices) != 1 || !errors.Is(notices[0], fault.Kind("unknown-part")) || len(open(folder).TakeDamage()) > 0 {
			t.Errorf("%s: %d entries lost, notices %q", c.unknown, lost, notices)
		}
		if text, _ = folder.Read(c.name); !strings.Contains(string(text), c.unknown) || !strings.Contains(string(text), `"format": 2`) {
			t.Errorf("%s is not safe in:\n%s", c.unknown, text)
		}
	}
}

func TestOnlyWhatTheFirstReleaseWouldMisreadIsFormat2(t *testing.T) {
	asO, resigned, people := win(1), win(1), win(1)
	asO.Setup.X, asO.Setup.O = asO.Setup.O, asO.Setup.X
	resigned.Moves, resigned.Resigned = resigned.Moves[:2], board3d.X
	people.Setup.O = game.Seat{}
	for i, finished := range []game.Finished{{Game: asO.AsPractice()}, {Game: people}, {Game: asO}, {Game: resigned}, {Game: people, Names: game.Names{X: "Zoë", O: "Al"}}} {
		storage := &Memory{}
		s := open(storage)
		s.AddResult(finished)
		s.Flush()
		if text, _ := storage.Read("scores.json"); !strings.Contains(string(text), fmt.Sprint(`"format": `, min(2, 1+i/2))) {
			t.Errorf("wrote %s", text)
		}
		same(t, open(storage).Scores(), s.Scores())
	}
}

// unreadable refuses to read one document while broken is set.
type unreadable struct {
	Memory
	name   string
	broken atomic.Bool
}

func (u *unreadable) Read(name string) ([]byte, error) {
	if name == u.name && u.broken.Load() {
		return nil, syscall.EIO
	}
	return u.Memory.Read(name)
}

func TestAWarningStaysForAsLongAsItIsTrue(t *testing.T) {
	disk := &unreadable{name: "scores.json"}
	changeEverything(open(disk))
	disk.broken.Store(true)
	s := open(disk)
	for _, broken := range []bool{true, false} {
		disk.broken.Store(broken)
		s.SaveGame(win(2).AsPractice())
		if s.Flush(); errors.Is(s.Trouble(), syscall.EIO) != broken || (!broken && wins(s) != 1) {
			t.Errorf("broken %v: trouble %v, %d wins", broken, s.Trouble(), wins(s))
		}
	}
}

func TestAnotherCopysGameIsKeptOnce(t *testing.T) {
	storage := &Memory{}
	copies := []*Store{open(storage), open(storage)}
	for moves := 1; moves < 5; moves++ {
		for n, s := range copies {
			record := win(n)
			record.Moves = record.Moves[:moves]
			s.SaveGame(record)
			s.Flush()
		}
	}
	s := open(storage)
	if current, _ := s.Game(); current.Ticket != "T1" || len(s.Kept()) != 1 || s.Kept()[0].Game.Ticket != "T0" || len(s.Kept()[0].Game.Moves) != 4 {
		t.Errorf("current %q, kept %+v", current, s.Kept())
	}
}

func TestNewerDataIsNeverOverwritten(t *testing.T) {
	const newerJSON = `{"format":3,"data":[]}`
	for name, text := range map[string]string{"current.ttt": "format: 3\n", "scores.json": newerJSON, "settings.json": newerJSON, "puzzles.json": newerJSON} {
		folder := folderWith(t, name, text)
		s := open(folder)
		changeEverything(s)
		if kept, _ := folder.Read(name); string(kept) != text || !errors.Is(s.Trouble(), game.ErrNewerFormat) {
			t.Errorf("%s holds %q, trouble %v", name, kept, s.Trouble())
		}
	}
	path := folderWith(t, "next.ttt", "format: 3\n").path("next.ttt")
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
	if s := open(folder); wins(s) != 50 || len(s.TakeDamage()) > 0 {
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
	if err := WriteGame(filepath.Join(path, "under-a-file"), win(1)); !errors.Is(err, fault.Kind("save")) {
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
	s := open(folderWith(t, "scores.json", `{"format":3,"data":{}}`))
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
	if err := WriteGame(path, win(1)); !errors.Is(err, fault.Kind("read-only")) {
		t.Errorf("error %v", err)
	}
}

func TestAStopWhileAGameChangesPlaceLeavesItOnce(t *testing.T) {
	upTo := func(moves int) game.Record {
		record := win(1)
		record.Moves = record.Moves[:moves]
		return record
	}
	for name, c := range map[string]struct{ current, kept, want int }{
		"kept, but not yet replaced": {2, 4, 4}, "continued, but not yet forgotten": {4, 2, 4}, "and then won": {5, 2, 5},
	} {
		storage := &Memory{}
		s := open(storage)
		s.Keep(upTo(c.kept), game.Names{})
		s.SaveGame(upTo(c.current))
		s.Flush()
		s = open(storage)
		if current, _ := s.Game(); len(current.Moves) != c.want || len(s.Kept()) > 0 {
			t.Errorf("%s: %d moves, and kept %v", name, len(current.Moves), s.Kept())
		}
	}
}

func TestAGameThatCouldNotBeReadAtFirstIsKept(t *testing.T) {
	disk, unseen := &unreadable{name: "current.ttt"}, win(1)
	unseen.Moves = unseen.Moves[:2]
	_ = disk.Write(disk.name, []byte(unseen.String()))
	disk.broken.Store(true)
	s := open(disk)
	disk.broken.Store(false)
	s.Flush()
	s.SaveGame(win(2))
	if s.Flush(); len(s.Kept()) != 1 {
		t.Errorf("kept %v", s.Kept())
	}
}
