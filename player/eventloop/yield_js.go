package eventloop

import "syscall/js"

// yield waits for a turn of the browser's event loop. A sleep would not do: if other
// work outlasts it, Go carries on without ever returning to the browser.
func yield() {
	done := make(chan struct{})
	wake := js.FuncOf(func(js.Value, []js.Value) any { close(done); return nil })
	defer wake.Release()
	js.Global().Call("setTimeout", wake, 0)
	<-done
}
