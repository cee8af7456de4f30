package ui

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/ui/internal/web/browser"
)

const inBrowser = true

func isTouch() bool { return fyne.CurrentDevice().IsMobile() || browser.HasCoarsePointer() }

func pageAddress() string { return browser.Address() }

// startOnPlatform starts the window, and connects it to the page.
func (w *window) startOnPlatform(opened *game.Record) {
	w.start(opened)
	browser.Connect(w.native.Canvas(), w.nav, w.queue, w.prefs.Animated)
	browser.OnVisible(func(visible bool) { w.queue.Post(func() { w.setInFront(visible) }) })
	browser.OnLink(func(link string) { w.queue.Post(func() { w.files().OpenLink(link) }) })
}

func (w *window) leaveApp() { browser.Leave() }
