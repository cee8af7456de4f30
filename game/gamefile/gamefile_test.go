package gamefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"tictactoe3d/game"
	"tictactoe3d/game/storage/storagetest"
)

// gameOf returns a new game of 3×3, in which these moves have been played. Other keys may follow them.
func gameOf(t *testing.T, moves string) game.Record {
	t.Helper()
	record, err := game.ParseText("board: 3x3\nmoves: " + moves)
	if err != nil {
		t.Fatal(err)
	}
	record.ID = game.NewID()
	return record
}

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.ttt")
	put(t, path, text)
	return path
}

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func beside(path, name string) string { return filepath.Join(filepath.Dir(path), name) }

func expectText(t *testing.T, path, want string) {
	t.Helper()
	if data, err := os.ReadFile(path); err != nil || string(data) != want {
		t.Errorf("%s holds %q (%v), want %q", filepath.Base(path), data, err, want)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("error %v, want %q", err, want)
	}
}

func TestAGameThatIsReadIsPractice(t *testing.T) {
	record, err := Read(fileWith(t, "board: 3x3\nticket: ABC\nx-name: Anna\nmoves: 5 1"))
	if err != nil || record.Scored() || record.ID != "" || len(record.Moves) != 2 || record.People.X.Name != "Anna" {
		t.Errorf("got %+v, %v", record, err)
	}
}

func TestReadGivesTheFileAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"board: 3x3\nmoves: 5 5":                "at-line(Line=2)",
		strings.Repeat("#", game.LargestFile+1): "too-large",
	} {
		path := fileWith(t, text)
		_, err := Read(path)
		expectError(t, err, path)
		expectError(t, err, want)
	}
	if _, err := Read(filepath.Join(t.TempDir(), "missing.ttt")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("error %v", err)
	}
}

func TestWriteLeavesAloneWhatItMustNotReplace(t *testing.T) {
	for _, c := range []struct {
		text string
		mode fs.FileMode
		want string
	}{
		{"format: 4\nboard: hex", 0o600, "newer"},
		{"(;GM[4];B[hh])", 0o600, "foreign"},
		{"board: 3x3\nmoves: 1", 0o400, "read-only"},
	} {
		path := fileWith(t, c.text)
		_ = os.Chmod(path, c.mode)
		expectError(t, Write(path, gameOf(t, "5")), c.want)
		expectText(t, path, c.text)
		storagetest.ExpectNames(t, path, "game.ttt")
	}
	expectError(t, Write(t.TempDir(), gameOf(t, "5")), "not-a-file")
}

func TestWriteKeepsAFilesModeAndItsLink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes, and making a link needs a privilege")
	}
	path := fileWith(t, "board: 3x3\nmoves: 1")
	link := beside(path, "link.ttt")
	if err := os.Symlink(path, link); err != nil {
		t.Fatal(err)
	}
	record := gameOf(t, "5")
	if err := Write(link, record); err != nil {
		t.Fatal(err)
	}
	expectText(t, path, record.String())
	storagetest.ExpectNames(t, path, "game.ttt", "link.ttt")
	if info, err := os.Stat(path); err != nil || info.Mode() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}

	open(t, path)
	_, err := OpenAutosave(link)
	expectError(t, err, "in-use")
}
