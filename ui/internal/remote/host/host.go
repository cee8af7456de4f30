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
	"tictactoe3d/game"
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
	// File, if not empty, is the path of a game file to keep up to date.
	File string
	// Arrived, if not nil, is called when a link is first opened. It may be called on any goroutine.
	Arrived func()
}

// Host serves one match. It is safe for concurrent use.
type Host struct {
	options Options
	id      string // of the game in the store
	match   *match.Shared
	seats   map[board3d.Square]*seat

	server       *http.Server
	listener     net.Listener // the first one; keepServing may open others on the same address
	listenAddr   *net.TCPAddr
	stopServing  context.CancelFunc
	linksChanged bool

	connections     connectionPool
	strangerLimiter *rate.Limiter // shared by all the requests that match no link
	firstArrival    sync.Once

	mu          sync.Mutex
	linkAddress string         // the IP address in the links
	snapshot    match.Snapshot // the latest that the match has reported
	changed     chan struct{}  // closed and replaced at each change, to wake the watchers
}

// NewGame returns a game that can be added to a store and then hosted. O always gets a link, and X gets one too if
// bothLinks is true.
func NewGame(setup game.Setup, bothLinks bool) store.Shared {
	shared := store.Shared{
		Game:    game.NewRecord(setup),
		Hosting: store.Hosting{SecretO: rand.Text()},
	}
	if bothLinks {
		shared.Hosting.SecretX = rand.Text()
	}
	return shared
}

// Start serves one of the store's games until [Host.Close] is called.
func Start(options Options, shared store.Shared) (*Host, error) {
	listener, err := listen(options.Network, shared.Hosting.Port)
	if err != nil {
		return nil, err
	}
	h := &Host{
		options:         options,
		id:              shared.ID,
		listener:        listener,
		listenAddr:      listener.Addr().(*net.TCPAddr),
		strangerLimiter: newRequestLimiter(),
		changed:         make(chan struct{}),
	}
	h.seats = map[board3d.Square]*seat{
		board3d.X: newSeat(h, board3d.X, shared.Hosting.SecretX),
		board3d.O: newSeat(h, board3d.O, shared.Hosting.SecretO),
	}
	h.match = match.NewShared(match.Options{Store: options.Store, File: options.File, Observe: h.observe}, shared)
	h.snapshot = h.match.Snapshot()
	h.restoreLinks(shared.Hosting)
	h.startServing()
	return h, nil
}

// Seat returns mark's seat, for a player on this device.
func (h *Host) Seat(mark board3d.Square) remote.Seat {
	return h.seats[mark]
}

// Trouble returns the reason why the game is not being saved, or nil.
func (h *Host) Trouble() error {
	return h.match.Snapshot().Trouble
}

// noteArrival records that a link has been opened. Only the first call does anything.
func (h *Host) noteArrival() {
	h.firstArrival.Do(func() {
		h.options.Store.ChangeShared(h.id, func(shared *store.Shared) {
			shared.Hosting.Arrived = true
		})
		if h.options.Arrived != nil {
			h.options.Arrived()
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
