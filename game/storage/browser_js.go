package storage

import (
	"errors"
	"io/fs"
	"math"
	"sync"
	"sync/atomic"
	"syscall/js"

	"tictactoe3d/board3d/fault"
)

// A file is kept in IndexedDB as chunks, each under the key [name, offset].
const (
	chunkStore   = "chunks"
	largestChunk = 64 << 10
)

// Browser is a Storage in the browser's IndexedDB. It also reads and removes the files that
// formats 1 and 2 kept in local storage. Its methods wait for the browser, so they must not
// be called from a JavaScript callback.
type Browser struct {
	appID string

	mu       sync.Mutex
	database js.Value
	isOpen   atomic.Bool
	onClose  js.Func
}

// NewBrowser returns the storage of the app that has this ID.
func NewBrowser(appID string) *Browser {
	b := &Browser{appID: appID}
	// A browser closes the database when the site's data is cleared, and Safari may on a page in the background.
	b.onClose = js.FuncOf(func(js.Value, []js.Value) any {
		b.isOpen.Store(false)
		return nil
	})
	return b
}

// Lock takes a Web Lock, which the browser releases if the tab dies. A page on plain HTTP
// has no locks. There the check in Append still keeps two tabs from overwriting each other.
func (b *Browser) Lock() (unlock func(), err error) {
	defer catch(&err)
	locks := js.Global().Get("navigator").Get("locks")
	if locks.IsUndefined() {
		return func() {}, nil
	}
	// The lock is held until the promise that its holder returns is resolved.
	var release js.Value
	keepResolver := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		release = arguments[0]
		return nil
	})
	defer keepResolver.Release()
	held := js.Global().Get("Promise").New(keepResolver)

	outcome := make(chan error, 1)
	hold := js.FuncOf(func(js.Value, []js.Value) any {
		outcome <- nil
		return held
	})
	defer hold.Release()
	refuse := js.FuncOf(func(_ js.Value, reasons []js.Value) any {
		outcome <- errorOf(reasons[0])
		return nil
	})
	defer refuse.Release()
	locks.Call("request", b.appID, hold).Call("catch", refuse)
	return func() { release.Invoke() }, <-outcome
}

// Read returns part of a file.
func (b *Browser) Read(name string, offset, limit int64) (data []byte, err error) {
	defer catch(&err)
	var first, wanted js.Value
	err = b.transact("readonly", func(chunks js.Value) {
		first = chunks.Call("getKey", key(name, 0))
		wanted = chunks.Call("getAll", keyRange(name, float64(offset), float64(offset+limit)))
	})
	if err != nil {
		return nil, err
	}
	if first.Get("result").IsUndefined() {
		return b.readLocalStorage(name)
	}
	data = join(wanted.Get("result"))
	return data[:min(limit, int64(len(data)))], nil
}

// join returns the bytes of an array of chunks.
func join(chunks js.Value) []byte {
	size := 0
	for i := range chunks.Length() {
		size += chunks.Index(i).Length()
	}
	data := make([]byte, size)
	copied := 0
	for i := range chunks.Length() {
		copied += js.CopyBytesToGo(data[copied:], chunks.Index(i))
	}
	return data
}

