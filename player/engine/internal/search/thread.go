package search

import (
	"sync/atomic"

	"tictactoe3d/player/engine/internal/clock"
	"tictactoe3d/player/engine/internal/table"
)

// Thread is what a Searcher works with: its own clock, and what it shares with the other threads.
//
// All threads search the same question from the top. They divide the work by a simplified ABDADA: a thread
// claims each move that it starts, and puts off the moves that another has claimed. By the time it comes
// back to them, their answers are usually in the table.
type Thread struct {
	*clock.Clock
	Table  *table.Table
	Claims *Claims // nil for a thread that works alone
}

// Claims holds the moves that are being searched. One may overwrite another, which only costs time.
type Claims [1 << 12]atomic.Uint64

// Claim is a move that a thread has claimed. The zero value is none.
type Claim uint64

func (c *Claims) slot(claim Claim) *atomic.Uint64 { return &c[claim%Claim(len(c))] }

// ClaimNext brings the next move to search to moves[next], and claims it. That is the best one left that no
// other thread has claimed. The first move is never put off, as it usually makes the others needless.
func (t *Thread) ClaimNext(key uint64, moves []Move, next int) Claim {
	if t.Claims == nil || next == 0 {
		return 0
	}
	for i := next; i < len(moves); i++ {
		move := moves[i]
		claim := Claim(key + uint64(move.Place()))
		if t.Claims.slot(claim).Load() != uint64(claim) {
			t.Claims.slot(claim).Store(uint64(claim))
			copy(moves[next+1:i+1], moves[next:i])
			moves[next] = move
			return claim
		}
	}
	return 0
}

// Release ends a claim.
func (t *Thread) Release(claim Claim) {
	if claim != 0 {
		t.Claims.slot(claim).CompareAndSwap(uint64(claim), 0)
	}
}

// ClaimPosition claims a whole position, for a search that chooses its own order of moves.
func (t *Thread) ClaimPosition(key uint64) Claim {
	if t.Claims == nil {
		return 0
	}
	t.Claims.slot(Claim(key)).Store(key)
	return Claim(key)
}

// Claimed reports whether some thread has claimed a position.
func (t *Thread) Claimed(key uint64) bool {
	return t.Claims != nil && t.Claims.slot(Claim(key)).Load() == key
}
