package store

import (
	"io/fs"
	"sync"
)

// Storage is where a Store keeps its named documents.
type Storage interface {
	// Read returns an error that is fs.ErrNotExist for a name never written.
	Read(name string) ([]byte, error)
	// Write replaces a document atomically.
	Write(name string, data []byte) error
	// Rename moves a document to a name that is not in use.
	Rename(from, to string) error
	// Lock keeps other copies of the program from writing until unlock is called.
	Lock() (unlock func(), err error)
}

// Shelf is the first release's name for [Storage].
//
// Deprecated: use Storage.
type Shelf = Storage

// Memory is a Storage that lasts as long as the program. The zero value is empty.
type Memory struct {
	lock      sync.Mutex
	documents sync.Map
}

// Read returns a document.
func (m *Memory) Read(name string) ([]byte, error) {
	if data, ok := m.documents.Load(name); ok {
		return data.([]byte), nil
	}
	return nil, fs.ErrNotExist
}

// Write replaces a document.
func (m *Memory) Write(name string, data []byte) error {
	m.documents.Store(name, data)
	return nil
}

// Rename moves a document.
func (m *Memory) Rename(from, to string) error {
	data, ok := m.documents.LoadAndDelete(from)
	if !ok {
		return fs.ErrNotExist
	}
	return m.Write(to, data.([]byte))
}

// Lock keeps other Stores out.
func (m *Memory) Lock() (unlock func(), err error) {
	m.lock.Lock()
	return m.lock.Unlock, nil
}
