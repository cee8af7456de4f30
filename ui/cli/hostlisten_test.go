package cli

import (
	"context"
	"io"
	"slices"
	"strings"
	"testing"

	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/remotetest"
)

func TestWithoutListenTheHostOpensLoopbackAndTheAddressInItsLinks(t *testing.T) {
	lan := &remotetest.Network{}
	hostNetwork = func(address string) remote.Network {
		network := lan.Device("127.0.0.2", "127.0.0.3")
		network.Address = address
		return network
	}
	t.Cleanup(func() { hostNetwork = remote.System })

	var open []string
	out := &interruptingWriter{}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	out.interrupt = func() {
		open = lan.Listening()
		interrupt()
	}
	Run(ctx, []string{"host"}, Env{Out: out, Err: io.Discard})
	want := []string{"127.0.0.1:40001", "127.0.0.2:40001"}
	if !slices.Equal(open, want) || !strings.HasPrefix(out.text, "X: http://127.0.0.2:40001/") {
		t.Errorf("it listens on %v, and prints %s", open, out.text)
	}
}
