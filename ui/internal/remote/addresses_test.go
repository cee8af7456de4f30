package remote

import (
	"net/netip"
	"slices"
	"testing"
)

func TestTheHomeNetworkIsOfferedFirst(t *testing.T) {
	ip := netip.MustParseAddr
	got := rankAddresses([]localAddress{
		{ip: ip("127.0.0.1"), interfaceName: "lo"},
		{ip: ip("fe80::1"), interfaceName: "en0"},
		{ip: ip("fd00::5"), interfaceName: "en0"},
		{ip: ip("172.17.0.1"), interfaceName: "docker0"},
		{ip: ip("169.254.3.4"), interfaceName: "en1"},
		{ip: ip("10.8.0.2"), interfaceName: "tun0", defaultRoute: true},
		{ip: ip("192.168.1.7"), interfaceName: "en0"},
		{},
	})
	if want := []string{"192.168.1.7", "10.8.0.2", "172.17.0.1", "fd00::5"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAPhonesHotspotIsOfferedBeforeItsMobileData(t *testing.T) {
	for _, mobile := range []string{"rmnet_data0", "ccmni0", "v4-rmnet0", "pdp_ip0"} {
		got := rankAddresses([]localAddress{
			{ip: netip.MustParseAddr("10.64.3.9"), interfaceName: mobile, defaultRoute: true},
			{ip: netip.MustParseAddr("192.168.43.1"), interfaceName: "swlan0"},
		})
		if got[0] != "192.168.43.1" {
			t.Errorf("beside %s: %v", mobile, got)
		}
	}
}
