// Package transposition is a bounded, always-replace transposition table.
package transposition

// A table starts small, so that easy positions cost nothing, and doubles up to
// 2¹⁹ slots of 16 bytes: 8 MB.
const (
	smallestTable = 1 << 9
	largestTable  = 1 << 19
)

// Table maps Zobrist keys to entries. The zero value is empty and ready to use.
type Table[Entry any] struct {
	slots  []slot[Entry]
	filled int
}

type slot[Entry any] struct {
	key   uint64
	entry Entry
}

// Get returns the zero Entry for a position that it does not hold.
func (t *Table[Entry]) Get(k uint64) (entry Entry) {
	if len(t.slots) > 0 {
		if s := t.slot(k); s.key == k {
			return s.entry
		}
	}
	return entry
}

// Put replaces whatever holds the slot of k.
func (t *Table[Entry]) Put(k uint64, entry Entry) {
	if t.filled >= len(t.slots)/4 && len(t.slots) < largestTable {
		t.grow()
	}
	s := t.slot(k)
	if s.key == 0 {
		t.filled++
	}
	*s = slot[Entry]{k, entry}
}

func (t *Table[Entry]) slot(k uint64) *slot[Entry] { return &t.slots[k&uint64(len(t.slots)-1)] }

func (t *Table[Entry]) grow() {
	old := t.slots
	t.slots = make([]slot[Entry], max(smallestTable, 2*len(old)))
	for _, s := range old {
		if s.key != 0 {
			*t.slot(s.key) = s
		}
	}
}
