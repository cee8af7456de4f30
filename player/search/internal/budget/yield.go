//go:build !js

package budget

func yield() {}
