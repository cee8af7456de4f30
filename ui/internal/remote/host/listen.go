package host

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"time"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/ui/internal/remote"
)

const loopback = "127.0.0.1"

// endpoint is the IP address and port that a link names.
type endpoint struct {
	address string
	port    int
}

func (e endpoint) String() string {
	return net.JoinHostPort(e.address, strconv.Itoa(e.port))
}

// Relisten closes the host's sockets and opens them again, on another address if the device has lost this one. A phone
// needs that when the app returns to the foreground: iOS takes a suspended app's sockets away without any error.
func (h *Host) Relisten() {
	h.moveIf(func(string) bool { return true })
}

// keepListening looks at each heartbeat for a socket that has closed or an address that has changed, until ctx ends.
func (h *Host) keepListening(ctx context.Context) {
	heartbeat := time.NewTicker(remote.Heartbeat)
	defer heartbeat.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-heartbeat.C:
			h.moveIf(func(best string) bool { return h.listeners == nil || best != h.current.address })
		}
	}
}

// moveIf listens afresh on the best address if needed says so, and reports any change of the links. It calls needed
// with h.listening held.
func (h *Host) moveIf(needed func(best string) bool) {
	addresses := h.Addresses()
	h.listening.Lock()
	before := h.current
	best := h.bestOf(addresses)
	if !h.closed && needed(best) {
		_ = h.listenOn(best) // keepListening tries again
	}
	moved := h.current != before
	h.listening.Unlock()
	if moved && h.options.OnMoved != nil && h.options.Base == nil {
		h.options.OnMoved()
	}
}

// bestOf chooses the address that the players' links name, or else the present one, or else the likeliest. The caller
// holds h.listening.
func (h *Host) bestOf(addresses []string) string {
	for _, address := range []string{h.known.address, h.current.address} {
		if slices.Contains(addresses, address) {
			return address
		}
	}
	return addresses[0]
}

// listenOn replaces the host's sockets with those for links that name address. The caller holds h.listening.
func (h *Host) listenOn(address string) error {
	h.closeListeners()
	listeners, err := listen(h.options.Network, address, h.current.port)
	if err != nil {
		return err
	}
	if address != h.current.address {
		h.connections.closeAll()
	}
	h.listeners = listeners
	bound := listeners[0].Addr().(*net.TCPAddr)
	h.current = endpoint{address: address, port: bound.Port}
	h.storeEndpoint()
	for _, listener := range listeners {
		go h.serveOn(listener)
	}
	return nil
}

// serveOn answers requests until the listener closes. If the system closed it, keepListening then opens another.
func (h *Host) serveOn(listener net.Listener) {
	_ = h.server.Serve(listener)
	h.listening.Lock()
	defer h.listening.Unlock()
	if slices.Contains(h.listeners, listener) {
		h.closeListeners()
	}
}

// closeListeners leaves the connections open. The caller holds h.listening.
func (h *Host) closeListeners() {
	closeAll(h.listeners)
	h.listeners = nil
}

// listen opens the network's fixed address if it has one, and otherwise loopback and address. If the port is open to
// choice, listen tries lastPort first, so that the links that were given out before still work.
func listen(network remote.Network, address string, lastPort int) ([]net.Listener, error) {
	hostnames := slices.Compact([]string{address, loopback})
	port := 0
	if network.Address != "" {
		hostname, portName, err := net.SplitHostPort(network.Address)
		if err == nil {
			port, err = strconv.Atoi(portName)
		}
		if err != nil {
			return nil, fault.Wrap("listen", err, fault.Facts{"Address": network.Address})
		}
		hostnames = []string{hostname}
	}
	if port == 0 && lastPort != 0 {
		listeners, err := listenOnAll(network, hostnames, lastPort)
		if err == nil {
			return listeners, nil
		}
	}
	return listenOnAll(network, hostnames, port)
}

// listenOnAll opens one port on every hostname, or on none. For port 0, the first hostname picks a free one.
func listenOnAll(network remote.Network, hostnames []string, port int) ([]net.Listener, error) {
	var listeners []net.Listener
	for _, hostname := range hostnames {
		address := endpoint{address: hostname, port: port}.String()
		listener, err := network.Listen("tcp", address)
		if err != nil {
			closeAll(listeners)
			cause := cmp.Or(errors.Unwrap(err), err) // The outer error only repeats the address.
			return nil, fault.Wrap("listen", cause, fault.Facts{"Address": address})
		}
		listeners = append(listeners, listener)
		port = listener.Addr().(*net.TCPAddr).Port
	}
	return listeners, nil
}

func closeAll(listeners []net.Listener) {
	for _, listener := range listeners {
		_ = listener.Close()
	}
}

// fixedHostname returns the one name or address that the network is told to listen on, or "" if there is none.
func fixedHostname(network remote.Network) string {
	hostname, _, _ := net.SplitHostPort(network.Address)
	if hostname == "localhost" {
		return loopback
	}
	ip, err := netip.ParseAddr(hostname)
	if err == nil && ip.IsUnspecified() {
		return ""
	}
	return hostname
}
