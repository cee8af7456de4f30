// Package eventloop keeps a browser's page responsive during long work. WebAssembly has one thread and
// does not preempt goroutines, so the page is frozen until Go gives way.
package eventloop

import "time"

// GiveWay lets the browser handle its events, if work that began at a given time has had its
// turn. It returns when the next turn begins, or else began. Outside a browser it never waits.
func GiveWay(began time.Time, turn time.Duration) time.Time {
	if time.Since(began) < turn {
		return began
	}
	yield()
	return time.Now()
}
