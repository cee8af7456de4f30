package remote

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// localAddress is one IP address of this device.
type localAddress struct {
	ip            netip.Addr
	interfaceName string
	defaultRoute  bool // traffic to the internet leaves from this address
}

// ownAddresses returns the addresses at which another device may reach this one, the likeliest first.
func ownAddresses() []string {
	defaultIP := defaultRouteIP()
	addresses := interfaceAddresses()
	if len(addresses) == 0 {
		addresses = kernelAddresses() // Android does not let an app list the interfaces.
	}
	if len(addresses) == 0 {
		addresses = []localAddress{{ip: defaultIP}}
	}
	for i := range addresses {
		addresses[i].defaultRoute = addresses[i].ip == defaultIP
	}
	return rankAddresses(addresses)
}

// interfaceAddresses returns the addresses of every running interface that the system will list.
func interfaceAddresses() []localAddress {
	var found []localAddress
	interfaces, _ := net.Interfaces()
	for _, iface := range interfaces {
		if iface.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := iface.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err != nil {
				continue
			}
			found = append(found, localAddress{ip: prefix.Addr(), interfaceName: iface.Name})
		}
	}
	return found
}

// defaultRouteIP returns the address that a packet to the internet would come from, or the zero Addr if there is no
// route. Dialling UDP makes the system choose a route, but sends nothing.
func defaultRouteIP() netip.Addr {
	const reservedForExamples = "192.0.2.1:9"
	conn, err := net.Dial("udp4", reservedForExamples)
	if err != nil {
		return netip.Addr{}
	}
	defer conn.Close()
	local := conn.LocalAddr().(*net.UDPAddr)
	return local.AddrPort().Addr().Unmap()
}

// rankAddresses puts a home or office network first, and leaves out the addresses that no other device can reach.
func rankAddresses(addresses []localAddress) []string {
	slices.SortStableFunc(addresses, func(a, b localAddress) int {
		return b.likelihood() - a.likelihood()
	})
	var ranked []string
	for _, address := range addresses {
		if address.ip.IsGlobalUnicast() {
			ranked = append(ranked, address.ip.String())
		}
	}
	return ranked
}

// likelihood rates the chance that a device nearby can reach the address. Each test outweighs all those after it.
func (a localAddress) likelihood() int {
	points := 0
	if a.ip.Is4() {
		points += 8
	}
	if !isVirtual(a.interfaceName) {
		points += 4
	}
	if a.ip.IsPrivate() {
		points += 2
	}
	if a.defaultRoute {
		points++
	}
	return points
}

// virtualPrefixes begin the names of the interfaces that do not lead to the local network.
var virtualPrefixes = []string{
	"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", // containers and virtual machines
	"tun", "utun", "tap", "wg", "tailscale", "zt", // tunnels
	"pdp_ip", "rmnet", "ccmni", "v4-", "clat", // mobile data
}

func isVirtual(interfaceName string) bool {
	name := strings.ToLower(interfaceName)
	return slices.ContainsFunc(virtualPrefixes, func(prefix string) bool {
		return strings.HasPrefix(name, prefix)
	})
}
