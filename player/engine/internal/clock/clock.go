// Package clock tells a search when to stop: at a count of positions, at a deadline, or when its context ends.
package clock

import (
	"context"
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"tictactoe3d/player/eventloop"
)

// pollEvery is how many positions pass between looks at the time and the context.
// On the largest boards that is about a millisecond.
const pollEvery = 64

// giveWayEvery is how many positions pass before one of several threads lets other goroutines run.
const giveWayEvery = 4 * pollEvery

// Clock counts the positions of one thread. Once it is spent, whatever a search
// returns as it unwinds is meaningless, and must not be remembered.
type Clock struct {
	Nodes int64 // positions entered; read only
	Spent bool  // read only

	ctx      context.Context
	maxNodes int64
	deadline time.Time    // zero for none
	stop     *atomic.Bool // nil outside Until
}

// New returns a clock that ends with ctx or at either limit. Zero sets no limit.
func New(ctx context.Context, nodes int64, limit time.Duration) *Clock {
	c := &Clock{ctx: ctx, maxNodes: math.MaxInt64}
	if nodes > 0 {
		c.maxNodes = nodes
	}
	if limit > 0 {
		timeToAnswer := min(limit/10, 20*time.Millisecond)
		c.deadline = time.Now().Add(limit - timeToAnswer)
	}
	c.poll()
	return c
}

// Enter counts a position and reports whether the search may go on.
func (c *Clock) Enter() bool {
	if c.Spent {
		return false
	}
	c.Nodes++
	if c.Nodes%pollEvery == 0 || c.Nodes >= c.maxNodes {
		c.poll()
	}
	return !c.Spent
}

// browserTurn is how long a search may hold a browser's thread. It is most of a frame.
const browserTurn = 12 * time.Millisecond

// turnBegan is shared by all searches, as they share a browser's only thread.
var turnBegan time.Time

func (c *Clock) poll() {
	if runtime.GOARCH == "wasm" {
		turnBegan = eventloop.GiveWay(turnBegan, browserTurn)
	}
	// With a thread on every core, the window and a context's timer would otherwise wait up to 20 ms for their turn.
	if c.stop != nil && c.Nodes%giveWayEvery == 0 {
		runtime.Gosched()
	}
	late := !c.deadline.IsZero() && time.Until(c.deadline) < 0
	stopped := c.stop != nil && c.stop.Load()
	c.Spent = c.Nodes >= c.maxNodes || late || stopped || c.ctx.Err() != nil
}

// UpTo runs work on at most that many positions, and reports whether it finished.
func (c *Clock) UpTo(nodes int64, work func()) bool {
	if c.Spent || nodes <= 0 {
		return false
	}
	whole := c.maxNodes
	c.maxNodes = c.Nodes + min(nodes, whole-c.Nodes)
	work()
	finished := !c.Spent
	c.maxNodes = whole
	c.poll()
	return finished
}

// Share is UpTo for a percentage of the time and positions that are left.
func (c *Clock) Share(percent int64, work func()) bool {
	whole := c.deadline
	if !whole.IsZero() {
		c.deadline = time.Now().Add(time.Until(whole) / 100 * time.Duration(percent))
	}
	left := c.maxNodes - c.Nodes
	finished := c.UpTo(left/100*percent+left%100*percent/100, work)
	c.deadline = whole
	c.poll()
	return finished
}

// Until runs work until another thread sets stop, and reports whether it finished first.
func (c *Clock) Until(stop *atomic.Bool, work func()) bool {
	c.stop = stop
	work()
	finished := !c.Spent
	c.stop = nil
	c.poll()
	return finished
}
