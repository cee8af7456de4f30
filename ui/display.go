package ui

import (
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"
)

const (
	x11SocketFolder    = "/tmp/.X11-unix"
	x11FirstPort       = 6000 // that of display 0
	displayDialTimeout = 2 * time.Second
)

// prepareDisplay reports whether a window can be opened. Fyne panics if it cannot, so Run asks first.
// On Linux and the BSDs, the environment must name a display server that accepts a connection. Any other is
// taken out of the environment, because Fyne chooses between Wayland and X11 without trying them.
func prepareDisplay() bool {
	switch runtime.GOOS {
	case "windows", "darwin", "ios", "android", "js":
		return true
	}
	wayland := waylandAvailable(os.Getenv("WAYLAND_DISPLAY"))
	if !wayland {
		_ = os.Unsetenv("WAYLAND_DISPLAY")
	}
	x11 := x11Available(os.Getenv("DISPLAY"), x11SocketFolder)
	if !x11 {
		_ = os.Unsetenv("DISPLAY")
	}
	switch os.Getenv("FYNE_PLATFORM") { // Fyne then tries no other
	case "wayland":
		return wayland
	case "x11":
		return x11
	}
	return wayland || x11
}

// waylandAvailable takes the path of a socket, which may be relative to XDG_RUNTIME_DIR.
func waylandAvailable(socket string) bool {
	if socket == "" {
		return false
	}
	if !filepath.IsAbs(socket) {
		socket = filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), socket)
	}
	return canConnect("unix", socket)
}

// x11Available takes a display's name, of the form host:number.screen, in which the host and the screen are optional.
// A display with no host is looked for in socketFolder.
func x11Available(name, socketFolder string) bool {
	colon := strings.LastIndex(name, ":")
	if colon < 0 {
		return false
	}
	host := name[:colon]
	digits, _, _ := strings.Cut(name[colon+1:], ".")
	number, err := strconv.Atoi(digits)
	if err != nil {
		return false
	}
	if host == "" || host == "unix" {
		// On Linux the server may listen only on an abstract socket, whose name begins with "@".
		socket := filepath.Join(socketFolder, "X"+digits)
		return canConnect("unix", socket) || canConnect("unix", "@"+socket)
	}
	return canConnect("tcp", net.JoinHostPort(host, strconv.Itoa(x11FirstPort+number)))
}

func canConnect(network, address string) bool {
	connection, err := net.DialTimeout(network, address, displayDialTimeout)
	if err != nil {
		return false
	}
	_ = connection.Close()
	return true
}
