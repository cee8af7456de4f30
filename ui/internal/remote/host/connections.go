package host

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"slices"
	"sync"
)

// connectionPool holds the number of open connections to maxConnections. It makes room for a new connection by closing
// an old one. If it refused the new one instead, a stranger could stop the game by filling the pool.
type connectionPool struct {
	mu   sync.Mutex
	open []*connection // the oldest first
}

type connection struct {
	conn     net.Conn
	priority priority
}

// priority decides which connection is closed when the pool is full: the lowest goes first.
type priority uint8

const (
	stranger     priority = iota // no request on the connection has matched a link
	idlePlayer                   // one has, and the connection is now idle or still sending a request
	activePlayer                 // a player's request is being answered
)

// connectionKey is the key of the *connection in a request's context.
type connectionKey struct{}

// add takes a new connection into the pool. It is the server's [http.Server.ConnContext].
func (p *connectionPool) add(ctx context.Context, conn net.Conn) context.Context {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.open) >= maxConnections {
		evicted := p.chooseEviction(conn)
		p.remove(evicted)
		_ = evicted.Close()
	}
	added := &connection{conn: conn}
	p.open = append(p.open, added)
	return context.WithValue(ctx, connectionKey{}, added)
}

// chooseEviction returns the oldest connection of the lowest priority. An answer to a player is never cut off, so if
// every connection is busy with one, the newcomer is chosen. The caller holds p.mu.
func (p *connectionPool) chooseEviction(newcomer net.Conn) net.Conn {
	lowest := slices.MinFunc(p.open, func(a, b *connection) int {
		return cmp.Compare(a.priority, b.priority)
	})
	if lowest.priority == activePlayer {
		return newcomer
	}
	return lowest.conn
}

// stateChanged forgets a connection once it has closed. It is the server's [http.Server.ConnState].
func (p *connectionPool) stateChanged(conn net.Conn, state http.ConnState) {
	if state != http.StateClosed {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.remove(conn)
}

// closeAll drops every connection.
func (p *connectionPool) closeAll() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.open {
		_ = c.conn.Close()
	}
}

// remove takes conn out of the pool without closing it. The caller holds p.mu.
func (p *connectionPool) remove(conn net.Conn) {
	p.open = slices.DeleteFunc(p.open, func(c *connection) bool { return c.conn == conn })
}

// setPriority sets the priority of the connection that a request came on.
func (p *connectionPool) setPriority(r *http.Request, to priority) {
	c := r.Context().Value(connectionKey{}).(*connection)
	p.mu.Lock()
	defer p.mu.Unlock()
	c.priority = to
}
