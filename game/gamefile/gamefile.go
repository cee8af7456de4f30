// Package gamefile reads and writes game files on the disk, and never destroys a game.
package gamefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
)

const usualMode fs.FileMode = 0o644

// ReplaceFunc is a function such as [storage.Replace].
type ReplaceFunc func(path, temporaryPath string, mode fs.FileMode, data []byte) error

// Read opens a game file, or another program's record. Whatever it claims, the game is practice.
func Read(path string) (game.Record, error) {
	data, err := readBytes(path)
	if err != nil {
		return game.Record{}, cannotOpen(path, err)
	}
	record, err := game.Parse(data)
	return record.AsPractice(), cannotOpen(path, err)
}

// readBytes reads one byte more than a game file may have, so that a larger file is refused.
func readBytes(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, game.LargestFile+1))
}

// Write saves a game file. It will not replace a file that is of a newer format, or that
// is another program's record.
func Write(path string, record game.Record) error {
	if err := checkReplaceable(path); err != nil {
		return err
	}
	return WriteBytes(path, []byte(record.String()))
}

// WriteBytes replaces a file, which is wholly old or wholly new whatever happens. It keeps
// the file's mode, and will not replace one that is read-only.
func WriteBytes(path string, data []byte) error { return writeBytes(storage.Replace, path, data) }

func writeBytes(replace ReplaceFunc, path string, data []byte) error {
	mode, err := modeToWrite(path)
	if err != nil {
		return err
	}
	target := followLinks(path)
	return cannotSave(path, replace(target, hiddenBeside(target, ".saving"), mode, data))
}

// modeToWrite returns the mode that the file at path is to have, or why it may not be written.
func modeToWrite(path string) (fs.FileMode, error) {
	mode := usualMode
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode()
	}
	if !mode.IsRegular() {
		return 0, cannotSave(path, fault.New("not-a-file", nil))
	}
	if mode&0o200 == 0 { // a rename would not notice
		return 0, cannotReplace(path, fault.New("read-only", nil))
	}
	return mode, nil
}

func checkReplaceable(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil // WriteBytes says what is wrong, if anything is
	}
	data, _ := readBytes(path)
	_, err := game.Parse(data)
	if errors.Is(err, game.ErrNewerFormat) {
		return cannotReplace(path, game.ErrNewerFormat)
	}
	if err == nil && !game.IsGameFile(data) {
		return cannotReplace(path, fault.New("foreign", nil))
	}
	return nil
}

func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// hiddenBeside returns the path of a hidden file that belongs to the one at path.
func hiddenBeside(path, ending string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+ending)
}

func cannotOpen(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.Wrap("open", storage.Cause(err), fault.Facts{"Path": path})
}

func cannotSave(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.Wrap("save", storage.Cause(err), fault.Facts{"Path": path})
}

func cannotReplace(path string, err error) error {
	return fault.Wrap("replace", err, fault.Facts{"Path": path})
}
