// Package remotetest provides a network in memory. Unlike a real one, it works with the fake clock of
// testing/synctest.
package remotetest

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"

	"tictactoe3d/ui/internal/remote"
)

// firstFreePort is the first port given to a listener that asks for port 0.
const firstFreePort = 40001

// Network connects the devices of one test. The zero value is ready to use.
type Network struct {
	mu         sync.Mutex
	listeners  map[netip.AddrPort]*listener
	portsGiven uint16 // how many listeners have asked for port 0
}

// Device returns the network as a device with these addresses sees it.
func (n *Network) Device(addresses ...string) remote.Network {
	return remote.Network{
		Listen:    n.listen,
		Dial:      n.dial,
		Addresses: func() []string { return addresses },
	}
}

// Listening returns the addresses that are open, with their ports, in order.
func (n *Network) Listening() []string {
	n.mu.Lock()
	defer n.mu.Unlock()
	var open []string
	for address := range n.listeners {
		open = append(open, address.String())
	}
	slices.Sort(open)
	return open
}

// CloseAllPorts closes every port, so that its Accept fails.
func (n *Network) CloseAllPorts() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, l := range n.listeners {
		l.stopAccepting()
	}
	clear(n.listeners)
}

// RevokeAllPorts takes every port away and leaves its Accept waiting, as iOS does to an app that it suspends.
func (n *Network) RevokeAllPorts() {
	n.mu.Lock()
	defer n.mu.Unlock()
	clear(n.listeners)
}

func (n *Network) listen(_, text string) (net.Listener, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	address, err := netip.ParseAddrPort(text)
	if err != nil {
		return nil, err
	}
	if address.Port() == 0 {
		address = netip.AddrPortFrom(address.Addr(), firstFreePort+n.portsGiven)
		n.portsGiven++
	}
	if n.listeners[address] != nil {
		return nil, errors.New("address already in use")
	}
	if n.listeners == nil {
		n.listeners = map[netip.AddrPort]*listener{}
	}
	l := &listener{network: n, address: address, conns: make(chan net.Conn), closed: make(chan struct{})}
	n.listeners[address] = l
	return l, nil
}

var errRefused = errors.New("connection refused")

func (n *Network) dial(_ context.Context, _, text string) (net.Conn, error) {
	address, err := netip.ParseAddrPort(text)
	if err != nil {
		return nil, err
	}
	n.mu.Lock()
	l := n.listeners[address]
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
	address netip.AddrPort
	closing sync.Once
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
	if l.network.listeners[l.address] == l {
		delete(l.network.listeners, l.address)
	}
	l.stopAccepting()
	return nil
}

func (l *listener) stopAccepting() {
	l.closing.Do(func() { close(l.closed) })
}

func (l *listener) Addr() net.Addr {
	return net.TCPAddrFromAddrPort(l.address)
}
