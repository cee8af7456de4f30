package search

import (
	"context"
	"math"
	"time"
)

// pollEvery is how many positions pass between looks at the clock and the
// context: about a millisecond's worth on the largest boards.
const pollEvery = 64

// budget counts positions and says when to stop. Once spent is set, whatever a
// search returns as it unwinds is meaningless, and must not be remembered.
type budget struct {
	ctx      context.Context
	nodes    int64
	maxNodes int64
	deadline time.Time // zero for none
	spent    bool
}

func newBudget(ctx context.Context, limits Limits) budget {
	b := budget{ctx: ctx, maxNodes: math.MaxInt64}
	if limits.Nodes > 0 {
		b.maxNodes = limits.Nodes
	}
	if limits.Time > 0 {
		// Keep a little back to unwind and answer in.
		b.deadline = time.Now().Add(limits.Time - min(limits.Time/10, 20*time.Millisecond))
	}
	b.poll()
	return b
}

// enter counts a position and reports whether the search may go on.
func (b *budget) enter() bool {
	if b.spent {
		return false
	}
	b.nodes++
	if b.nodes%pollEvery == 0 || b.nodes >= b.maxNodes {
		b.poll()
	}
	return !b.spent
}

func (b *budget) poll() {
	breathe()
	b.spent = b.nodes >= b.maxNodes || b.ctx.Err() != nil || (!b.deadline.IsZero() && time.Now().After(b.deadline))
}

// upTo runs work on at most the given number of positions, and reports whether
// it finished.
func (b *budget) upTo(nodes int64, work func()) bool {
	if b.spent {
		return false
	}
	whole := b.maxNodes
	b.maxNodes = b.nodes + min(nodes, whole-b.nodes)
	work()
	finished := !b.spent
	b.maxNodes = whole
	b.poll()
	return finished
}

// share runs work on the given percentage of the time and positions that are left.
func (b *budget) share(percent int64, work func()) bool {
	whole := b.deadline
	if !whole.IsZero() {
		b.deadline = time.Now().Add(time.Until(whole) / 100 * time.Duration(percent))
	}
	finished := b.upTo((b.maxNodes-b.nodes)/100*percent, work)
	b.deadline = whole
	b.poll()
	return finished
}
