//go:build linux

package ui

import (
	"net"
	"os"
	"path/filepath"
	"testing"
)

// listenAsDisplay listens on a Unix socket until the test ends.
func listenAsDisplay(t *testing.T, socket string) {
	t.Helper()
	server, err := net.Listen("unix", socket)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
}

func TestWaylandCountsOnlyIfItAnswers(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("XDG_RUNTIME_DIR", folder)
	t.Setenv("WAYLAND_DISPLAY", "wayland-9")
	t.Setenv("DISPLAY", "")
	t.Setenv("FYNE_PLATFORM", "")
	if prepareDisplay() || os.Getenv("WAYLAND_DISPLAY") != "" {
		t.Error("a missing Wayland socket counts as a display")
	}
	t.Setenv("WAYLAND_DISPLAY", "wayland-9")
	listenAsDisplay(t, filepath.Join(folder, "wayland-9"))
	if !prepareDisplay() {
		t.Error("a live Wayland socket does not count")
	}
}

// Where the compositor draws no title bars, Fyne prefers any X server that is named.
func TestADeadXServerIsHiddenFromFyne(t *testing.T) {
	socket := filepath.Join(t.TempDir(), "w")
	listenAsDisplay(t, socket)
	t.Setenv("WAYLAND_DISPLAY", socket)
	for platform, want := range map[string]bool{"": true, "wayland": true, "x11": false} {
		t.Setenv("DISPLAY", ":59999")
		t.Setenv("FYNE_PLATFORM", platform)
		if got := prepareDisplay(); got != want || os.Getenv("DISPLAY") != "" {
			t.Errorf("with FYNE_PLATFORM=%s: available %t, and DISPLAY=%s", platform, got, os.Getenv("DISPLAY"))
		}
	}
}

func TestX11CountsOnlyIfItAnswers(t *testing.T) {
	folder := t.TempDir()
	listenAsDisplay(t, filepath.Join(folder, "X7"))
	for _, name := range []string{"", "nonsense", ":", ":59999.0"} {
		if x11Available(name, folder) {
			t.Errorf("%q counts as a display", name)
		}
	}
	for _, name := range []string{":7", ":7.0", "unix:7"} {
		if !x11Available(name, folder) {
			t.Errorf("%q does not count as a display", name)
		}
	}
}
