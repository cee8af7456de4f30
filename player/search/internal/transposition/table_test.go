package transposition

import "testing"

func TestEntriesSurviveGrowthUntilReplaced(t *testing.T) {
	var table Table[uint64]
	const keys = 2 * largestTable
	for k := uint64(1); k <= keys; k++ {
		if table.Put(k, k); k <= largestTable && table.Get(1) != 1 {
			t.Fatalf("lost the first entry at %d", k)
		}
	}
	if table.Get(1) != 0 || table.Get(keys) != keys || len(table.slots) != largestTable {
		t.Errorf("first %d, last %d, %d slots", table.Get(1), table.Get(keys), len(table.slots))
	}
}
