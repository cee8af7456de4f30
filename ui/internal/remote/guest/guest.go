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
	client   client
	store    *store.Store
	seriesID string

	mu   sync.Mutex
	view remote.View // the latest
	me   game.Person // who the games are scored to
}

// New returns the seat at a series that has been joined, which shows first until the host answers.
func New(network remote.Network, saved *store.Store, series store.Series, first remote.View) *Guest {
	return &Guest{
		client:   newClient(network, series.Link),
		store:    saved,
		seriesID: series.ID,
		view:     first,
		me:       first.Record.People.Of(first.You),
	}
}

// Send posts a command to the host.
func (g *Guest) Send(ctx context.Context, command remote.Command) error {
	if command.PlayerID != "" {
		g.mu.Lock()
		g.me = game.Person{PlayerID: command.PlayerID}
		g.mu.Unlock()
	}
	return g.client.send(ctx, command)
}

// Watch follows the host's events until ctx ends. Whenever the stream breaks, it reports the latest view with the
// reason, and reconnects.
func (g *Guest) Watch(ctx context.Context, onView func(remote.View)) {
	defer g.client.closeIdleConnections()
	onView(g.setConnectionErr(nil))
	for {
		err := g.client.streamViews(ctx, func(view remote.View) {
			g.save(view)
			onView(view)
		})
		if ctx.Err() != nil {
			return
		}
		onView(g.setConnectionErr(err))
		select {
		case <-time.After(reconnectDelay):
		case <-ctx.Done():
			return
		}
	}
}

// setConnectionErr sets the latest view's ConnectionErr, and returns that view.
func (g *Guest) setConnectionErr(reason error) remote.View {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.view.ConnectionErr = reason
	return g.view
}

// save makes view the latest, and brings the store up to date with it.
func (g *Guest) save(view remote.View) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.view = view
	_, stored, open := g.store.Series(g.seriesID)
	if !open {
		return
	}
	switch {
	case stored.ID == view.Record.ID:
		g.update(stored, view.Record)
	case view.Previous != nil && stored.ID == view.Previous.ID:
		// The game ended, and a rematch began, while the connection was down.
		g.update(stored, *view.Previous)
		fallthrough
	default:
		next := newRecord(view, g.me)
		next.Series = g.seriesID
		g.store.Begin(next, stored.ID)
	}
	opponent := view.You.Other()
	if name := view.Record.People.Of(opponent).Name; name != stored.People.Of(opponent).Name {
		g.store.RenameInSeries(g.seriesID, opponent, name)
	}
}

// update stores the host's version of a game. The host can change only an unfinished game of this series, and an
// ending counts only if it follows the moves that were seen.
func (g *Guest) update(stored, hosts game.Record) {
	if stored.Over() || stored.Series != g.seriesID {
		return
	}
	changed := stored
	changed.Setup = hosts.Setup
	changed.Moves = hosts.Moves
	changed.Resigned = hosts.Resigned
	changed.People = stored.People.With(g.view.You, g.me)
	if changed.SamePlay(stored) && stored.People.Of(g.view.You).PlayerID == g.me.PlayerID {
		return
	}
	if changed.Over() && !changed.Continues(stored) {
		changed.Scoring = game.Practice
	}
	changed.When = time.Now()
	g.store.Update(stored, changed)
}
