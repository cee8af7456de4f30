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

// displayAvailable reports whether the environment names a display server that answers.
func displayAvailable() bool {
	switch runtime.GOOS {
	case "windows", "darwin", "ios", "android", "js":
		return true
	}
	return wayland(os.Getenv("WAYLAND_DISPLAY")) || x11(os.Getenv("DISPLAY"))
}

func wayland(socket string) bool {
	if socket != "" && !filepath.IsAbs(socket) {
		socket = filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), socket)
	}
	return socket != "" && answers("unix", socket)
}

// x11 takes a name of the form host:number.screen.
func x11(name string) bool {
	colon := strings.LastIndex(name, ":")
	host := name[:max(0, colon)]
	digits, _, _ := strings.Cut(name[colon+1:], ".")
	number, err := strconv.Atoi(digits)
	switch {
	case colon < 0 || err != nil:
		return false
	case host == "" || host == "unix":
		socket := "/tmp/.X11-unix/X" + digits
		return answers("unix", socket) || answers("unix", "@"+socket)
	}
	const firstPort = 6000
	return answers("tcp", net.JoinHostPort(host, strconv.Itoa(firstPort+number)))
}

func answers(network, address string) bool {
	connection, err := net.DialTimeout(network, address, 2*time.Second)
	if err == nil {
		_ = connection.Close()
	}
	return err == nil
}
