//go:build linux

package ui

import (
	"net"
	"path/filepath"
	"testing"
)

func TestOnlyAServerThatAnswersCounts(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("XDG_RUNTIME_DIR", folder)
	t.Setenv("WAYLAND_DISPLAY", "wayland-9")
	for _, name := range []string{"", "nonsense", ":", ":59999.0"} {
		if t.Setenv("DISPLAY", name); displayAvailable() {
			t.Errorf("%q counts as a display", name)
		}
	}
	server, err := net.Listen("unix", filepath.Join(folder, "wayland-9"))
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	if !displayAvailable() {
		t.Error("a live Wayland socket does not count")
	}
}
