package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/internal/foreign"
	"tictactoe3d/game/internal/plaintext"
)

// ReadGame opens a game file. Whatever the file claims, the game is practice.
func ReadGame(path string) (game.Record, error) {
	file, err := os.Open(path)
	if err != nil {
		return game.Record{}, cannotOpen(path, err)
	}
	defer file.Close()
	record, err := game.Read(file)
	return record.AsPractice(), cannotOpen(path, err)
}

// WriteGame saves a game file atomically. It will not replace one that is
// read-only, of a newer format, or another program's record.
func WriteGame(path string, record game.Record) error {
	target, mode := path, fs.FileMode(0o644)
	if real, err := filepath.EvalSymlinks(path); err == nil {
		target = real
	}
	if old, err := os.Stat(target); err == nil {
		if mode = old.Mode(); !mode.IsRegular() {
			return cannotSave(path, fault.New("not-a-file", nil))
		}
		if mode&0o200 == 0 { // a rename would not notice
			return cannotReplace(path, fault.New("read-only", nil))
		}
		if _, err := ReadGame(target); errors.Is(err, game.ErrNewerFormat) {
			return cannotReplace(path, game.ErrNewerFormat)
		} else if err == nil && isForeign(target) {
			return cannotReplace(path, fault.New("foreign", nil))
		}
	}
	temporary, err := os.CreateTemp(filepath.Dir(target), ".saving-*")
	if err == nil {
		_ = temporary.Chmod(mode) // not every file system has modes
		err = replace(target, temporary, []byte(record.AsPractice().String()))
	}
	return cannotSave(path, err)
}

// isForeign takes a file that ReadGame has accepted, which is therefore small.
func isForeign(path string) bool {
	data, _ := os.ReadFile(path)
	text := plaintext.Decode(data)
	parse := foreign.ParserFor(text)
	if parse == nil {
		return false
	}
	_, err := parse(text)
	return err == nil
}

func cannotOpen(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.Wrap("open", cause(err), fault.Facts{"Path": path})
}

func cannotSave(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.Wrap("save", cause(err), fault.Facts{"Path": path})
}

func cannotReplace(path string, err error) error {
	return fault.Wrap("replace", err, fault.Facts{"Path": path})
}

// cause strips the system call and the path from an error.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
