package engine

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/clock"
	"tictactoe3d/player/engine/internal/root"
	"tictactoe3d/player/engine/internal/search"
	"tictactoe3d/player/engine/internal/table"
)

const (
	onPhone = runtime.GOOS == "android" || runtime.GOOS == "ios"
	onWeb   = runtime.GOARCH == "wasm"
)

// The sizes of tables, in bytes. Go's collector lets garbage grow as large as what is in use,
// so the kept table may cost twice its size.
const (
	desktopTable = 64 << 20
	phoneTable   = 32 << 20
	ownTable     = 16 << 20
)

// kept is the table of all the searches that need not repeat, so each move of a game builds on the last.
// It is made when it is first needed, which on the small boards is never.
var kept struct {
	sync.Mutex
	table *table.Table
	bytes int
}

// keptTable returns the kept table, ready for a new search. Memory is a limit for the whole engine, or 0.
func keptTable(memory int) *table.Table {
	bytes := desktopTable
	if onPhone || onWeb {
		bytes = phoneTable
	}
	if memory > 0 {
		bytes = min(bytes, memory/4)
	}
	kept.Lock()
	defer kept.Unlock()
	if kept.table == nil || kept.bytes != bytes {
		kept.table, kept.bytes = table.New(bytes), bytes
	}
	kept.table.Age()
	return kept.table
}

// solitary reports whether a search must repeat exactly, or is so small that it might as well.
// It then has one thread, and a table of its own.
func solitary(shape *board3d.Shape, limits Limits) bool { return limits.Nodes > 0 || Exact(shape) }

// threadsFor returns the number of threads to use, given a limit or 0.
func threadsFor(limit int) int {
	cores := runtime.GOMAXPROCS(0)
	switch {
	case onWeb:
		return 1
	case limit > 0:
		return limit
	case onPhone: // one core is left for the window
		return max(1, cores-1)
	}
	return cores
}

func newTeam(ctx context.Context, b *board3d.Board, limits Limits) *root.Team[search.Searcher] {
	if b.Over() {
		panic("engine: the game is over")
	}
	c := clock.New(ctx, limits.Nodes, limits.Time)
	newSearcher := func(thread *search.Thread) search.Searcher { return kindOf(b.Shape()).newSearcher(b, thread) }
	if solitary(b.Shape(), limits) {
		return root.NewTeam(c, table.NewGrowing(ownTable), 1, newSearcher)
	}
	return root.NewTeam(c, keptTable(limits.Memory), threadsFor(limits.Threads), newSearcher)
}

func newSearch(ctx context.Context, b *board3d.Board, limits Limits, random *rand.Rand) *root.Search {
	return root.New(b, newTeam(ctx, b, limits), kindOf(b.Shape()).plan, random)
}
