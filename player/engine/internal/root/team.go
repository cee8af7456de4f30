package root

import (
	"context"
	"sync"
	"sync/atomic"

	"tictactoe3d/player/engine/internal/clock"
	"tictactoe3d/player/engine/internal/search"
	"tictactoe3d/player/engine/internal/table"
)

// Team is the threads that work on one position, each with an engine of type E. The leader is the
// caller's own goroutine, and its clock is the team's.
type Team[E any] struct {
	*clock.Clock
	Leader E

	table     *table.Table
	threads   int
	newEngine func(*search.Thread) E
	claims    *search.Claims
	helpers   []helper[E] // made when they are first needed
}

type helper[E any] struct {
	clock  *clock.Clock
	engine E
}

// NewTeam returns a team of that many threads. NewEngine is called once for each that is used.
func NewTeam[E any](c *clock.Clock, t *table.Table, threads int, newEngine func(*search.Thread) E) *Team[E] {
	team := &Team[E]{Clock: c, table: t, threads: threads, newEngine: newEngine}
	if threads > 1 {
		team.claims = new(search.Claims)
	}
	team.Leader = newEngine(&search.Thread{Clock: c, Table: t, Claims: team.claims})
	return team
}

// AllNodes returns the number of positions that the threads have entered between them.
func (t *Team[E]) AllNodes() int64 {
	nodes := t.Nodes
	for _, h := range t.helpers {
		nodes += h.clock.Nodes
	}
	return nodes
}

// soloNodes is how long the leader tries a question alone. Most are answered sooner than a thread would wake.
const soloNodes = 1000

// Ask puts one question to every thread, and returns the first answer. If the team's
// clock runs out first, it returns whatever the leader had.
func Ask[E, Answer any](t *Team[E], question func(E) Answer) Answer {
	if t.threads == 1 || t.Spent {
		return question(t.Leader)
	}
	var answer, helpersAnswer Answer
	askLeader := func() { answer = question(t.Leader) }
	if t.UpTo(soloNodes, askLeader) || t.Spent {
		return answer
	}

	t.hireHelpers()
	var answered atomic.Bool
	var working sync.WaitGroup
	for _, h := range t.helpers {
		working.Go(func() {
			var own Answer
			finished := h.clock.Until(&answered, func() { own = question(h.engine) })
			if finished && answered.CompareAndSwap(false, true) {
				helpersAnswer = own
			}
		})
	}
	t.Until(&answered, askLeader)
	helperWasFirst := answered.Swap(true)
	working.Wait()
	if helperWasFirst {
		return helpersAnswer
	}
	return answer
}

func (t *Team[E]) hireHelpers() {
	for len(t.helpers) < t.threads-1 {
		// A helper has no limits of its own. It stops when the leader does.
		c := clock.New(context.Background(), 0, 0)
		engine := t.newEngine(&search.Thread{Clock: c, Table: t.table, Claims: t.claims})
		t.helpers = append(t.helpers, helper[E]{c, engine})
	}
}
