//go:build !accessibility

package reader

const hasBridge = false
