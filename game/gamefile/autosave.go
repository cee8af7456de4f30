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
	"time"

	"github.com/gofrs/flock"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
)

// Autosave is a game file that one program keeps up to date while a game is played.
// It belongs to one goroutine at a time.
type Autosave struct {
	// Replace does all the writing. It is [storage.Replace], unless a test puts another in its place.
	Replace ReplaceFunc

	path string
	lock *flock.Flock // nil while the folder cannot be written
	last game.Record  // what was last read from the file or saved to it
}

// OpenAutosave claims the file at path until Close. The file need not exist, but its folder
// must. It fails if another program has claimed that file.
func OpenAutosave(path string) (*Autosave, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, cannotSave(path, fault.New("not-a-file", nil))
	}
	a := &Autosave{Replace: storage.Replace, path: path}
	if err := a.claim(); err != nil {
		return nil, cannotSave(path, err)
	}
	return a, nil
}

// claim locks the file, unless it is locked already. A folder that cannot be written is no
// error here, as its game can still be played, and a write will say why it fails.
func (a *Autosave) claim() error {
	if a.lock != nil {
		return nil
	}
	target := followLinks(a.path)
	lock := flock.New(hiddenBeside(target, ".lock"))
	locked, err := lock.TryLock()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return err
	case err != nil:
		return nil
	case !locked:
		return fault.New("in-use", nil)
	case !exists(lock.Path()): // its last owner has just removed it, so it keeps nobody out
		_ = lock.Close()
		return a.claim()
	}
	a.lock = lock
	removeLeftovers(a.path)
	return nil
}

// oldTemporaryName matches the temporary files of formats 1 and 2.
var oldTemporaryName = regexp.MustCompile(`^\.saving-[0-9]+$`)

// removeLeftovers clears what a program left behind when it was killed while saving.
func removeLeftovers(path string) {
	target := followLinks(path)
	_ = os.Remove(hiddenBeside(path, ".saving"))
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
		a.lock = nil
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
// returns. A game in which nothing has happened does not yet take another's place.
func (a *Autosave) Save(record game.Record) (movedTo string, err error) {
	if err := a.claim(); err != nil {
		return "", cannotSave(a.path, err)
	}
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
		if record.String() == old.String() {
			a.last = record
			return "", nil
		}
	}
	if err := checkReplaceable(a.path); err != nil {
		return "", err
	}
	if found && !sameGame {
		movedTo, err = a.copyAside()
		if err != nil {
			return "", err
		}
	}
	if err := writeBytes(a.Replace, a.path, []byte(record.String())); err != nil {
		return "", err
	}
	a.last = record
	return movedTo, nil
}

func isEmpty(record game.Record) bool {
	return len(record.Moves) == 0 && !record.CanRedo() && !record.Over()
}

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
	mode, err := modeToWrite(a.path)
	if err != nil {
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
	// A save that was interrupted just after copying has left the copy. Its date tells it from
	// an earlier game that happened to have the same moves.
	newest := numbered(free - 1)
	copied, _ := readBytes(newest)
	if bytes.Equal(copied, data) && !modified(newest).Before(modified(a.path)) {
		return newest, nil
	}
	aside := numbered(free)
	return aside, cannotSave(aside, a.Replace(aside, hiddenBeside(a.path, ".saving"), mode, data))
}

// modified returns when a file was last written, or the zero time.
func modified(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
