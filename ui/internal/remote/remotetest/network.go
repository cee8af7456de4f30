// Package remotetest is a network in memory, for tests on the fake clock of testing/synctest.
package remotetest

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"strconv"
	"sync"

	"tictactoe3d/ui/internal/remote"
)

// Network joins the devices of one test. They are told apart by port alone. The zero value is ready.
type Network struct {
	mu        sync.Mutex
	listeners map[int]*listener
	given     int // how many free ports have been picked
}

// Device returns the network as a device with these addresses sees it.
func (n *Network) Device(addresses ...string) remote.Network {
	return remote.Network{Address: ":0", Listen: n.listen, Dial: n.dial, Addresses: func() []string { return addresses }}
}

// Listening returns how many ports are open.
func (n *Network) Listening() int {
	n.mu.Lock()
	defer n.mu.Unlock()
	return len(n.listeners)
}

// Reclaim closes every port, as a phone does to an app that it suspends.
func (n *Network) Reclaim() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, l := range n.listeners {
		close(l.closed)
	}
	clear(n.listeners)
}

func portOf(address string) int {
	_, text, _ := net.SplitHostPort(address)
	port, _ := strconv.Atoi(text)
	return port
}

func (n *Network) listen(_, address string) (net.Listener, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	l := &listener{n, portOf(address), make(chan net.Conn), make(chan struct{})}
	if l.port == 0 {
		n.given++
		l.port = 40000 + n.given
	}
	if n.listeners[l.port] != nil {
		return nil, errors.New("address already in use")
	} else if n.listeners == nil {
		n.listeners = map[int]*listener{}
	}
	n.listeners[l.port] = l
	return l, nil
}

func (n *Network) dial(_ context.Context, _, address string) (net.Conn, error) {
	n.mu.Lock()
	l := n.listeners[portOf(address)]
	n.mu.Unlock()
	if l != nil {
		near, far := net.Pipe()
		select {
		case l.conns <- far:
			return near, nil
		case <-l.closed:
		}
	}
	return nil, errors.New("connection refused")
}

type listener struct {
	network *Network
	port    int
	conns   chan net.Conn
	closed  chan struct{}
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error {
	l.network.mu.Lock()
	defer l.network.mu.Unlock()
	if l.network.listeners[l.port] == l {
		delete(l.network.listeners, l.port)
		close(l.closed)
	}
	return nil
}

func (l *listener) Addr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.IPv4Unspecified(), uint16(l.port)))
}
