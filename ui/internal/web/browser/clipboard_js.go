package browser

import "syscall/js"

func clipboard() js.Value {
	return window.Get("navigator").Get("clipboard")
}

// HasClipboard reports whether the page may ask to read the clipboard. A page served over plain HTTP may not.
func HasClipboard() bool {
	return window.Get("isSecureContext").Truthy() && clipboard().Truthy() && clipboard().Get("readText").Truthy()
}

// ReadClipboard calls done with the clipboard's text, or with false if the browser refuses.
// Call it only if HasClipboard is true.
func ReadClipboard(done func(text string, ok bool)) {
	whenSettled(clipboard().Call("readText"), func(text js.Value, ok bool) {
		done(text.String(), ok)
	})
}

// WriteClipboard copies text to the clipboard and tells done whether that worked. It may call done before it returns.
func WriteClipboard(text string, done func(ok bool)) {
	if !clipboard().Truthy() {
		done(false)
		return
	}
	whenSettled(clipboard().Call("writeText", text), func(_ js.Value, ok bool) {
		done(ok)
	})
}

// OfferText shows text, already selected, for the player to copy by hand.
func OfferText(message, text, closeLabel string) {
	if !hasPage() {
		window.Call("alert", message+"\n\n"+text)
		return
	}
	page().Call("offerText", message, text, closeLabel)
}
