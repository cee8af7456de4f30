package search

// A table starts small, so that easy positions cost nothing, and doubles up to
// 2¹⁹ slots of 16 bytes: 8 MB.
const (
	smallestTable = 1 << 9
	largestTable  = 1 << 19
)

// table is a bounded transposition table in which the newest entry wins a slot.
// The zero value is empty and ready to use.
type table[Entry bounds | guess | failure] struct {
	slots  []slot[Entry]
	filled int
}

type slot[Entry bounds | guess | failure] struct {
	key   key
	entry Entry
}

// get returns the zero Entry for a position that it does not hold.
func (t *table[Entry]) get(k key) (entry Entry) {
	if len(t.slots) > 0 {
		if s := t.slot(k); s.key == k {
			return s.entry
		}
	}
	return entry
}

func (t *table[Entry]) put(k key, entry Entry) {
	if t.filled >= len(t.slots)/4 && len(t.slots) < largestTable {
		t.grow()
	}
	s := t.slot(k)
	if s.key == 0 {
		t.filled++
	}
	*s = slot[Entry]{k, entry}
}

func (t *table[Entry]) slot(k key) *slot[Entry] { return &t.slots[k&key(len(t.slots)-1)] }

func (t *table[Entry]) grow() {
	old := t.slots
	t.slots = make([]slot[Entry], max(smallestTable, 2*len(old)))
	for _, s := range old {
		if s.key != 0 {
			*t.slot(s.key) = s
		}
	}
}
