// Package table is the transposition table: what the searches have learnt of positions, by their hashes.
// Threads share one without locks.
package table

import (
	"math/bits"
	"slices"
	"sync/atomic"
	"unsafe"
)

// Table maps well-mixed keys to 64 bits of data. When it is full it forgets what earlier
// searches stored, and then what took the least work to find.
type Table struct {
	buckets []bucket
	age     atomic.Uint32

	// These are 0 unless the table may still grow.
	mostBuckets, puts int
}

// bucket fills one cache line, so a look-up waits for memory only once.
type bucket [4]slot

const bucketBytes = int(unsafe.Sizeof(bucket{}))

// slot is written in two steps, so a reader may see halves of two different writes. The
// top 48 bits of check mix the key with the data, and such a pair then matches no key.
// The low 16 bits hold the slot's age and the logarithm of its work.
type slot struct{ check, data atomic.Uint64 }

const (
	workBits = 8
	ageBits  = 8
	noteBits = workBits + ageBits
)

func seal(key, data uint64) uint64 { return (key ^ data*0x9e3779b97f4a7c15) >> noteBits }

// New returns an empty table of at most that many bytes.
func New(bytes int) *Table {
	t := &Table{buckets: make([]bucket, bucketsIn(bytes))}
	askForLargePages(t.buckets)
	return t
}

// NewGrowing is New for a table that starts small, so that an easy search costs little. Only one thread may use it.
func NewGrowing(bytes int) *Table {
	const firstBytes = 4 << 10
	t := New(min(bytes, firstBytes))
	t.mostBuckets = bucketsIn(bytes)
	return t
}

func bucketsIn(bytes int) (powerOfTwo int) {
	return 1 << (bits.Len(uint(max(1, bytes/bucketBytes))) - 1)
}

// grow repeats the buckets, since a slot does not hold enough of its key to say which of the new
// ones it belongs in. The copies that are in the wrong place are never found, and are soon replaced.
func (t *Table) grow() {
	const factor = 8
	t.buckets = slices.Repeat(t.buckets, min(factor, t.mostBuckets/len(t.buckets)))
	t.Age()
}

// Age begins a new search. What is stored can still be found, but is now the first to be replaced.
func (t *Table) Age() { t.age.Add(1) }

func (t *Table) bucket(key uint64) *bucket { return &t.buckets[key&uint64(len(t.buckets)-1)] }

// Prefetch starts to bring a key's bucket from memory. Other work goes on meanwhile, where a look-up would wait.
func (t *Table) Prefetch(key uint64) { prefetch(t.bucket(key)) }

// Get returns the data for key, or 0 if there is none.
func (t *Table) Get(key uint64) uint64 {
	b := t.bucket(key)
	for i := range b {
		data := b[i].data.Load()
		if b[i].check.Load()>>noteBits == seal(key, data) {
			return data
		}
	}
	return 0
}

// Put stores data for key. Work is the number of positions that were searched to find it.
func (t *Table) Put(key, data uint64, work int64) {
	if len(t.buckets) < t.mostBuckets {
		t.puts++
		if t.puts > 2*len(t.buckets) {
			t.grow()
		}
	}
	b, age := t.bucket(key), uint8(t.age.Load())
	victim, least := &b[0], uint64(1<<noteBits)
	for i := range b {
		check := b[i].check.Load()
		if check>>noteBits == seal(key, b[i].data.Load()) {
			victim = &b[i]
			break
		}
		worth := check % (1 << workBits)
		if uint8(check>>workBits) == age && check != 0 {
			worth += 1 << workBits
		}
		if worth < least {
			victim, least = &b[i], worth
		}
	}
	victim.check.Store(seal(key, data)<<noteBits | uint64(age)<<workBits | uint64(bits.Len64(uint64(work))))
	victim.data.Store(data)
}
