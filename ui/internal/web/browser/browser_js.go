// Package browser is what the web build asks of the browser and of its own page, which is in site.
// Unless it says otherwise, a function calls back on a goroutine of the browser's.
package browser

import (
	"strings"
	"syscall/js"
)

var window, document = js.Global(), js.Global().Get("document")

// on listens for an event for as long as the page lives.
func on(target js.Value, event string, listen func()) {
	target.Call("addEventListener", event, js.FuncOf(func(js.Value, []js.Value) any {
		listen()
		return nil
	}))
}

// settle calls done with what a promise gives, or with false if it fails.
func settle(promise js.Value, done func(result js.Value, ok bool)) {
	var kept, broken js.Func
	outcome := func(ok bool) js.Func {
		return js.FuncOf(func(_ js.Value, results []js.Value) any {
			kept.Release()
			broken.Release()
			done(results[0], ok)
			return nil
		})
	}
	kept, broken = outcome(true), outcome(false)
	promise.Call("then", kept, broken)
}

// HasCoarsePointer reports whether the main pointer is a finger. A tablet's browser may claim to be a desktop's.
func HasCoarsePointer() bool {
	return window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// OnVisible tells of the page's coming into and going out of sight.
func OnVisible(changed func(visible bool)) {
	on(document, "visibilitychange", func() { changed(!document.Get("hidden").Bool()) })
}

// Address returns the page's, without its fragment.
func Address() string {
	address, _, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	return address
}

// OnLink calls open with the page's address, now and whenever that has a
// fragment. The fragment is then taken off, so that a reload does not open it again.
func OnLink(open func(link string)) {
	look := func() {
		if location := window.Get("location"); location.Get("hash").String() != "" {
			link := location.Get("href").String()
			window.Get("history").Call("replaceState", nil, "", Address())
			open(link)
		}
	}
	on(window, "hashchange", look)
	look()
}
