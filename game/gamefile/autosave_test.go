package gamefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/storage/storagetest"
)

const finished = "Our best game\r\nboard: 3x3\r\nmoves: 1 4 2 5 3"

func open(t *testing.T, path string) *Autosave {
	t.Helper()
	a, err := OpenAutosave(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(a.Close)
	return a
}

// save fails unless record is saved, and the file's old game moves to the name wantMovedTo, or with "" nowhere.
func save(t *testing.T, a *Autosave, record game.Record, wantMovedTo string) {
	t.Helper()
	if wantMovedTo != "" {
		wantMovedTo = beside(a.path, wantMovedTo)
	}
	if movedTo, err := a.Save(record); err != nil || movedTo != wantMovedTo {
		t.Fatalf("got %q, %v, want %q", movedTo, err, wantMovedTo)
	}
}

func TestAFileIsClaimedByOneProgramAtATime(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.ttt")
	first := open(t, path)
	_, err := OpenAutosave(path)
	expectError(t, err, "in-use")
	open(t, beside(path, "other.ttt")).Close()
	first.Close()

	second := open(t, path)
	first.Close()
	_, err = first.Save(gameOf(t, "5"))
	expectError(t, err, "in-use")
	second.Close()
	storagetest.ExpectNames(t, path)
}

func TestOpeningClearsOnlyThisFilesLeftovers(t *testing.T) {
	path := fileWith(t, finished)
	for _, name := range []string{".saving-123", ".game.ttt.saving", ".other.ttt.saving", ".saving-tips"} {
		put(t, beside(path, name), "board")
	}
	open(t, path).Close()
	storagetest.ExpectNames(t, path, ".other.ttt.saving", ".saving-tips", "game.ttt")
}

func TestAMissingOrEmptyFileHoldsNoGame(t *testing.T) {
	empty := fileWith(t, "")
	for _, path := range []string{empty, beside(empty, "missing.ttt")} {
		a, record := open(t, path), gameOf(t, "")
		if _, found, err := a.Read(); found || err != nil {
			t.Errorf("%s: found %v, %v", path, found, err)
		}
		save(t, a, record, "")
		expectText(t, path, record.String())
	}
}

func TestMovesAreAddedAndTakenBackInPlace(t *testing.T) {
	path := fileWith(t, "board: 3x3\nmoves: 5 1")
	a, record := open(t, path), gameOf(t, "5 1")
	a.Holds(record)
	for _, next := range []game.Record{record.Undo(), record.Undo().Undo(), record.Undo().Undo().After(8)} {
		save(t, a, next, "")
		expectText(t, path, next.String())
	}
}

func TestNotesThatAreAddedDuringAGameAreKept(t *testing.T) {
	path := fileWith(t, "")
	a, record := open(t, path), gameOf(t, "5")
	save(t, a, record, "")
	put(t, path, "A title\n"+record.String()+"# a comment\n")
	save(t, a, record.After(0), "")
	expectText(t, path, "A title\n"+record.After(0).String()+"# a comment\n")
}

func TestAnotherGameMovesToTheFirstFreeName(t *testing.T) {
	for _, text := range []string{
		finished,
		"board: 3x3\nmoves: 1",
		"board: 4x4\nmoves: 5",
		"board: 3x3\nmoves: 5\nresigned: o",
		"board: 3x3\nmoves:\nresigned: o",
	} {
		path := fileWith(t, text)
		put(t, beside(path, "game-1.ttt"), "a diary")
		a, record := open(t, path), gameOf(t, "")
		save(t, a, record, "")
		expectText(t, path, text)

		save(t, a, record.After(4), "game-2.ttt")
		expectText(t, path, record.After(4).String())
		expectText(t, beside(path, "game-1.ttt"), "a diary")
		expectText(t, beside(path, "game-2.ttt"), text)
	}
}

func TestAGameWithTheSameMovesAsTheLastIsKeptToo(t *testing.T) {
	path := fileWith(t, finished)
	put(t, beside(path, "game-1.ttt"), finished)
	yesterday := time.Now().AddDate(0, 0, -1)
	if err := os.Chtimes(beside(path, "game-1.ttt"), yesterday, yesterday); err != nil {
		t.Fatal(err)
	}
	save(t, open(t, path), gameOf(t, "5"), "game-2.ttt")
}

func TestASaveThatFailsAtEitherWriteLosesNothingAndCopiesOnce(t *testing.T) {
	for _, failing := range []string{"game-1.ttt", "game.ttt"} {
		path := fileWith(t, finished)
		a, record := open(t, path), gameOf(t, "5")
		a.Replace = func(path, temporaryPath string, mode fs.FileMode, data []byte) error {
			if filepath.Base(path) == failing {
				return errors.New("the disk is full")
			}
			return storage.Replace(path, temporaryPath, mode, data)
		}
		for range 2 {
			_, err := a.Save(record)
			expectError(t, err, "the disk is full")
			expectText(t, path, finished)
		}
		a.Replace = storage.Replace
		save(t, a, record, "game-1.ttt")
		a.Close()
		expectText(t, beside(path, "game-1.ttt"), finished)
		storagetest.ExpectNames(t, path, "game-1.ttt", "game.ttt")
	}
}

func TestSaveNeitherReplacesNorCopiesWhatItMustLeaveAlone(t *testing.T) {
	for _, c := range []struct {
		text string
		mode fs.FileMode
		want string
	}{
		{finished, 0o400, "read-only"},
		{"(;GM[4];B[hh])", 0o600, "foreign"},
		{strings.Replace(finished, "board", "format: 4\nboard", 1), 0o600, "newer"},
		{"Dear diary", 0o600, "no-key"},
	} {
		path := fileWith(t, c.text)
		_ = os.Chmod(path, c.mode)
		a := open(t, path)
		_, err := a.Save(gameOf(t, "5"))
		a.Close()
		expectError(t, err, c.want)
		expectText(t, path, c.text)
		storagetest.ExpectNames(t, path, "game.ttt")
	}
}
