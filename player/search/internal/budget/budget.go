// Package budget limits a search by positions, by time and by a context.
package budget

import (
	"context"
	"math"
	"runtime"
	"time"
)

// pollEvery is how many positions pass between looks at the clock and the
// context: about a millisecond's worth on the largest boards.
const pollEvery = 64

// Budget counts positions and says when to stop. Once it is spent, whatever a
// search returns as it unwinds is meaningless, and must not be remembered.
type Budget struct {
	Nodes int64 // positions entered; read only
	Spent bool  // read only

	ctx      context.Context
	maxNodes int64
	deadline time.Time // zero for none
}

// New returns a budget that ends with ctx or at either limit. Zero sets no limit.
func New(ctx context.Context, nodes int64, limit time.Duration) *Budget {
	b := &Budget{ctx: ctx, maxNodes: math.MaxInt64}
	if nodes > 0 {
		b.maxNodes = nodes
	}
	if limit > 0 {
		// Keep a little back to unwind and answer in.
		b.deadline = time.Now().Add(limit - min(limit/10, 20*time.Millisecond))
	}
	b.poll()
	return b
}

// Enter counts a position and reports whether the search may go on.
func (b *Budget) Enter() bool {
	if b.Spent {
		return false
	}
	b.Nodes++
	if b.Nodes%pollEvery == 0 || b.Nodes >= b.maxNodes {
		b.poll()
	}
	return !b.Spent
}

// lastYield is shared by all searches, as they share a browser's only thread.
var lastYield time.Time

func (b *Budget) poll() {
	// WebAssembly does not preempt goroutines, so the page would freeze.
	if runtime.GOARCH == "wasm" && time.Since(lastYield) > 12*time.Millisecond {
		yield()
		lastYield = time.Now()
	}
	b.Spent = b.Nodes >= b.maxNodes || b.ctx.Err() != nil || (!b.deadline.IsZero() && time.Now().After(b.deadline))
}

// UpTo runs work on at most that many positions, and reports whether it finished.
func (b *Budget) UpTo(nodes int64, work func()) bool {
	if b.Spent {
		return false
	}
	whole := b.maxNodes
	b.maxNodes = b.Nodes + min(nodes, whole-b.Nodes)
	work()
	finished := !b.Spent
	b.maxNodes = whole
	b.poll()
	return finished
}

// Share is UpTo for a percentage of the time and positions that are left.
func (b *Budget) Share(percent int64, work func()) bool {
	whole := b.deadline
	if !whole.IsZero() {
		b.deadline = time.Now().Add(time.Until(whole) / 100 * time.Duration(percent))
	}
	finished := b.UpTo((b.maxNodes-b.Nodes)/100*percent, work)
	b.deadline = whole
	b.poll()
	return finished
}
