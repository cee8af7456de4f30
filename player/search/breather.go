//go:build !wasm

package search

// breathe has nothing to do where goroutines are preempted.
func breathe() {}
