package host

import (
	"io"
	"log"
	"net/http"
)

func (h *Host) newServer() *http.Server {
	return &http.Server{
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
}

// Close stops listening and drops every connection. The game stays in the store.
func (h *Host) Close() {
	h.stopServing()
	h.listening.Lock()
	h.closed = true
	h.closeListeners() // The server does not know of one on which Serve has not been called yet.
	h.listening.Unlock()
	_ = h.server.Close()
	h.match.Close()
}
