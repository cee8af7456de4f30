package search

import "time"

// lastBreath is shared by all searches, as they share the browser's only thread.
var lastBreath time.Time

// breathe hands that thread back often enough to keep the page alive.
func breathe() {
	if time.Since(lastBreath) > 12*time.Millisecond {
		time.Sleep(time.Millisecond)
		lastBreath = time.Now()
	}
}
