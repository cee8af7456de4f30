package clock

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAShareOfPositionsLeavesTheRest(t *testing.T) {
	b := New(t.Context(), 1000, 0)
	spend := func() {
		for b.Enter() {
		}
	}
	if finished := b.Share(30, spend); finished || b.Nodes != 300 || b.Spent {
		t.Errorf("finished %v, %+v", finished, b)
	}
	if finished := b.UpTo(5000, spend); finished || b.Nodes != 1000 || !b.Spent {
		t.Errorf("finished %v, %+v", finished, b)
	}
}

func TestAShareOfTimeLeavesTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, start := New(t.Context(), 0, 10*time.Second), time.Now()
		b.Share(50, func() {
			for b.Enter() {
				time.Sleep(time.Millisecond)
			}
		})
		if took := time.Since(start); took.Round(time.Second) != 5*time.Second || b.Spent {
			t.Errorf("took %v, %+v", took, b)
		}
	})
}
