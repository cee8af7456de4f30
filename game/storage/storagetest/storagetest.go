// Package storagetest helps the tests of code that saves.
package storagetest

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"

	"tictactoe3d/game/storage"
)

// FailingDisk allows a number of changes and refuses the rest, as if the disk were full or
// the program had been killed. A refused Append leaves half of its data.
type FailingDisk struct {
	storage.Storage
	allowed atomic.Int64
}

// FailingAfter returns a disk that passes so many changes on to place.
func FailingAfter(changes int, place storage.Storage) *FailingDisk {
	disk := &FailingDisk{Storage: place}
	disk.FailAfter(changes)
	return disk
}

// FailAfter allows so many more changes.
func (d *FailingDisk) FailAfter(changes int) { d.allowed.Store(int64(changes)) }

// Mend allows every change from now on.
func (d *FailingDisk) Mend() { d.FailAfter(math.MaxInt) }

func (d *FailingDisk) Write(name string, data []byte) error {
	if d.allowed.Add(-1) < 0 {
		return syscall.ENOSPC
	}
	return d.Storage.Write(name, data)
}

func (d *FailingDisk) Append(name string, size int64, data []byte) error {
	if d.allowed.Add(-1) < 0 {
		_ = d.Storage.Append(name, size, data[:len(data)/2])
		return syscall.ENOSPC
	}
	return d.Storage.Append(name, size, data)
}

func (d *FailingDisk) Remove(name string) error {
	if d.allowed.Add(-1) < 0 {
		return syscall.EIO
	}
	return d.Storage.Remove(name)
}

// ExpectNames fails unless the folder of path holds these names alone.
func ExpectNames(t *testing.T, path string, want ...string) {
	t.Helper()
	entries, _ := os.ReadDir(filepath.Dir(path))
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if !slices.Equal(names, want) {
		t.Errorf("the folder holds %q, want %q", names, want)
	}
}
