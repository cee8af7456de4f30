package files

import (
	"bytes"
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/iotest"

	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/uitest"
)

// backupOfOneGame returns a backup that has the player Mia, and a game of hers.
func backupOfOneGame() string {
	saved := store.Open(&storage.Memory{}, func() {})
	record := game.NewRecord(game.DefaultSetup(), game.People{X: saved.AddPlayer("Mia", 1).Person()})
	saved.Begin(record.After(13), "")
	return string(saved.Export())
}

func TestAnImportSaysWhatItAdded(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		saved, backup := store.Open(&storage.Memory{}, func() {}), backupOfOneGame()
		f := Files{Nav: w.Nav, Post: w.Queue.Post}
		imports := 0
		for _, want := range []string{"New games: 1. New players: 1.", "New games: 0.\n"} {
			f.importFrom(strings.NewReader(backup), nil, saved, func() { imports++ })
			w.Settle()
			w.Expect("The backup is imported", want)
		}
		if imports != 2 {
			t.Errorf("the window heard of %d imports", imports)
		}
	})
}

// endless is a file that never ends.
type endless struct{}

func (endless) Read(into []byte) (int, error) { return len(into), nil }

func TestARefusedBackupNamesTheCauseAndChangesNothing(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		saved, backup := store.Open(&storage.Memory{}, func() {}), backupOfOneGame()
		before := saved.Export()
		edited := func(old, replacement string) io.Reader {
			return strings.NewReader(strings.Replace(backup, old, replacement, 1))
		}
		for _, c := range []struct {
			file  io.Reader
			cause string
		}{
			{strings.NewReader(backup[:len(backup)/2]), "damaged or cut short"},
			{edited("Mia", "Mio"), "damaged or cut short"},
			{edited(`"format":3`, `"format":4`), "saved by a newer version"},
			{strings.NewReader(`{"some": "other file"}`), "not a backup of this game"},
			{strings.NewReader(""), "not a backup of this game"},
			{endless{}, "over 100 MB"},
			{iotest.ErrReader(fs.ErrPermission), "does not give the game permission"},
		} {
			f := Files{Nav: w.Nav, Post: w.Queue.Post}
			f.importFrom(c.file, nil, saved, func() { t.Errorf("%s: it was imported", c.cause) })
			w.Settle()
			w.Expect("It cannot be imported", c.cause, "Nothing has changed.")
			w.Press("Close")
		}
		if !bytes.Equal(saved.Export(), before) {
			t.Errorf("the store now holds %s", saved.Export())
		}
	})
}
