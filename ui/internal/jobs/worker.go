package jobs

import (
	"context"
	"time"
)

// Worker runs one background job at a time. Call its methods only on the UI goroutine.
type Worker struct {
	queue  *Queue
	cancel context.CancelFunc // of the latest job
}

// Worker returns a new worker whose jobs deliver their results through the queue.
func (q *Queue) Worker() *Worker {
	return &Worker{queue: q, cancel: func() {}}
}

// Start stops the current job, and runs work on a new goroutine. Work must use only copies of the UI's state.
func (w *Worker) Start(work func(Job)) {
	w.Stop()
	ctx, cancel := context.WithCancel(w.queue.ctx)
	w.cancel = cancel
	go work(Job{Context: ctx, queue: w.queue})
}

// Stop cancels the current job, and drops those of its results that have not yet arrived.
func (w *Worker) Stop() {
	w.cancel()
}

// After stops the current job, and starts one that runs f on the UI goroutine after a delay.
func (w *Worker) After(delay time.Duration, f func()) {
	timer := time.After(delay)
	w.Start(func(j Job) {
		if j.Await(timer) {
			j.Deliver(f)
		}
	})
}

// Job is the context of one piece of background work. It ends when the job is stopped or the queue is closed.
type Job struct {
	context.Context
	queue *Queue
}

// Deliver runs f on the UI goroutine, unless the job has been cancelled by then.
func (j Job) Deliver(f func()) {
	j.queue.Post(func() {
		if j.Err() == nil {
			f()
		}
	})
}

// Await waits until the timer fires or the job is cancelled. It reports whether the job should go on.
func (j Job) Await(timer <-chan time.Time) bool {
	select {
	case <-timer:
	case <-j.Done():
	}
	return j.Err() == nil
}
