package jobs

import (
	"context"
	"time"
)

// Worker runs one background job at a time. It belongs to the UI goroutine.
type Worker struct {
	queue  *Queue
	cancel context.CancelFunc
}

// Worker returns a worker whose jobs answer through the queue.
func (q *Queue) Worker() *Worker { return &Worker{q, func() {}} }

// Stop cancels the running job and disowns its answers.
func (w *Worker) Stop() { w.cancel() }

// Start replaces the running job. Work must use only copies of the UI's state.
func (w *Worker) Start(work func(Job)) {
	w.Stop()
	ctx, cancel := context.WithCancel(w.queue.ctx)
	w.cancel = cancel
	go work(Job{ctx, w.queue})
}

// After replaces the running job by one that runs f on the UI goroutine after a while.
func (w *Worker) After(d time.Duration, f func()) {
	timer := time.After(d)
	w.Start(func(j Job) {
		if j.Await(timer) {
			j.Deliver(f)
		}
	})
}

// Job is what a piece of background work is given.
type Job struct {
	context.Context
	queue *Queue
}

// Deliver runs answer on the UI goroutine, if the job is still wanted then.
func (j Job) Deliver(answer func()) {
	j.queue.Post(func() {
		if j.Err() == nil {
			answer()
		}
	})
}

// Await reports whether the timer fired before the job was cancelled.
func (j Job) Await(timer <-chan time.Time) bool {
	select {
	case <-timer:
	case <-j.Done():
	}
	return j.Err() == nil
}
