package files

import "syscall/js"

// readClipboard asks the browser itself, as Fyne takes a refusal for an empty
// clipboard, and panics where there is none.
func readClipboard(post func(func()), use func(text, refusal string)) {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() || !clipboard.Get("readText").Truthy() {
		use("", "This browser lets a page read the clipboard only if its address begins with https, or not at all.")
		return
	}
	var settled js.Func
	settled = js.FuncOf(func(_ js.Value, result []js.Value) any {
		defer settled.Release()
		text, refusal := result[0].String(), ""
		if result[0].Type() != js.TypeString {
			refusal = "The browser has not allowed it. Allow this page to use the clipboard, beside the address bar, and paste again."
		}
		post(func() { use(text, refusal) })
		return nil
	})
	clipboard.Call("readText").Call("then", settled, settled)
}
