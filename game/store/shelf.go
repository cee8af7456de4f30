package store

import "fmt"

// Shelf is where a Store keeps its named documents.
type Shelf interface {
	// Read returns an error that is fs.ErrNotExist for a name never written.
	Read(name string) ([]byte, error)
	// Write replaces a document atomically.
	Write(name string, data []byte) error
	// Rename moves a document to a name that is not in use.
	Rename(from, to string) error
	// Lock keeps other copies of the program from writing until unlock is called.
	Lock() (unlock func(), err error)
}

// setAside moves a damaged document out of the way, and returns its new name.
func setAside(shelf Shelf, name string) (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", name, n)
		if _, err := shelf.Read(aside); err != nil {
			return aside, shelf.Rename(name, aside)
		}
	}
}
