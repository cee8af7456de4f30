package store

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"time"

	"tictactoe3d/board3d/fault"

	"github.com/gofrs/flock"
)

// largestDocument is many times what a hundred games on 20×20 come to.
const largestDocument = 4 << 20

// lockPatience is how long to wait for another copy, which normally needs milliseconds.
const lockPatience = 3 * time.Second

// Folder is a Storage of files in one directory, which it makes when needed.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// Read returns a file's contents.
func (f Folder) Read(name string) ([]byte, error) {
	file, err := os.Open(f.path(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, largestDocument))
}

// Write replaces a file. The caller holds the lock, so one temporary name
// serves, and a crash leaves no litter behind.
func (f Folder) Write(name string, data []byte) error {
	temporary, err := os.OpenFile(f.path("writing.tmp"), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	return replace(f.path(name), temporary, data)
}

// Rename moves a file within the folder.
func (f Folder) Rename(from, to string) error { return os.Rename(f.path(from), f.path(to)) }

// Lock takes a lock that the system releases if the process dies.
func (f Folder) Lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(f.path("lock"))
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); ctx.Err() != nil && err != nil {
		return nil, fault.New("locked", nil)
	} else if err != nil {
		return nil, err
	}
	return func() { _ = lock.Close() }, nil
}

// replace fills temporary and renames it to path, so that path is at every
// moment either wholly old or wholly new.
func replace(path string, temporary *os.File, data []byte) error {
	_, err := temporary.Write(data)
	err = cmp.Or(err, temporary.Sync(), temporary.Close())
	if err == nil {
		err = os.Rename(temporary.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temporary.Name())
	}
	return err
}
