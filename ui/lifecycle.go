package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

// setInFront stills the scenery behind other windows. On a phone, being behind
// means being out of sight, and everything stops.
func (w *window) setInFront(inFront bool) {
	if inFront == w.inFront {
		return
	}
	w.inFront = inFront
	w.backdrop.Stir()
	switch {
	case w.touch && inFront:
		w.nav.Top().Enter()
	case w.touch:
		w.nav.Top().Leave()
		w.speaker.Hush()
	}
}

// quitter returns nil on phones and the web, where the system ends an app.
func (w *window) quitter() func() {
	if w.touch || !hasFiles {
		return nil
	}
	return w.native.Close
}

func (w *window) leaveApp() {
	if driver, ok := fyne.CurrentApp().Driver().(mobile.Driver); ok {
		w.store.Flush()
		driver.GoBack()
	}
}

// closing is the last that the UI goroutine does.
func (w *window) closing() {
	w.rememberSize()
	w.queue.Close()
}

// finish ends all work and waits for the last save. It touches nothing of Fyne's.
func (w *window) finish() {
	w.queue.Close()
	w.speaker.Hush()
	w.match.Close()
}
