package ui

// setInFront stills the scenery behind other windows. On a phone, being behind
// means being out of sight, and everything stops. The system may then end the
// app without another word, so the last save is waited for.
func (w *window) setInFront(inFront bool) {
	if inFront == w.inFront {
		return
	}
	w.inFront = inFront
	w.backdrop.Stir()
	if inFront {
		w.catchUp()
	}
	switch {
	case w.touch && inFront:
		if w.devices != nil {
			w.devices.resume()
		}
		w.nav.Top().Enter()
	case w.touch:
		w.nav.Top().Leave()
		w.speaker.Hush()
		w.store.Flush()
	}
}

// quitAction returns nil on phones and the web, where the system ends an app.
func (w *window) quitAction() func() {
	if w.touch || inBrowser {
		return nil
	}
	return w.native.Close
}

// closing is the last thing that runs on the UI goroutine.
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
