package browser

import (
	"strings"
	"syscall/js"
	"time"
)

// downloadTime is how long a download's URL stays valid. The browser does not say when it has finished with one.
const downloadTime = time.Minute

// fileInput is the latest file chooser. It is global because Safari discards an input that nothing refers to.
var fileInput js.Value

// ChooseFile asks the player for a file with one of the extensions, and passes at most maxBytes of it to read.
// If the player picks no file, read is not called.
func ChooseFile(extensions []string, maxBytes int, read func(data []byte, ok bool)) {
	input := document.Call("createElement", "input")
	input.Set("type", "file")
	// Phones filter by media type, and know of none for the game's files, so they are given no filter.
	if !HasCoarsePointer() {
		input.Set("accept", strings.Join(extensions, ","))
	}
	addListener(input, "change", func() {
		file := input.Get("files").Index(0)
		if file.Truthy() {
			readFile(file, maxBytes, read)
		}
	})
	fileInput = input
	fileInput.Call("click")
}

func readFile(file js.Value, maxBytes int, done func(data []byte, ok bool)) {
	contents := file.Call("slice", 0, maxBytes).Call("arrayBuffer")
	whenSettled(contents, func(buffer js.Value, ok bool) {
		if !ok {
			done(nil, false)
			return
		}
		data := make([]byte, buffer.Get("byteLength").Int())
		js.CopyBytesToGo(data, window.Get("Uint8Array").New(buffer))
		done(data, true)
	})
}

// Download has the browser save text as a file with the given name.
func Download(name, text string) {
	// The type is not text/plain, because a browser may then add ".txt" to the name.
	file := window.Get("Blob").New([]any{text}, map[string]any{"type": "application/octet-stream"})
	url := window.Get("URL").Call("createObjectURL", file)
	link := document.Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(downloadTime, func() {
		window.Get("URL").Call("revokeObjectURL", url)
	})
}
