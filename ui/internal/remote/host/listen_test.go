package host

import (
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/remote"
)

func (f *fixture) expectListening(want ...string) {
	f.t.Helper()
	if got := f.network.Listening(); !slices.Equal(got, want) {
		f.t.Fatalf("it listens on %v, want %v", got, want)
	}
}

// changeAddresses gives the device other addresses, and lets the host notice.
func (f *fixture) changeAddresses(addresses ...string) {
	f.addresses.Store(&addresses)
	<-time.After(remote.Heartbeat)
	synctest.Wait()
}

func TestItListensOnlyOnLoopbackAndWhereItsLinksLead(t *testing.T) {
	withHost(t, func(f *fixture) {
		f.expectListening("10.0.0.1:40001", "127.0.0.1:40001")
		f.watch(f.o)
		if err := f.SetAddress("10.8.0.2"); err != nil {
			t.Fatal(err)
		}
		f.expectListening("10.8.0.2:40001", "127.0.0.1:40001")
		<-time.After(reloadGrace + time.Second)
		f.expect(`"away":true`, f.Link(board3d.X)+"/state") // The old address has kept no connection.

		f.Close()
		f.options.Store.Flush()
		f.start(nil)
		f.expectListening("10.8.0.2:40001", "127.0.0.1:40001")

		f.Close()
		f.start(&url.URL{Scheme: "https", Host: "example.org"})
		f.expectListening("127.0.0.1:40001")
	})
}

func TestItFollowsTheDevicesAddress(t *testing.T) {
	withHost(t, func(f *fixture) {
		f.changeAddresses()
		f.expectListening("127.0.0.1:40001")
		f.changeAddresses("10.8.0.2", "10.0.0.1")
		f.expectListening("10.0.0.1:40001", "127.0.0.1:40001")
		if f.LinksChanged() {
			t.Error("a network that came back has changed the links")
		}

		f.changeAddresses("10.0.0.9")
		f.expectListening("10.0.0.9:40001", "127.0.0.1:40001")
		f.expect("200 OK", strings.Replace(f.o, "10.0.0.1", loopback, 1)+"/state") // which is not the new link
		if !f.LinksChanged() {
			t.Error("the links are said to be the same")
		}
		f.expect("200 OK", strings.Replace(f.o, "10.0.0.1", "10.0.0.9", 1)+"/state")
		f.changeAddresses("10.0.0.1", "10.0.0.9")
		f.expectListening("10.0.0.9:40001", "127.0.0.1:40001") // where the friend now is
	})
}

func TestAPortThatIsTakenAwayIsOpenedAgain(t *testing.T) {
	withHost(t, func(f *fixture) {
		f.network.CloseAllPorts()
		<-time.After(remote.Heartbeat + time.Second)
		f.expectListening("10.0.0.1:40001", "127.0.0.1:40001")

		f.network.RevokeAllPorts()
		f.Relisten()
		f.expect("200 OK", f.x+"/state")

		f.Close()
		f.Relisten()
		f.expectListening()
	})
}
