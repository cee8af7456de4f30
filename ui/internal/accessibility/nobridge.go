//go:build !accessibility

package accessibility

const hasBridge = false
