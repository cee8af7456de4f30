package cli

import (
	"fmt"
	"io"
	"sync"

	"tictactoe3d/game"
	"tictactoe3d/game/gamefile"
	"tictactoe3d/game/storage"
	"tictactoe3d/ui/internal/text/words"
)

// replaceFile writes the file that --save names. Tests replace it with one that fails.
var replaceFile gamefile.ReplaceFunc = storage.Replace

// savedFile is the file that --save names. It tells the person what happens to it.
type savedFile struct {
	*gamefile.Autosave
	path string

	mu      sync.Mutex
	out     io.Writer
	warning string // the last one given, while it still holds
}

func openSavedFile(path string, diagnostics io.Writer) (*savedFile, error) {
	autosave, err := gamefile.OpenAutosave(path)
	if err != nil {
		return nil, err
	}
	autosave.Replace = replaceFile
	return &savedFile{Autosave: autosave, path: path, out: diagnostics}, nil
}

// update saves a game, and reports whether it could. A failure does not stop the game, and is told once.
func (f *savedFile) update(record game.Record) bool {
	movedTo, err := f.Save(record)
	if movedTo != "" {
		f.tell("the last game in %s has been moved to %s", f.path, movedTo)
	}
	f.warn(err)
	return err == nil
}

// warn says why the game is not being saved, unless that has just been said. With nil it is being saved again.
func (f *savedFile) warn(err error) {
	warning := ""
	if err != nil {
		warning = words.EnglishError(err)
	}
	f.mu.Lock()
	isNew := warning != "" && warning != f.warning
	f.warning = warning
	f.mu.Unlock()
	if isNew {
		f.tell("the game goes on, but is not being saved: %s", warning)
	}
}

// tell prints a line of diagnostics. It may be called from any goroutine.
func (f *savedFile) tell(format string, values ...any) {
	f.mu.Lock()
	defer f.mu.Unlock()
	fmt.Fprintf(f.out, "tictactoe3d: "+format+"\n", values...)
}
