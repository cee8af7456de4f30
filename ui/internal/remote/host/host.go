// Package host serves a match between two devices over HTTP.
package host

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
)

// Options are what a game is hosted with.
type Options struct {
	Store   *store.Store
	Network remote.Network
	// Base, if not nil, is what guests reach the host by, behind a tunnel or proxy.
	Base *url.URL
	// File, if named, is a game file that is kept up to date.
	File string
	// Arrived, if not nil, is called on any goroutine when a link is first opened.
	Arrived func()
}

// Host is a game that is being served. It is safe for concurrent use.
type Host struct {
	options Options
	id      string
	match   *match.Shared
	seats   map[board3d.Square]*seat
	bound   *net.TCPAddr
	moved   bool

	server      *http.Server
	connections connections
	strangers   allowance
	stop        func()
	arrive      func()

	mu      sync.Mutex
	address string
	now     match.Snapshot
	changed chan struct{} // closed and replaced at each change
}

// NewGame returns a game to add to a store and then host. O has a link, and with
// bothLinks X has one too.
func NewGame(setup game.Setup, bothLinks bool) store.Shared {
	kept := store.Shared{Game: game.NewRecord(setup), Hosting: store.Hosting{SecretO: rand.Text()}}
	if bothLinks {
		kept.Hosting.SecretX = rand.Text()
	}
	return kept
}

// Start serves one of the store's games until Close.
func Start(options Options, kept store.Shared) (*Host, error) {
	was := kept.Hosting
	listener, err := listen(options.Network, was.Port)
	if err != nil {
		return nil, err
	}
	h := &Host{options: options, id: kept.ID, bound: listener.Addr().(*net.TCPAddr), strangers: newAllowance(), changed: make(chan struct{})}
	h.seats = map[board3d.Square]*seat{board3d.X: newSeat(h, board3d.X, was.SecretX), board3d.O: newSeat(h, board3d.O, was.SecretO)}
	h.match = match.NewShared(match.Options{Store: options.Store, File: options.File, Observe: h.observe}, kept)
	h.now = h.match.Snapshot()
	h.arrive = sync.OnceFunc(func() {
		options.Store.ChangeShared(h.id, func(kept *store.Shared) { kept.Hosting.Arrived = true })
		if options.Arrived != nil {
			options.Arrived()
		}
	})

	addresses := h.Addresses()
	h.SetAddress(addresses[max(0, slices.Index(addresses, was.Address))])
	h.moved = options.Base == nil && was.Port != 0 && (was.Port != h.bound.Port || was.Address != h.address)

	h.server = &http.Server{
		Handler: http.HandlerFunc(h.serve), ConnContext: h.connections.admit, ConnState: h.connections.track,
		ReadHeaderTimeout: headerTime, ReadTimeout: requestTime, WriteTimeout: requestTime, IdleTimeout: idleTime, MaxHeaderBytes: largestHeader,
		DisableGeneralOptionsHandler: true,
		ErrorLog:                     log.New(io.Discard, "", 0), // no line of a request may reach a log
	}
	ctx, cancel := context.WithCancel(context.Background())
	h.stop = func() {
		cancel()
		_ = listener.Close() // the server may not have taken it up yet
	}
	go h.keepServing(ctx, listener)
	return h, nil
}

// listen takes the last port again if it may, so that the links still hold.
func listen(network remote.Network, lastPort int) (net.Listener, error) {
	if name, port, _ := net.SplitHostPort(network.Address); port == "0" && lastPort != 0 {
		if listener, err := network.Listen("tcp", net.JoinHostPort(name, strconv.Itoa(lastPort))); err == nil {
			return listener, nil
		}
	}
	listener, err := network.Listen("tcp", network.Address)
	if err != nil {
		return nil, fault.Wrap("listen", cmp.Or(errors.Unwrap(err), err), fault.Facts{"Address": network.Address})
	}
	return listener, nil
}

// keepServing listens again if the port is taken away, as iOS does to an app that it suspends.
func (h *Host) keepServing(ctx context.Context, listener net.Listener) {
	for {
		if listener != nil {
			_ = h.server.Serve(listener) // which closes it
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
			listener, _ = h.options.Network.Listen("tcp", h.bound.String())
		}
	}
}

// Close stops listening and drops every connection. The game stays in the store.
func (h *Host) Close() {
	h.stop()
	_ = h.server.Close()
	h.match.Close()
}

// Addresses returns those that a link may hold, the likeliest first. There is at least one.
func (h *Host) Addresses() []string {
	if !h.bound.IP.IsUnspecified() {
		return []string{h.bound.IP.String()}
	} else if addresses := h.options.Network.Addresses(); len(addresses) > 0 {
		return addresses
	}
	return []string{"127.0.0.1"}
}

// Address returns the one that the links hold.
func (h *Host) Address() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.address
}

// SetAddress puts another address in the links. Those given out before still work.
func (h *Host) SetAddress(address string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.address = address
	h.options.Store.ChangeShared(h.id, func(kept *store.Shared) { kept.Hosting.Address, kept.Hosting.Port = address, h.bound.Port })
}

// Moved reports whether the links have changed since the game was last served,
// because their port or address was not to be had.
func (h *Host) Moved() bool { return h.moved }

// Link returns all that mark's player needs, on another device.
func (h *Host) Link(mark board3d.Square) string {
	base := cmp.Or(h.options.Base, &url.URL{Scheme: "http", Host: net.JoinHostPort(h.Address(), strconv.Itoa(h.bound.Port))})
	return base.JoinPath(h.seats[mark].secret).String()
}

// Seat returns mark's place, for a player on this device.
func (h *Host) Seat(mark board3d.Square) remote.Seat { return h.seats[mark] }

// Trouble returns why the game is not being saved, or nil.
func (h *Host) Trouble() error { return h.match.Snapshot().Trouble }

func (h *Host) observe(now match.Snapshot) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.now = now
	h.announce()
}

// announce, called under the mutex, wakes every watcher.
func (h *Host) announce() {
	close(h.changed)
	h.changed = make(chan struct{})
}
