package browser

import "syscall/js"

func clipboard() js.Value { return window.Get("navigator").Get("clipboard") }

// HasClipboard reports whether there is one to ask for, which on plain HTTP there is not.
func HasClipboard() bool {
	return window.Get("isSecureContext").Truthy() && clipboard().Truthy() && clipboard().Get("readText").Truthy()
}

// ReadClipboard is only for a page that HasClipboard.
func ReadClipboard(done func(text string, ok bool)) {
	settle(clipboard().Call("readText"), func(text js.Value, ok bool) { done(text.String(), ok) })
}

// WriteClipboard may call done at once.
func WriteClipboard(text string, done func(ok bool)) {
	if !clipboard().Truthy() {
		done(false)
		return
	}
	settle(clipboard().Call("writeText", text), func(_ js.Value, ok bool) { done(ok) })
}

// OfferText shows text, selected, for the player to copy.
func OfferText(message, text, closeLabel string) {
	if page().Truthy() {
		page().Call("offerText", message, text, closeLabel)
	} else {
		window.Call("alert", message+"\n\n"+text)
	}
}
