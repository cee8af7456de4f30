//go:build !amd64

package table

// prefetch reads from a bucket, so that the processor fetches it while it gets on with what follows.
func prefetch(b *bucket) { b[0].check.Load() }
