package host

import (
	"context"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The limits on a request.
const (
	largestBody   = 4 << 10
	largestHeader = 16 << 10
	headerTime    = 5 * time.Second
	requestTime   = 10 * time.Second
	idleTime      = 30 * time.Second
)

// The limits on connections. Streams of events leave some free for moves, and
// one seat's cannot keep out the other's.
const (
	mostConnections = 64
	mostWatchers    = 58
	assuredWatchers = 2
)

// allowance is how many requests may be made. Strangers share one, and a seat has
// one to read with and one to play with, so that no flood holds up a move.
type allowance = *rate.Limiter

func newAllowance() allowance {
	const perSecond, burst = 20, 80
	return rate.NewLimiter(perSecond, burst)
}

// connections keeps their number down. It makes room for a new one by closing an
// old one, since refusing would let a stranger who fills every place stop the game.
type connections struct {
	mu   sync.Mutex
	open []*connection // the oldest first
}

type connection struct {
	net.Conn
	standing standing
}

// standing is a connection's claim to stay open.
type standing uint8

const (
	stranger standing = iota // it has shown no link
	player                   // it has, and is idle or still sending
	answered                 // a player is being answered on it
)

type connectionKey struct{}

// admit is an [http.Server.ConnContext].
func (cs *connections) admit(ctx context.Context, conn net.Conn) context.Context {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if len(cs.open) >= mostConnections {
		least := slices.MinFunc(cs.open, func(a, b *connection) int { return int(a.standing) - int(b.standing) })
		if least.standing == answered {
			least = &connection{Conn: conn}
		}
		cs.drop(least.Conn)
		_ = least.Close()
	}
	c := &connection{Conn: conn}
	cs.open = append(cs.open, c)
	return context.WithValue(ctx, connectionKey{}, c)
}

// track is an [http.Server.ConnState].
func (cs *connections) track(conn net.Conn, state http.ConnState) {
	if state == http.StateClosed {
		cs.mu.Lock()
		defer cs.mu.Unlock()
		cs.drop(conn)
	}
}

func (cs *connections) drop(conn net.Conn) {
	cs.open = slices.DeleteFunc(cs.open, func(c *connection) bool { return c.Conn == conn })
}

// rank sets the standing of the connection that a request came by.
func (cs *connections) rank(r *http.Request, to standing) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	r.Context().Value(connectionKey{}).(*connection).standing = to
}
