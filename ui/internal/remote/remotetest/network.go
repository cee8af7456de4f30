// Package remotetest provides a network in memory. Unlike a real one, it works with the fake clock of
// testing/synctest.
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

// firstFreePort is the first port given to a listener that asks for port 0.
const firstFreePort = 40001

// Network connects the devices of one test. It routes by port alone, and ignores the host in an address. The zero
// value is ready to use.
type Network struct {
	mu         sync.Mutex
	listeners  map[int]*listener // by port
	portsGiven int               // how many listeners have asked for port 0
}

// Device returns the network as a device with these addresses sees it.
func (n *Network) Device(addresses ...string) remote.Network {
	return remote.Network{
		Address:   ":0",
		Listen:    n.listen,
		Dial:      n.dial,
		Addresses: func() []string { return addresses },
	}
}

// Listening returns how many ports are open.
func (n *Network) Listening() int {
	n.mu.Lock()
	defer n.mu.Unlock()
	return len(n.listeners)
}

// CloseAllPorts closes every port, as a phone does to an app that it suspends.
func (n *Network) CloseAllPorts() {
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
	port := portOf(address)
	if port == 0 {
		port = firstFreePort + n.portsGiven
		n.portsGiven++
	}
	if n.listeners[port] != nil {
		return nil, errors.New("address already in use")
	}
	if n.listeners == nil {
		n.listeners = map[int]*listener{}
	}
	l := &listener{network: n, port: port, conns: make(chan net.Conn), closed: make(chan struct{})}
	n.listeners[port] = l
	return l, nil
}

var errRefused = errors.New("connection refused")

func (n *Network) dial(_ context.Context, _, address string) (net.Conn, error) {
	n.mu.Lock()
	l := n.listeners[portOf(address)]
	n.mu.Unlock()
	if l == nil {
		return nil, errRefused
	}
	clientEnd, serverEnd := net.Pipe()
	select {
	case l.conns <- serverEnd:
		return clientEnd, nil
	case <-l.closed:
		return nil, errRefused
	}
}

// listener is a [net.Listener] on one port of a Network.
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
