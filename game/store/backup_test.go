package store

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
)

func backupOf(t testing.TB, s *Store) Backup {
	t.Helper()
	backup, err := ReadBackup(bytes.NewReader(s.Export()))
	if err != nil {
		t.Fatal(err)
	}
	return backup
}

// resaved returns a text file as editors and mail programs might save it.
func resaved(text string) map[string]string {
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	notepad, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	return map[string]string{
		"CRLF":             windows,
		"byte-order mark":  "\uFEFF" + text,
		"UTF-16":           notepad,
		"no last line end": strings.TrimSpace(text),
		"blank lines":      strings.ReplaceAll(text, "\n", "\n\n"),
	}
}

func TestANewDeviceBecomesLikeTheOld(t *testing.T) {
	old, _, _ := family(&storage.Memory{})
	var place storage.Memory
	fresh := open(&place)
	if added := fresh.Import(backupOf(t, old)); added.Games != 6 {
		t.Errorf("added %+v", added)
	}
	fresh.Flush()
	fresh = open(&place)
	expectText(t, describeLibrary(fresh), describeLibrary(old))
	if fresh.Player().Name != "Mia" || fresh.Settings() != old.Settings() {
		t.Errorf("got\n%s", describe(fresh))
	}
}

func TestImportingTwiceOrBackAgainChangesNothing(t *testing.T) {
	for _, name := range []string{"format-1", "format-2", "format-2-guest", "format-3"} {
		theirs := open(sample(t, name))
		mine, _, _ := family(&storage.Memory{})
		mine.ResetScores(Filter{Shape: board3d.Cube()}) // as in the sample of format 3, which has these games too
		backup := backupOf(t, theirs)
		mine.Import(backup)
		theirs.Import(backupOf(t, mine))
		expectText(t, describeScores(theirs), describeScores(mine))

		want := describe(mine)
		for _, again := range []Backup{backup, backupOf(t, theirs), backupOf(t, mine)} {
			if added := mine.Import(again); added != (Imported{}) {
				t.Errorf("%s: added %+v", name, added)
			}
			expectText(t, describe(mine), want)
		}
	}
}

func TestAnImportMergesPlayersByNameAndRemovesNothing(t *testing.T) {
	theirs, _, _ := family(&storage.Memory{})
	mine := open(&storage.Memory{})
	mine.RenamePlayer(mine.Player().ID, "MIA", 7)
	addWin(mine, 100)
	backup := backupOf(t, theirs)
	if added := mine.Import(backup); added != (Imported{Games: 6, Players: 1}) || wins(mine) != 2 {
		t.Errorf("added %+v, and now %d wins", added, wins(mine))
	}
	mine.RenamePlayer(mine.Player().ID, "Amelia", 7)
	if added := mine.Import(backup); added != (Imported{}) {
		t.Errorf("after a renaming, added %+v", added)
	}

	theirs.DeletePlayer(theirs.Player().ID)
	theirs.ResetScores(Filter{})
	want := describe(mine)
	mine.Import(backupOf(t, theirs))
	expectText(t, describe(mine), want)
}

func TestAGamePlayedOnAtTwoDevicesIsKeptBothWaysAndCountsOnce(t *testing.T) {
	mine, theirs := open(&storage.Memory{}), open(&storage.Memory{})
	begun := solo(mine, 1, xWins[:4])
	mine.Begin(begun, "")
	early := backupOf(t, mine)
	theirs.Import(early)
	mine.Update(begun, solo(mine, 1, xWins))
	theirs.Update(begun, solo(theirs, 1, oWins))
	for _, backup := range []Backup{early, backupOf(t, theirs), backupOf(t, theirs)} {
		mine.Import(backup)
	}
	expectText(t, describeLibrary(mine), `
player "", colour 0, puzzles {}
score 3x3/3, [](), cpu hard: 1-0-0, streak 1, best 1
game 3x3/3, [](), human v cpu hard, X first, "": 1 4 2 5 9 6
game 3x3/3, [](), human v cpu hard, X first, "scored": 1 4 2 5 3`)
}

func TestABackupHoldsNoLink(t *testing.T) {
	for _, name := range []string{"format-2", "format-2-guest"} {
		const secret = "4RPLJ3ZZK36FD274ZVBA6UDH2H"
		s := open(sample(t, name))
		if !strings.Contains(describe(s), secret) || bytes.Contains(s.Export(), []byte(secret)) {
			t.Errorf("%s: the secret is not in the library, or is in its backup", name)
		}
	}
}

func TestABackupReadsHoweverItWasSaved(t *testing.T) {
	old, _, _ := family(&storage.Memory{})
	variants := resaved(string(old.Export()))
	variants["indented"] = strings.ReplaceAll(string(old.Export()), `,"`, ",\n\t\"")
	for name, text := range variants {
		backup, err := ReadBackup(strings.NewReader(text))
		if err != nil || len(backup.games) != 6 {
			t.Errorf("%s: %d games, %v", name, len(backup.games), err)
		}
	}
}

func TestABadBackupIsRefusedWithItsCause(t *testing.T) {
	old, _, _ := family(&storage.Memory{})
	good := string(old.Export())
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"empty":         {"", fault.Kind("backup-other")},
		"a game file":   {solo(old, 1, xWins).String(), fault.Kind("backup-other")},
		"cut short":     {good[:len(good)/2], errBackupDamaged},
		"a move edited": {strings.Replace(good, "1 4 2 5 3", "1 4 2 6 3", 1), errBackupDamaged},
		"newer":         {strings.Replace(good, `"format":3`, `"format":4`, 1), game.ErrNewerFormat},
	} {
		if _, err := ReadBackup(strings.NewReader(c.text)); !errors.Is(err, c.want) {
			t.Errorf("%s: error %v, want %v", name, err, c.want)
		}
	}
}

// blanks is a file of spaces that never ends.
type blanks struct{}

func (blanks) Read(buffer []byte) (int, error) { return len(buffer), nil }

func TestAHugeBackupIsRefusedBeforeItsEnd(t *testing.T) {
	file := &io.LimitedReader{R: blanks{}, N: 2 * LargestBackup}
	if _, err := ReadBackup(file); !errors.Is(err, fault.Kind("backup-large")) || file.N < LargestBackup-1 {
		t.Errorf("error %v, with %d bytes left", err, file.N)
	}
}

func TestAResetOnOneDeviceLeavesTheOthersScore(t *testing.T) {
	kept, reset := open(&storage.Memory{}), open(&storage.Memory{})
	addWin(kept, 1)
	reset.Import(backupOf(t, kept))
	reset.ResetScores(Filter{})
	kept.Import(backupOf(t, reset))
	reset.Import(backupOf(t, kept))
	if wins(kept) != 1 || wins(reset) != 0 {
		t.Errorf("%d wins where the score was kept, and %d where it was reset", wins(kept), wins(reset))
	}
}
