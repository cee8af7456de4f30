package ui

import "tictactoe3d/ui/internal/remote"

// newDevices returns nil: a page can neither listen nor reach a host on another origin.
func newDevices(*window, *remote.Network) twoDevices { return nil }
