package host

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"time"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/ui/internal/remote"
)

// relistenDelay is the wait between attempts to open a port that the system has closed.
const relistenDelay = time.Second

// listen opens the network's address. If that leaves the port open to choice, listen tries lastPort first, so that
// the links that were given out before still work.
func listen(network remote.Network, lastPort int) (net.Listener, error) {
	hostname, port, _ := net.SplitHostPort(network.Address)
	if port == "0" && lastPort != 0 {
		listener, err := network.Listen("tcp", net.JoinHostPort(hostname, strconv.Itoa(lastPort)))
		if err == nil {
			return listener, nil
		}
	}
	listener, err := network.Listen("tcp", network.Address)
	if err != nil {
		cause := cmp.Or(errors.Unwrap(err), err) // The outer error only repeats the address.
		return nil, fault.Wrap("listen", cause, fault.Facts{"Address": network.Address})
	}
	return listener, nil
}

// startServing starts to answer requests in the background.
func (h *Host) startServing() {
	h.server = &http.Server{
		Handler:           http.HandlerFunc(h.serve),
		ConnContext:       h.connections.add,
		ConnState:         h.connections.stateChanged,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       requestTimeout,
		WriteTimeout:      requestTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		// The handler must see "OPTIONS *" too, to give it the same answer as any other wrong path.
		DisableGeneralOptionsHandler: true,
		// A request holds a secret, so no part of one may reach a log.
		ErrorLog: log.New(io.Discard, "", 0),
	}
	ctx, cancel := context.WithCancel(context.Background())
	h.stopServing = cancel
	go h.keepServing(ctx)
}

// keepServing serves until ctx ends. It opens the port again whenever the system closes it, as iOS does when it
// suspends an app.
func (h *Host) keepServing(ctx context.Context) {
	_ = h.server.Serve(h.listener) // Serve closes its listener before it returns.
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(relistenDelay):
		}
		listener, err := h.options.Network.Listen("tcp", h.listenAddr.String())
		if err == nil {
			_ = h.server.Serve(listener)
		}
	}
}

// Close stops listening and drops every connection. The game stays in the store.
func (h *Host) Close() {
	h.stopServing()
	_ = h.listener.Close() // If Serve has not been called yet, the server does not know of this listener.
	_ = h.server.Close()
	h.match.Close()
}
