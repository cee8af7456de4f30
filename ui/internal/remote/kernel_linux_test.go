package remote

import (
	"net/netip"
	"slices"
	"testing"
)

func TestTheKernelListsAddressesWithTheirInterfaces(t *testing.T) {
	want := localAddress{ip: netip.MustParseAddr("127.0.0.1"), interfaceName: "lo"}
	if got := kernelAddresses(); !slices.Contains(got, want) {
		t.Errorf("%v lacks %v", got, want)
	}
}
