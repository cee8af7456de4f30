package gamefile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gofrs/flock"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
)

// Autosave is a game file that one program keeps up to date while a game is played.
// It belongs to one goroutine at a time.
type Autosave struct {
	path string
	lock *flock.Flock // nil if the folder cannot be written
	last game.Record  // what was last read from the file or saved to it
}

// OpenAutosave claims the file at path, which need not exist, until Close. It fails if
// another program has claimed that file.
func OpenAutosave(path string) (*Autosave, error) {
	target := followLinks(path)
	lock := flock.New(hiddenBeside(target, ".lock"))
	locked, err := lock.TryLock()
	if err != nil { // then nothing can be saved there, and Save will say why
		return &Autosave{path: path}, nil
	}
	if !locked {
		return nil, cannotSave(path, fault.New("in-use", nil))
	}
	removeLeftovers(target)
	return &Autosave{path: path, lock: lock}, nil
}

// oldTemporaryName matches the temporary files of formats 1 and 2.
var oldTemporaryName = regexp.MustCompile(`^\.saving-[0-9]+$`)

// removeLeftovers clears what a program left behind when it was killed while saving.
func removeLeftovers(target string) {
	_ = os.Remove(hiddenBeside(target, ".saving"))
	entries, _ := os.ReadDir(filepath.Dir(target))
	for _, entry := range entries {
		if oldTemporaryName.MatchString(entry.Name()) {
			_ = os.Remove(filepath.Join(filepath.Dir(target), entry.Name()))
		}
	}
}

// Close lets other programs use the file.
func (a *Autosave) Close() {
	if a.lock != nil {
		removed := os.Remove(a.lock.Path()) == nil
		_ = a.lock.Close()
		if !removed { // Windows removes no file that is open
			_ = os.Remove(a.lock.Path())
		}
	}
}

// Read returns the game in the file, and whether there is one. A missing or empty file has none.
func (a *Autosave) Read() (record game.Record, found bool, err error) {
	info, err := os.Stat(a.path)
	if errors.Is(err, fs.ErrNotExist) || (err == nil && info.Size() == 0) {
		return game.Record{}, false, nil
	}
	record, err = Read(a.path)
	return record, err == nil, err
}

// Holds says that the file holds this game, so that Save may take moves back in it.
func (a *Autosave) Holds(record game.Record) { a.last = record }

// Save writes record to the file, with the names, title, comments and unknown keys that the
// file has. If the file holds another game, that first moves to a numbered name, which Save
// returns. A game with no moves does not yet take another's place.
func (a *Autosave) Save(record game.Record) (movedTo string, err error) {
	old, found, err := a.Read()
	if err != nil {
		return "", err
	}
	sameGame := found && a.isSameGame(old, record)
	if found && !sameGame && isEmpty(record) {
		return "", nil
	}
	if sameGame {
		record.Notes = old.Notes
		record.People = old.People
	} else if found {
		if movedTo, err = a.copyAside(); err != nil {
			return "", err
		}
	}
	if !sameGame || record.String() != old.String() {
		if err := Write(a.path, record); err != nil {
			return "", err
		}
	}
	a.last = record
	return movedTo, nil
}

func isEmpty(record game.Record) bool { return len(record.Moves) == 0 && !record.CanRedo() }

// isSameGame reports whether saving record over old would lose no game.
func (a *Autosave) isSameGame(old, record game.Record) bool {
	if a.last.ID != "" && a.last.SamePlay(old) && !isEmpty(old) {
		return a.last.ID == record.ID
	}
	return isEmpty(old) || record.Continues(old)
}

// copyAside copies the file to the first free numbered name, such as game-1.ttt. It does
// not rename the file, as a host that finds no file starts afresh.
func (a *Autosave) copyAside() (string, error) {
	if err := checkReplaceable(a.path); err != nil {
		return "", err
	}
	data, err := readBytes(a.path)
	if err != nil {
		return "", cannotOpen(a.path, err)
	}
	ending := filepath.Ext(a.path)
	numbered := func(n int) string { return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(a.path, ending), n, ending) }
	free := 1
	for exists(numbered(free)) {
		free++
	}
	// A program that was killed just after copying has left the copy.
	if newest, err := readBytes(numbered(free - 1)); err == nil && bytes.Equal(newest, data) {
		return numbered(free - 1), nil
	}
	mode := usualMode
	if info, err := os.Stat(a.path); err == nil {
		mode = info.Mode()
	}
	temporary := hiddenBeside(a.path, ".saving")
	return numbered(free), cannotSave(numbered(free), storage.Replace(numbered(free), temporary, mode, data))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