func (b *Browser) readLocalStorage(name string) ([]byte, error) {
	item := property(js.Global(), "localStorage").Call("getItem", b.appID+"/"+name)
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

// Write replaces a file, in one transaction.
func (b *Browser) Write(name string, data []byte) (err error) {
	defer catch(&err)
	return b.transact("readwrite", func(chunks js.Value) {
		chunks.Call("delete", keyRange(name, 0, math.Inf(1)))
		addChunks(chunks, name, 0, data)
	})
}

// Append adds to a file. It fails if another tab has added to the file meanwhile.
func (b *Browser) Append(name string, size int64, data []byte) (err error) {
	defer catch(&err)
	return b.transact("readwrite", func(chunks js.Value) { addChunks(chunks, name, size, data) })
}

// Remove deletes a file.
func (b *Browser) Remove(name string) (err error) {
	defer catch(&err)
	property(js.Global(), "localStorage").Call("removeItem", b.appID+"/"+name)
	return b.transact("readwrite", func(chunks js.Value) { chunks.Call("delete", keyRange(name, 0, math.Inf(1))) })
}

func addChunks(chunks js.Value, name string, offset int64, data []byte) {
	for first := true; first || len(data) > 0; first = false { // an empty file has one empty chunk
		size := min(len(data), largestChunk)
		chunk := js.Global().Get("Uint8Array").New(size)
		js.CopyBytesToJS(chunk, data[:size])
		chunks.Call("add", chunk, key(name, float64(offset)))
		data = data[size:]
		offset += int64(size)
	}
}

func key(name string, offset float64) []any { return []any{name, offset} }

// keyRange covers the chunks that begin at from or later, and before to.
func keyRange(name string, from, to float64) js.Value {
	return js.Global().Get("IDBKeyRange").Call("bound", key(name, from), key(name, to), false, true)
}

// transact has makeRequests make all of a transaction's requests, and waits for its end.
func (b *Browser) transact(mode string, makeRequests func(chunks js.Value)) (err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if err := b.open(); err != nil {
		return err
	}
	defer func() {
		if err != nil { // the next transaction starts afresh, in case the fault was the connection's
			b.isOpen.Store(false)
			b.database.Call("close")
		}
	}()
	defer catch(&err)
	// Unless it is strict, a transaction may be complete before it is on the disk.
	transaction := b.database.Call("transaction", chunkStore, mode, map[string]any{"durability": "strict"})
	if err := try(func() { makeRequests(transaction.Call("objectStore", chunkStore)) }); err != nil {
		transaction.Call("abort") // or the browser would carry out the requests so far
		return err
	}
	return await(transaction, "oncomplete", "onabort")
}

func (b *Browser) open() error {
	if b.isOpen.Load() {
		return nil
	}
	request := property(js.Global(), "indexedDB").Call("open", b.appID, 1)
	create := js.FuncOf(func(js.Value, []js.Value) any {
		request.Get("result").Call("createObjectStore", chunkStore)
		return nil
	})
	defer create.Release()
	request.Set("onupgradeneeded", create)
	if err := await(request, "onsuccess", "onerror"); err != nil {
		return err
	}
	b.database = request.Get("result")
	b.database.Set("onclose", b.onClose)
	b.isOpen.Store(true)
	return nil
}

// await waits until a request or a transaction calls one of two handlers.
func await(target js.Value, onSuccess, onFailure string) error {
	outcome := make(chan error, 1)
	succeed := js.FuncOf(func(js.Value, []js.Value) any {
		outcome <- nil
		return nil
	})
	defer succeed.Release()
	fail := js.FuncOf(func(js.Value, []js.Value) any {
		outcome <- errorOf(target.Get("error"))
		return nil
	})
	defer fail.Release()
	target.Set(onSuccess, succeed)
	target.Set(onFailure, fail)
	return <-outcome
}

// property reads through Reflect. A browser that blocks storage throws at the look-up, and
// only a call turns that into a panic that can be caught.
func property(object js.Value, name string) js.Value {
	return js.Global().Get("Reflect").Call("get", object, name)
}

// try returns the JavaScript exception that act throws, if any.
func try(act func()) (err error) {
	defer catch(&err)
	act()
	return nil
}

// catch turns the panic of a JavaScript exception into an error.
func catch(err *error) {
	thrown := recover()
	if thrown == nil {
		return
	}
	*err = fault.New("browser-storage", nil)
	if failure, ok := thrown.(error); ok {
		if exception, ok := errors.AsType[js.Error](failure); ok {
			*err = errorOf(exception.Value)
		}
	}
}

func errorOf(exception js.Value) error {
	if exception.Type() == js.TypeObject && exception.Get("name").String() == "QuotaExceededError" {
		return fault.New("browser-full", nil)
	}
	return fault.New("browser-storage", nil)
}
