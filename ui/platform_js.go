package ui

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/web/browser"
)

const inBrowser = true

// isTouch reports whether the pointer is a finger.
func isTouch() bool { return fyne.CurrentDevice().IsMobile() || browser.HasCoarsePointer() }

// pageAddress is where a link to a game leads.
func pageAddress() string { return browser.Address() }

// connectToPlatform gives the window the page's touches, its visibility and the links that are opened in it.
func (w *window) connectToPlatform() {
	browser.Connect(w.native.Canvas(), w.nav, w.queue, w.prefs.Animated)
	browser.OnVisible(func(visible bool) {
		w.queue.Post(func() { w.setInFront(visible) })
	})
	browser.OnLink(func(link string) {
		w.queue.Post(func() { w.files().OpenLink(link) })
	})
}

// leaveApp answers Back on the home screen.
func (w *window) leaveApp() { browser.Leave() }
