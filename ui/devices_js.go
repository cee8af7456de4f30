package ui

// newDevices returns nil: a page can neither listen nor reach a host on another origin.
func newDevices(*window) twoDevices { return nil }
