package search

import "time"

// breather hands the browser's only thread back often enough to keep the page alive.
type breather struct{ last time.Time }

func (b *breather) take() {
	if time.Since(b.last) > 12*time.Millisecond {
		time.Sleep(time.Millisecond)
		b.last = time.Now()
	}
}
