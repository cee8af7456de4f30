// Package browser connects the web build to the browser, and to the page that runs it, which is in package site.
//
// Unless a function says otherwise, its callback runs on a goroutine of the browser's, not on the UI goroutine.
package browser

import (
	"strings"
	"syscall/js"
)

var (
	window   = js.Global()
	document = window.Get("document")
)

// HasCoarsePointer reports whether the main pointer is a finger. The browser's name is no guide to that, because a
// tablet's browser may claim to be a desktop's.
func HasCoarsePointer() bool {
	return window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// OnVisible calls changed whenever the page is hidden or shown again.
func OnVisible(changed func(visible bool)) {
	addListener(document, "visibilitychange", func() {
		changed(!document.Get("hidden").Bool())
	})
}

// Address returns the page's URL without its fragment.
func Address() string {
	href := window.Get("location").Get("href").String()
	address, _, _ := strings.Cut(href, "#")
	return address
}

// OnLink calls open with the page's URL if that has a fragment, and again whenever it gains one.
// It removes the fragment each time, so that a reload does not open the link again.
func OnLink(open func(link string)) {
	openFragment := func() {
		location := window.Get("location")
		if location.Get("hash").String() == "" {
			return
		}
		link := location.Get("href").String()
		window.Get("history").Call("replaceState", nil, "", Address())
		open(link)
	}
	addListener(window, "hashchange", openFragment)
	openFragment()
}

// addListener adds an event listener that is never removed or released.
func addListener(target js.Value, event string, listener func()) {
	target.Call("addEventListener", event, js.FuncOf(func(js.Value, []js.Value) any {
		listener()
		return nil
	}))
}

// whenSettled calls done with a promise's value and true, or with the reason for its rejection and false.
func whenSettled(promise js.Value, done func(result js.Value, ok bool)) {
	var onFulfilled, onRejected js.Func
	callback := func(ok bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			onFulfilled.Release()
			onRejected.Release()
			done(args[0], ok)
			return nil
		})
	}
	onFulfilled = callback(true)
	onRejected = callback(false)
	promise.Call("then", onFulfilled, onRejected)
}

// AskToKeepData asks the browser not to clear the site's data, as it may when the disk is
// full or after some weeks without a visit. A page on plain HTTP cannot ask.
func AskToKeepData(answer func(granted bool)) {
	manager := window.Get("navigator").Get("storage")
	if !manager.Truthy() || !manager.Get("persist").Truthy() {
		answer(false)
		return
	}
	whenSettled(manager.Call("persist"), func(granted js.Value, ok bool) { answer(ok && granted.Truthy()) })
}
