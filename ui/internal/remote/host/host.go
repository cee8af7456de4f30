// Package host serves a match between two devices over HTTP. Each player has a link that ends in a secret, and
// whoever has the link plays that side.
package host

import (
	"context"
	"crypto/rand"
	"net"
	"net/http"
	"net/url"
	"sync"

	"golang.org/x/time/rate"

	"tictactoe3d/board3d"
	"tictactoe3d/game/match"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
)

// Options say how a game is hosted.
type Options struct {
	Store   *store.Store
	Network remote.Network
	// Base, if not nil, is the URL of a tunnel or proxy that leads to the host. The links then begin with it.
	Base *url.URL
	// OnSaved, if not nil, is called after each posted command and before its answer. It is given a snapshot whose
	// games are in the store, unless it has Trouble. It is called on one goroutine at a time.
	OnSaved func(match.Snapshot)
	// OnArrival, if not nil, is called when a player first comes by a link. It may be called on any goroutine.
	OnArrival func()
	// OnMoved, if not nil, is called when the links have had to change. It may be called on any goroutine.
	OnMoved func()
}

// Host serves one match. It is safe for concurrent use.
type Host struct {
	options  Options
	seriesID string
	match    *match.Shared
	seats    map[board3d.Square]*seat

	server      *http.Server
	stopServing context.CancelFunc

	listening sync.Mutex     // guards the rest of this group
	listeners []net.Listener // nil if they have closed and are still to be opened again
	current   endpoint       // what the links name now
	known     endpoint       // what the players' links name
	closed    bool

	connections     connectionPool
	strangerLimiter *rate.Limiter // shared by all the requests that match no link
	firstArrival    sync.Once
	saving          sync.Mutex // keeps the calls of OnSaved in order

	mu       sync.Mutex
	snapshot match.Snapshot // the latest that the match has reported
	changed  chan struct{}  // closed and replaced at each change, to wake the watchers
}

// NewSeries returns a series that can be added to a store and then hosted. O always gets a link, and X gets one too
// if bothLinks is true.
func NewSeries(bothLinks bool) store.Series {
	series := store.Series{Hosting: store.Hosting{SecretO: rand.Text()}}
	if bothLinks {
		series.Hosting.SecretX = rand.Text()
	}
	return series
}

// Start serves one of the store's series until [Host.Close] is called.
func Start(options Options, series store.Series) (*Host, error) {
	h := &Host{
		options:         options,
		seriesID:        series.ID,
		strangerLimiter: newRequestLimiter(),
		changed:         make(chan struct{}),
	}
	h.seats = map[board3d.Square]*seat{
		board3d.X: newSeat(h, board3d.X, series.Hosting.SecretX),
		board3d.O: newSeat(h, board3d.O, series.Hosting.SecretO),
	}
	var err error
	h.match, err = match.NewShared(match.Options{Store: options.Store, Observe: h.observe}, series.ID)
	if err != nil {
		return nil, err
	}
	h.snapshot = h.match.Snapshot()
	h.server = h.newServer()
	if err := h.restoreLinks(series.Hosting); err != nil {
		h.match.Close()
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	h.stopServing = cancel
	go h.keepListening(ctx)
	return h, nil
}

// Seat returns mark's seat, for a player on this device.
func (h *Host) Seat(mark board3d.Square) remote.Seat {
	return h.seats[mark]
}

// Save waits until the match is in the store, as a command that has been acknowledged must survive a crash.
func (h *Host) Save() {
	h.saving.Lock()
	defer h.saving.Unlock()
	saved := h.match.Snapshot() // taken first, so that OnSaved is never ahead of the store
	h.options.Store.Flush()
	saved.Trouble = h.options.Store.Trouble()
	if h.options.OnSaved != nil {
		h.options.OnSaved(saved)
	}
}

// noteArrival records that a player has come by a link. Only the first call does anything.
func (h *Host) noteArrival() {
	h.firstArrival.Do(func() {
		h.options.Store.ChangeSeries(h.seriesID, func(series *store.Series) {
			series.Hosting.Arrived = true
		})
		if h.options.OnArrival != nil {
			h.options.OnArrival()
		}
	})
}

// observe is called by the match after each change.
func (h *Host) observe(snapshot match.Snapshot) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.snapshot = snapshot
	h.wakeWatchers()
}

// wakeWatchers makes every watcher look at its view again. The caller holds h.mu.
func (h *Host) wakeWatchers() {
	close(h.changed)
	h.changed = make(chan struct{})
}
