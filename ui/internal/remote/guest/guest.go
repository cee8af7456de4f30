// Package guest plays a game that another device hosts. It does not trust the host: it checks every move against the
// rules, and limits how much it reads.
package guest

import (
	"context"
	"sync"
	"time"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
)

// reconnectDelay is the wait before a broken event stream is opened again.
const reconnectDelay = time.Second

// Guest is a [remote.Seat] at another device's game. It keeps a copy of the game in the store, and scores it there.
type Guest struct {
	client client
	store  *store.Store
	id     string // of the game in the store

	mu   sync.Mutex
	view remote.View // the latest
}

// New returns the seat at a game that has been joined and saved.
func New(network remote.Network, saved *store.Store, shared store.Shared) *Guest {
	return &Guest{
		client: newClient(network, shared.Link),
		store:  saved,
		id:     shared.ID,
		view:   remote.Stored(shared, saved.Scores()),
	}
}

// Send posts a command to the host.
func (g *Guest) Send(ctx context.Context, command remote.Command) error {
	return g.client.send(ctx, command)
}

// Watch follows the host's events until ctx ends. Whenever the stream breaks, it reports the latest view with Lost
// set, and reconnects.
func (g *Guest) Watch(ctx context.Context, onView func(remote.View)) {
	defer g.client.closeIdleConnections()
	onView(g.setLost(nil))
	for {
		err := g.client.streamViews(ctx, func(view remote.View) {
			g.save(view)
			onView(view)
		})
		if ctx.Err() != nil {
			return
		}
		onView(g.setLost(err))
		select {
		case <-time.After(reconnectDelay):
		case <-ctx.Done():
			return
		}
	}
}

// setLost sets the latest view's Lost field, and returns that view.
func (g *Guest) setLost(reason error) remote.View {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.view.Lost = reason
	return g.view
}

// save makes view the latest, and brings the store up to date with it.
func (g *Guest) save(view remote.View) {
	g.mu.Lock()
	defer g.mu.Unlock()
	before := g.view
	g.view = view

	g.scoreIfEnded(before.Game, view.Game, view.Names)
	if view.Previous != nil {
		// The game may have ended, and a rematch begun, while the connection was down.
		g.scoreIfEnded(before.Game, *view.Previous, view.Names)
	}
	if view.Game.String() == before.Game.String() && view.Names == before.Names {
		return
	}
	g.store.ChangeShared(g.id, func(shared *store.Shared) {
		shared.Game = view.Game
		shared.Previous = view.Previous
		shared.Names = view.Names
	})
}

// scoreIfEnded scores after if it is the ending of before, a game that was seen unfinished. This keeps a host from
// adding the results of games that were never played.
func (g *Guest) scoreIfEnded(before, after game.Record, names game.Names) {
	_, wasOver := before.Result()
	_, isOver := after.Result()
	if wasOver || !isOver {
		return
	}
	if after.Ticket == before.Ticket && after.Continues(before) {
		g.store.AddResult(game.Finished{When: time.Now(), Game: after, Names: names})
	}
}
