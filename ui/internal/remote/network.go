package remote

import (
	"context"
	"net"
)

// Network is how this device accepts connections and makes them. Tests replace it with a network in memory.
type Network struct {
	// Address is where to listen. Port 0 means the port that the game last used if it is free, or else any port.
	// With no Address, a host listens on such a port on loopback and on the one address that its links name.
	Address string
	Listen  func(network, address string) (net.Listener, error)
	Dial    func(ctx context.Context, network, address string) (net.Conn, error)
	// Addresses lists the IP addresses at which another device may reach this one, the likeliest first.
	Addresses func() []string
}

// System returns the real network. The address, which may be empty, is its [Network.Address].
func System(address string) Network {
	return Network{
		Address:   address,
		Listen:    net.Listen,
		Dial:      new(net.Dialer).DialContext,
		Addresses: ownAddresses,
	}
}
