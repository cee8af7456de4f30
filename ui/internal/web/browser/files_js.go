package browser

import (
	"strings"
	"syscall/js"
	"time"
)

// chooser is kept, as Safari forgets a file input that nothing refers to.
var chooser js.Value

// ChooseFile reads at most so many bytes of a file that the player picks. If none is picked, read is not called.
func ChooseFile(endings []string, most int, read func(data []byte, ok bool)) {
	input := document.Call("createElement", "input")
	input.Set("type", "file")
	if !HasCoarsePointer() { // phones filter by media type, and know none for these
		input.Set("accept", strings.Join(endings, ","))
	}
	on(input, "change", func() {
		file := input.Get("files").Index(0)
		if !file.Truthy() {
			return
		}
		settle(file.Call("slice", 0, most).Call("arrayBuffer"), func(buffer js.Value, ok bool) {
			var data []byte
			if ok {
				data = make([]byte, buffer.Get("byteLength").Int())
				js.CopyBytesToGo(data, window.Get("Uint8Array").New(buffer))
			}
			read(data, ok)
		})
	})
	chooser = input
	chooser.Call("click")
}

// Download hands the browser a file to save.
func Download(name, text string) {
	// To a name of plain text, a browser may add ".txt".
	file := window.Get("Blob").New([]any{text}, map[string]any{"type": "application/octet-stream"})
	link, address := document.Call("createElement", "a"), window.Get("URL").Call("createObjectURL", file)
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { window.Get("URL").Call("revokeObjectURL", address) })
}
