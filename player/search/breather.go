//go:build !wasm

package search

// breather has nothing to do where goroutines are preempted.
type breather struct{}

func (breather) take() {}
