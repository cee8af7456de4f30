package storage

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"tictactoe3d/board3d/fault"
)

// lockTimeout is how long to wait for another copy, which normally needs milliseconds.
const lockTimeout = 3 * time.Second

// Folder is a Storage of files in one directory, which it makes when needed.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// Lock takes a lock that the system releases if the process dies.
func (f Folder) Lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(f.path("lock"))
	_, err = lock.TryLockContext(ctx, 2*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fault.New("locked", nil)
	}
	if err != nil {
		return nil, err
	}
	return func() { _ = lock.Close() }, nil
}

// Read returns part of a file.
func (f Folder) Read(name string, offset, limit int64) ([]byte, error) {
	file, err := os.Open(f.path(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	data.Grow(int(max(0, min(limit, info.Size()-offset))) + bytes.MinRead)
	_, err = data.ReadFrom(io.NewSectionReader(file, offset, limit))
	return data.Bytes(), err
}

// Write replaces a file. The caller holds the lock, so one temporary name serves, and
// crashes leave no pile of files behind.
func (f Folder) Write(name string, data []byte) error {
	return Replace(f.path(name), f.path("writing.tmp"), 0o600, data)
}

// Append adds to a file, and waits until that is on the disk.
func (f Folder) Append(name string, size int64, data []byte) error {
	file, err := os.OpenFile(f.path(name), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteAt(data, size)
	return cmp.Or(err, file.Sync(), file.Close())
}

// Remove deletes a file.
func (f Folder) Remove(name string) error {
	if err := os.Remove(f.path(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Replace writes data to the file at temporaryPath and renames that to path, so that path
// is at every moment either wholly old or wholly new.
func Replace(path, temporaryPath string, mode fs.FileMode, data []byte) error {
	// What a crash left there is removed and not opened, in case it is a link to another file.
	_ = os.Remove(temporaryPath)
	temporary, err := os.OpenFile(temporaryPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_ = temporary.Chmod(mode) // not every file system has modes
	_, err = temporary.Write(data)
	err = cmp.Or(err, temporary.Sync(), temporary.Close())
	if err == nil {
		err = os.Rename(temporaryPath, path)
	}
	if err != nil {
		_ = os.Remove(temporaryPath)
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// syncFolder makes a rename outlast a power cut. Windows cannot do this, and does not need to.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
