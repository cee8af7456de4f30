// Package jobs runs jobs off the UI goroutine, and brings their answers back to it.
package jobs

import (
	"context"
	"sync"
)

// Queue carries functions from any goroutine to the UI goroutine, in order.
type Queue struct {
	wake  func()
	ctx   context.Context
	close context.CancelFunc

	mu      sync.Mutex
	waiting []func()
}

// NewQueue returns a queue that calls wake when it needs draining. Wake must
// neither block nor drain it on the spot.
func NewQueue(wake func()) *Queue {
	q := &Queue{wake: wake}
	q.ctx, q.close = context.WithCancel(context.Background())
	return q
}

// Post has f run on the UI goroutine, later.
func (q *Queue) Post(f func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting = append(q.waiting, f); len(q.waiting) == 1 {
		q.wake()
	}
}

// Drain runs what has been posted, and reports whether there was anything.
func (q *Queue) Drain() bool {
	q.mu.Lock()
	waiting := q.waiting
	q.waiting = nil
	q.mu.Unlock()
	for _, f := range waiting {
		if q.ctx.Err() == nil {
			f()
		}
	}
	return len(waiting) > 0
}

// Close cancels every job, and nothing posted runs after it. Once Fyne has
// stopped, it would run such a function on the goroutine that asked.
func (q *Queue) Close() { q.close() }
