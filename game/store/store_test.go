package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/storage/storagetest"
)

func TestTheFirstStartHasOnePlayerWithNoName(t *testing.T) {
	var place storage.Memory
	first, second := open(&place), open(&place)
	if players := second.Players(); len(players) != 1 || players[0].ID != first.Player().ID || players[0].Name != "" {
		t.Errorf("players %+v", players)
	}
	expectSound(t, second)
}

func TestNoGameIsEverDropped(t *testing.T) {
	const games = 1500 // enough for the file to be written again on the way
	var place storage.Memory
	s := open(&place)
	for n := range games {
		addWin(s, n)
		s.Begin(solo(s, games+n, xWins[:2]), "")
		s.Flush()
	}
	s = open(&place)
	finished, unfinished := s.Finished(Filter{}), s.Unfinished(Filter{})
	if len(finished) != games || len(unfinished) != games || wins(s) != games {
		t.Errorf("%d finished, %d unfinished, %d wins", len(finished), len(unfinished), wins(s))
	}
}

func TestTheFileDoesNotGrowWithoutEnd(t *testing.T) {
	var place storage.Memory
	s := open(&place)
	for width := range 5000 {
		s.ChangeSettings(func(settings *Settings) { settings.Width = float32(width) })
		s.Flush()
	}
	if size := len(textOf(&place, journalName)); size > 2*leastGrowth || open(&place).Settings().Width != 4999 {
		t.Errorf("%d bytes, and a width of %v", size, open(&place).Settings().Width)
	}
}

func TestAMoveAddsOneShortLine(t *testing.T) {
	place := libraryOf(t, &storage.Memory{}, 1000)
	s := open(place)
	record := solo(s, 5000, xWins[:2])
	s.Begin(record, "")
	s.Flush()
	before := textOf(place, journalName)
	s.Update(record, record.After(xWins[2]))
	s.Flush()
	added, kept := strings.CutPrefix(textOf(place, journalName), before)
	if !kept || strings.Count(added, "\n") != 1 || len(added) > 400 || !strings.Contains(added, `\nmoves: 1 4 2\n`) {
		t.Errorf("the file was kept: %v; it gained %d bytes", kept, len(added))
	}
}

func TestADamagedLineCostsOnlyItselfAndIsToldOnce(t *testing.T) {
	for _, c := range []struct{ good, bad string }{
		{`"result":"o"`, `"result":"won"`},
		{`"result":"o"`, `"result:"o"`},
		{`cpu hard\nfirst: x\nmoves: 1 4 2 5 9 6`, `cpu genius\nfirst: x\nmoves: 1 4 2 5 9 6`},
	} {
		var place storage.Memory
		s := open(&place)
		changeEverything(s)
		s.Begin(solo(s, 2, oWins), "")
		s.Flush()
		addWin(s, 3)
		s.Flush()
		_ = place.Write(journalName, []byte(strings.Replace(textOf(&place, journalName), c.good, c.bad, 1)))

		s = open(&place)
		told := len(s.TakeDamage())
		if told != 1 || len(s.Finished(Filter{})) != 2 || wins(s) != 2 || !s.Settings().Mute {
			t.Errorf("%s: told %d times of\n%s", c.bad, told, describe(s))
		}
		if !strings.Contains(textOf(&place, journalName+".damaged-1"), c.bad) {
			t.Errorf("%s was not set aside", c.bad)
		}
		expectSound(t, open(&place))
	}
}

func TestTheLibraryOpensHoweverAnEditorSavedIt(t *testing.T) {
	want := describe(open(sample(t, "format-3")))
	for name, text := range resaved(textOf(sample(t, "format-3"), journalName)) {
		place := storageWith(journalName, text)
		s := open(place)
		if got := describe(s); got != want {
			t.Errorf("%s:\n%s", name, got)
		}
		changeEverything(s)
		expectSound(t, s)
		if again := open(place); describe(again) != describe(s) {
			t.Errorf("%s, saved again:\n%s", name, describe(again))
		}
	}
}

func TestNewerDataIsNeverOverwritten(t *testing.T) {
	const newer = `{"format":4}` + "\nanything\n"
	place := storageWith(journalName, newer)
	s := open(place)
	changeEverything(s)
	if textOf(place, journalName) != newer || !errors.Is(s.Trouble(), game.ErrNewerFormat) || wins(s) != 1 {
		t.Errorf("the file holds %q, trouble %v, %d wins", textOf(place, journalName), s.Trouble(), wins(s))
	}
}

func TestAFullDiskIsReportedAndCaughtUpWith(t *testing.T) {
	for allowed := range 2 { // with 1, the file is there and a line is cut short
		disk := storagetest.FailingAfter(allowed, storage.Folder(t.TempDir()))
		s := open(disk)
		changeEverything(s)
		if !errors.Is(s.Trouble(), syscall.ENOSPC) || wins(s) != 1 {
			t.Fatalf("trouble %v, %d wins", s.Trouble(), wins(s))
		}
		disk.Mend()
		s.Flush()
		expectSound(t, s)
		again := open(disk)
		expectSound(t, again)
		expectText(t, describe(again), describe(s))
	}
}

func TestAFolderThatCannotBeMadeIsReported(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := open(storage.Folder(filepath.Join(file, "saved")))
	changeEverything(s)
	if s.Trouble() == nil || wins(s) != 1 {
		t.Errorf("trouble %v, %d wins", s.Trouble(), wins(s))
	}
}

func TestALibraryThatCouldNotBeReadAtFirstIsKept(t *testing.T) {
	disk := &unreadableDisk{Storage: &storage.Memory{}, name: journalName}
	changeEverything(open(disk))
	disk.broken.Store(true)
	s := open(disk)
	addWin(s, 2)
	s.Flush()
	if !errors.Is(s.Trouble(), syscall.EIO) {
		t.Errorf("trouble %v", s.Trouble())
	}
	disk.broken.Store(false)
	s.Flush()
	expectSound(t, s)
	if again := open(disk); len(again.Finished(Filter{})) != 2 || !again.Settings().Mute {
		t.Errorf("got\n%s", describe(again))
	}
}

func TestTwoCopiesLoseNothingOfEachOthers(t *testing.T) {
	folder := storage.Folder(t.TempDir())
	var copies sync.WaitGroup
	for n, name := range []string{"Mia", "Leo"} {
		copies.Go(func() {
			s := open(folder)
			s.AddPlayer(name, n)
			for i := range 25 {
				addWin(s, 100*n+i)
				s.Flush()
			}
		})
	}
	copies.Wait()
	s := open(folder)
	if wins(s) != 50 || len(s.Players()) != 3 {
		t.Errorf("%d wins and %d players", wins(s), len(s.Players()))
	}
	expectSound(t, s)
}

func TestADeletionReachesAnotherCopy(t *testing.T) {
	for _, moreGames := range []int{0, mostGamesInALine + 1} { // so many have the file written again
		var place storage.Memory
		first := open(&place)
		changeEverything(first)
		second := open(&place)
		unlock, _ := place.Lock()
		first.Delete(solo(first, 1, nil).ID)
		for n := range moreGames {
			addWin(first, 2+n)
		}
		unlock()
		first.Flush()
		second.Refresh()
		second.Flush()
		if wins(second) != moreGames {
			t.Errorf("%d wins, want %d", wins(second), moreGames)
		}
	}
}
