// Package storage keeps named files: in a folder, in a browser's database or in memory.
// It knows nothing of what they hold.
package storage

import (
	"errors"
	"io/fs"
)

// Storage is a place for files. Whoever changes one holds the lock.
type Storage interface {
	// Lock keeps other copies of the program out until unlock is called.
	Lock() (unlock func(), err error)
	// Read returns at most limit bytes of a file, from an offset that is 0 or a size that
	// the file has had. For a file that does not exist, the error is [fs.ErrNotExist].
	Read(name string, offset, limit int64) ([]byte, error)
	// Write replaces a file. Whatever happens, the file is wholly old or wholly new.
	Write(name string, data []byte) error
	// Append adds to a file that has this size. After a crash, only part may be there.
	Append(name string, size int64, data []byte) error
	// Remove deletes a file, if it exists.
	Remove(name string) error
}

// Cause strips the system call and the path from an error.
func Cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
