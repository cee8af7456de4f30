package ui

import (
	"context"
	"time"
)

// worker runs one background job at a time. What a job delivers is dropped
// unless the revision that it began in is still current.
type worker struct {
	env      *environment
	revision int
	cancel   context.CancelFunc
}

// job is what a piece of background work is given.
type job struct {
	context.Context
	// deliver runs a function on the UI goroutine, if the job is still wanted then.
	deliver func(func())
}

// stop cancels the running job and disowns its answers.
func (w *worker) stop() {
	w.revision++
	if w.cancel != nil {
		w.cancel()
		w.cancel = nil
	}
}

// start replaces the running job. Work must use only copies of the UI's state.
func (w *worker) start(work func(job)) {
	w.stop()
	ctx, cancel := context.WithCancel(context.Background())
	revision := w.revision
	w.cancel = cancel
	deliver := func(answer func()) {
		if ctx.Err() == nil {
			w.env.post(func() {
				if w.revision == revision {
					answer()
				}
			})
		}
	}
	w.env.spawn(func() { work(job{ctx, deliver}) })
}

// await reports whether the timer fired before the job was cancelled.
func (j job) await(timer <-chan time.Time) bool {
	select {
	case <-timer:
		return j.Err() == nil
	case <-j.Done():
		return false
	}
}
