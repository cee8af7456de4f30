package table

import (
	"math/rand/v2"
	"sync"
	"testing"
)

const oneBucket = 64

func someKeys(count int) []uint64 {
	random := rand.NewPCG(1, 1)
	keys := make([]uint64, count)
	for i := range keys {
		keys[i] = random.Uint64()
	}
	return keys
}

func TestAFullBucketForgetsTheOldestAndThenTheCheapest(t *testing.T) {
	table, keys := New(oneBucket), someKeys(6)
	table.Put(keys[0], 10, 1_000_000)
	table.Age()
	for i, work := range []int64{500, 2, 500, 500, 500} {
		table.Put(keys[i+1], uint64(11+i), work)
	}
	for i, want := range []uint64{0, 11, 0, 13, 14, 15} {
		if got := table.Get(keys[i]); got != want {
			t.Errorf("key %d holds %d, want %d", i, got, want)
		}
	}
}

func TestAKeyTakesOnlyOneSlot(t *testing.T) {
	table, keys := New(oneBucket), someKeys(2)
	table.Put(keys[0], 7, 1)
	for data := range uint64(10) {
		table.Put(keys[1], data, 1000)
	}
	if first, second := table.Get(keys[0]), table.Get(keys[1]); first != 7 || second != 9 {
		t.Errorf("got %d and %d", first, second)
	}
}

func TestHalvesOfTwoWritesMatchNoKey(t *testing.T) {
	table, keys := New(oneBucket), someKeys(1)
	table.Put(keys[0], 1, 1)
	table.buckets[0][0].data.Store(2)
	if got := table.Get(keys[0]); got != 0 {
		t.Errorf("got %d", got)
	}
}

func TestThreadsNeverReadAnotherKeysData(t *testing.T) {
	table, keys := New(oneBucket), someKeys(9)
	var threads sync.WaitGroup
	for thread := range 4 {
		threads.Go(func() {
			for n := range 20_000 {
				i := (n + thread) % len(keys)
				if got := table.Get(keys[i]); got != 0 && got != uint64(i+1) {
					t.Errorf("key %d holds %d", i, got)
				}
				table.Put(keys[i], uint64(i+1), int64(n%5))
			}
		})
	}
	threads.Wait()
}

func TestAGrowingTableKeepsMostOfWhatItHeld(t *testing.T) {
	table, keys, kept := NewGrowing(1<<20), someKeys(5000), 0
	for i, key := range keys {
		table.Put(key, uint64(i+1), 1)
	}
	for i, key := range keys {
		if table.Get(key) == uint64(i+1) {
			kept++
		}
	}
	if kept < len(keys)*2/3 {
		t.Errorf("%d of %d are kept", kept, len(keys))
	}
}
