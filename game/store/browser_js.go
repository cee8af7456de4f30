package store

import (
	"io/fs"
	"syscall/js"

	"tictactoe3d/board3d/fault"
)

// Browser is a Storage in the page's local storage, under keys with this prefix.
type Browser string

// Read returns a stored string.
func (b Browser) Read(name string) (data []byte, err error) {
	defer catch(&err)
	item := localStorage().Call("getItem", string(b)+name)
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

// Write replaces a stored string, which a browser does whole or not at all.
func (b Browser) Write(name string, data []byte) (err error) {
	defer catch(&err)
	localStorage().Call("setItem", string(b)+name, string(data))
	return nil
}

// Rename moves a stored string.
func (b Browser) Rename(from, to string) (err error) {
	defer catch(&err)
	localStorage().Call("setItem", string(b)+to, localStorage().Call("getItem", string(b)+from))
	localStorage().Call("removeItem", string(b)+from)
	return nil
}

// Lock does nothing: local storage has no lock, and an update reads and writes
// within one turn of the page's event loop.
func (Browser) Lock() (unlock func(), err error) { return func() {}, nil }

// localStorage goes through Reflect because a browser that blocks storage
// throws at the look-up, and only a call turns that into a panic to catch.
func localStorage() js.Value {
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
}

// catch turns a JavaScript exception, such as a full quota, into an error.
func catch(err *error) {
	if thrown := recover(); thrown != nil {
		*err = fault.New("browser-storage", fault.Facts{"Detail": thrown})
	}
}
