// Package jobs runs work in the background, and brings its results back to the UI goroutine.
//
// A window has one [Queue], and any number of [Worker] values that share it. A worker runs one [Job] at a time.
// Starting another cancels the first and drops its results, so a screen never receives a stale one.
package jobs

import (
	"context"
	"sync"
	"time"

	"tictactoe3d/player/eventloop"
)

// Queue carries functions from any goroutine to the UI goroutine, in order.
type Queue struct {
	wake   func()
	ctx    context.Context // the parent of every job's context; it ends when the queue is closed
	cancel context.CancelFunc

	mu      sync.Mutex
	pending []func()
}

// NewQueue returns a queue that calls wake whenever it stops being empty. Wake should arrange for the UI goroutine to
// call Drain. It is called with the queue locked, so it must neither block nor call Drain itself.
func NewQueue(wake func()) *Queue {
	ctx, cancel := context.WithCancel(context.Background())
	return &Queue{wake: wake, ctx: ctx, cancel: cancel}
}

// Post adds f to the queue, to be run later on the UI goroutine.
func (q *Queue) Post(f func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.pending = append(q.pending, f)
	if len(q.pending) == 1 {
		q.wake()
	}
}

// browserTurn is how long posted functions may hold a browser's thread. It is short, as they and
// the frame that shows their work would otherwise add up to one long stall.
const browserTurn = 2 * time.Millisecond

// Drain runs the functions posted so far, and reports whether there were any. Call it on the UI goroutine.
func (q *Queue) Drain() bool {
	q.mu.Lock()
	pending := q.pending
	q.pending = nil
	q.mu.Unlock()

	began := time.Now()
	for _, f := range pending {
		if q.ctx.Err() == nil {
			f()
		}
		began = eventloop.GiveWay(began, browserTurn)
	}
	return len(pending) > 0
}

// Close cancels every job, and stops posted functions from running. Call it when the app stops: from then on, fyne.Do
// runs a function on whichever goroutine calls it, where widgets must not be touched.
func (q *Queue) Close() {
	q.cancel()
}
