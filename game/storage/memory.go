package storage

import (
	"io/fs"
	"slices"
	"sync"
)

// Memory is a Storage that lasts as long as the program. The zero value is empty.
type Memory struct {
	lock sync.Mutex

	mu    sync.Mutex
	files map[string][]byte
}

// Lock keeps the other users of this Memory out.
func (m *Memory) Lock() (unlock func(), err error) {
	m.lock.Lock()
	return m.lock.Unlock, nil
}

// Read returns part of a file.
func (m *Memory) Read(name string, offset, limit int64) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, exists := m.files[name]
	if !exists {
		return nil, fs.ErrNotExist
	}
	data = data[min(offset, int64(len(data))):]
	return slices.Clone(data[:min(limit, int64(len(data)))]), nil
}

// Write replaces a file.
func (m *Memory) Write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	m.files[name] = slices.Clone(data)
	return nil
}

// Append adds to a file.
func (m *Memory) Append(name string, _ int64, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	old, exists := m.files[name]
	if !exists {
		return fs.ErrNotExist
	}
	m.files[name] = append(old, data...)
	return nil
}

// Remove deletes a file.
func (m *Memory) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	return nil
}
