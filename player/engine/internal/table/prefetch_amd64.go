package table

// prefetch asks the processor for a bucket, and does not wait for it. Go has no way to say that.
//
//go:noescape
func prefetch(b *bucket)
