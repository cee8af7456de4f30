package table

import (
	"syscall"
	"unsafe"
)

// askForLargePages tells Linux that the buckets are worth large pages. A look-up then waits for memory once,
// and not again for the page's address. It is only advice, so a refusal does no harm.
func askForLargePages(buckets []bucket) {
	const largePage = 2 << 20
	if size := len(buckets) * bucketBytes; size >= 4*largePage {
		syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), size), syscall.MADV_HUGEPAGE)
	}
}
