//go:build !js

package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

const inBrowser = false

// isTouch reports whether the pointer is a finger.
func isTouch() bool { return fyne.CurrentDevice().IsMobile() }

// pageAddress is empty, as only the web build has an address for a link to a game to lead to.
func pageAddress() string { return "" }

// connectToPlatform has the window told when it gains or loses the foreground.
func (w *window) connectToPlatform() {
	lifecycle := fyne.CurrentApp().Lifecycle()
	lifecycle.SetOnEnteredForeground(func() { w.setInFront(true) })
	lifecycle.SetOnExitedForeground(func() { w.setInFront(false) })
}

// leaveApp answers Back on the home screen. A phone may then end the app, so the last save is waited for.
func (w *window) leaveApp() {
	if driver, ok := fyne.CurrentApp().Driver().(mobile.Driver); ok {
		w.store.Flush()
		driver.GoBack()
	}
}
