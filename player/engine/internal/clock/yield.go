//go:build !js

package clock

func yield() {}
