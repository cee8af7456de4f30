package remote

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Network is how this device is reached and reaches others.
type Network struct {
	// Address is where to listen. Port 0 means the game's last port, or else any.
	Address string
	Listen  func(network, address string) (net.Listener, error)
	Dial    func(ctx context.Context, network, address string) (net.Conn, error)
	// Addresses lists those of this device that another may reach, the likeliest first.
	Addresses func() []string
}

// System returns the real network, listened to at address or, for "", on every interface.
func System(address string) Network {
	return Network{Address: cmp.Or(address, ":0"), Listen: net.Listen, Dial: new(net.Dialer).DialContext, Addresses: ownAddresses}
}

// candidate is an address of this device.
type candidate struct {
	address netip.Addr
	device  string // the interface's name
	routed  bool   // the default route leaves by it
}

func ownAddresses() []string {
	var all []candidate
	routed := routedAddress()
	devices, _ := net.Interfaces() // Android refuses, and leaves only the routed address
	for _, device := range devices {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && device.Flags&net.FlagRunning != 0 {
				all = append(all, candidate{prefix.Addr(), device.Name, prefix.Addr() == routed})
			}
		}
	}
	if len(all) == 0 {
		all = []candidate{{address: routed}}
	}
	return ranked(all)
}

// routedAddress asks which address a packet to the world would come from. None is sent.
func routedAddress() netip.Addr {
	const reservedForExamples = "192.0.2.1:9"
	conn, err := net.Dial("udp4", reservedForExamples)
	if err != nil {
		return netip.Addr{}
	}
	defer conn.Close()
	return conn.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}

// virtualDevices begin the names of tunnels, containers' bridges and mobile data.
var virtualDevices = []string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "tun", "utun", "tap", "wg", "tailscale", "zt", "pdp_ip", "rmnet"}

// ranked puts a home or office network first, and leaves out what no other device can reach.
func ranked(all []candidate) (addresses []string) {
	likelihood := func(c candidate) (points int) {
		virtual := slices.ContainsFunc(virtualDevices, func(name string) bool { return strings.HasPrefix(strings.ToLower(c.device), name) })
		for _, good := range []bool{c.address.Is4(), !virtual, c.address.IsPrivate(), c.routed} { // the weightiest first
			if points *= 2; good {
				points++
			}
		}
		return points
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return likelihood(b) - likelihood(a) })
	for _, c := range all {
		if c.address.IsGlobalUnicast() {
			addresses = append(addresses, c.address.String())
		}
	}
	return addresses
}
