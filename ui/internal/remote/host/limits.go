package host

import (
	"time"

	"golang.org/x/time/rate"
)

// The limits on one request.
const (
	maxBodyBytes   = 4 << 10
	maxHeaderBytes = 16 << 10
	headerTimeout  = 5 * time.Second
	requestTimeout = 10 * time.Second
	idleTimeout    = 30 * time.Second
)

// The limits on connections.
const (
	maxConnections = 64
	// maxWatchers is less than maxConnections, so that event streams always leave some connections free for moves.
	maxWatchers = 58
	// guaranteedWatchers is how many a seat may have even beyond maxWatchers, so that one seat's streams cannot lock
	// the other seat out.
	guaranteedWatchers = 2
)

// The limits on the rate of requests.
const (
	requestsPerSecond = 20
	requestBurst      = 80
)

// newRequestLimiter returns a limiter for one class of requests. Strangers share one, and each seat has one for reads
// and one for commands, so that no flood of other requests can hold up a move.
func newRequestLimiter() *rate.Limiter {
	return rate.NewLimiter(requestsPerSecond, requestBurst)
}
