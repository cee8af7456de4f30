//go:build !js

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/game"
)

const inBrowser = false

func isTouch() bool { return fyne.CurrentDevice().IsMobile() }

// pageAddress is where a link leads, which only a page knows.
func pageAddress() string { return "" }

// startOnPlatform starts the window, and has it told when it gains or loses the foreground.
func (w *window) startOnPlatform(opened *game.Record) {
	w.start(opened)
	lifecycle := fyne.CurrentApp().Lifecycle()
	lifecycle.SetOnEnteredForeground(func() { w.setInFront(true) })
	lifecycle.SetOnExitedForeground(func() { w.setInFront(false) })
}

func (w *window) leaveApp() {
	if driver, ok := fyne.CurrentApp().Driver().(mobile.Driver); ok {
		w.store.Flush()
		driver.GoBack()
	}
}
