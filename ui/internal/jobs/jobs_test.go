package jobs

import (
	"slices"
	"testing"
	"testing/synctest"
)

func TestOnlyTheLatestJobsAnswersArrive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var got []int
		wakes := 0
		queue := NewQueue(func() { wakes++ })
		worker := queue.Worker()
		for job := range 3 {
			worker.Start(func(j Job) {
				j.Deliver(func() { got = append(got, job) })
				j.Deliver(func() { got = append(got, -job) })
			})
			synctest.Wait() // it has answered before it is replaced
		}
		queue.Drain()
		if !slices.Equal(got, []int{2, -2}) || wakes != 1 {
			t.Errorf("answers %v after %d wakes", got, wakes)
		}
	})
}

func TestClosingEndsEveryJobAndDropsWhatWasPosted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := NewQueue(func() {})
		ended := false
		queue.Worker().Start(func(j Job) { ended = !j.Await(nil) })
		queue.Post(func() { t.Error("a widget might be touched after the window has gone") })
		queue.Close()
		synctest.Wait()
		queue.Drain()
		if !ended {
			t.Error("the job goes on")
		}
	})
}
