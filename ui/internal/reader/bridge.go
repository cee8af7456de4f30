//go:build accessibility

package reader

const hasBridge = true
