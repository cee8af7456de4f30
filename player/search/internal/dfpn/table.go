package dfpn

import "unsafe"

// entry is what the transposition table holds of a position.
type entry[Moves comparable] struct {
	key             uint64
	proof, disproof Number
	work            uint32 // positions searched below it
	plain           uint32 // the image that moves belong to
	moves           Moves
	length          uint8 // of a proved win
	floor           uint8 // the finding's length
	leaf            bool
}

// ways is how many slots a position may take. The one with the least work is replaced.
const ways = 4

// Table is a transposition table that starts small and grows to a limit.
type Table[Moves comparable] struct {
	slots        []entry[Moves]
	filled, most int
}

// NewTable returns a table of at most that many bytes.
func NewTable[Moves comparable](bytes int) *Table[Moves] {
	t := &Table[Moves]{slots: make([]entry[Moves], 1<<8), most: 1 << 8}
	for 2*t.most*int(unsafe.Sizeof(t.slots[0])) <= bytes {
		t.most *= 2
	}
	return t
}

func (t *Table[Moves]) bucket(key uint64) []entry[Moves] {
	first := int(key&uint64(len(t.slots)/ways-1)) * ways
	return t.slots[first : first+ways]
}

func (t *Table[Moves]) get(key uint64) (none entry[Moves], ok bool) {
	bucket := t.bucket(key)
	for i := range bucket {
		if bucket[i].key == key && key != 0 {
			return bucket[i], true
		}
	}
	return none, false
}

func (t *Table[Moves]) put(e entry[Moves]) {
	if t.filled > len(t.slots)/3 && len(t.slots) < t.most {
		t.grow()
	}
	bucket := t.bucket(e.key)
	slot := &bucket[0]
	for i := range bucket {
		if s := &bucket[i]; s.key == e.key || s.key == 0 {
			slot = s
			break
		} else if s.work < slot.work {
			slot = s
		}
	}
	if slot.key == 0 {
		t.filled++
	}
	*slot = e
}

func (t *Table[Moves]) grow() {
	old := t.slots
	t.slots, t.filled = make([]entry[Moves], min(4*len(old), t.most)), 0
	for _, e := range old {
		if e.key != 0 {
			t.put(e)
		}
	}
}
