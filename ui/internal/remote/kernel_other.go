//go:build !linux

package remote

// kernelAddresses is needed only on Android, as every other system lets the package net list its interfaces.
func kernelAddresses() []localAddress { return nil }
