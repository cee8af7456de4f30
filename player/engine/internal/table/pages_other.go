//go:build !linux

package table

func askForLargePages([]bucket) {}
