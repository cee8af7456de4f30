// Package guest joins a game that another device hosts. It believes only what
// the rules allow, and bounds what it reads.
package guest

import (
	"context"
	"errors"
	"net/url"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
)

// ErrNotALink refuses text that holds no link to a game.
var ErrNotALink = errors.New("it is not a link to a game")

// retryTime is the wait before a broken stream is opened again.
const retryTime = time.Second

// Guest is a [remote.Seat] at another device's game. It keeps a copy of the game
// in the store, and scores it there.
type Guest struct {
	client client
	store  *store.Store

	mu   sync.Mutex
	id   string
	view remote.View
}

var linkInText = regexp.MustCompile(`(?i)(https?://)?[^\s/<>"'(]+(/[^\s/]+)*/[a-z2-7]{26}\b`)

// ParseLink finds a link in what was typed or pasted, which may be a whole message.
func ParseLink(text string) (string, error) {
	found := linkInText.FindString(text)
	if !strings.Contains(found, "://") {
		found = "http://" + found
	}
	cut := strings.LastIndex(found, "/")
	link, err := url.Parse(found[:cut] + strings.ToUpper(found[cut:]))
	if err != nil || link.Host == "" || (link.Scheme != "http" && link.Scheme != "https") {
		return "", ErrNotALink
	}
	return link.String(), nil
}

// Join asks a link for its game. A seat that has no name yet is given name.
func Join(ctx context.Context, network remote.Network, link, name string) (store.Shared, error) {
	c := newClient(network, link)
	defer c.http.CloseIdleConnections()
	view, err := c.state(ctx)
	if err != nil {
		return store.Shared{}, err
	}
	if name = remote.Name(name); name != "" && view.Names.Of(view.You) == "" {
		_ = c.post(ctx, remote.Command{Verb: remote.Rename, Name: name}) // the game can do without
	}
	return store.Shared{Game: view.Game, Names: view.Names, Link: link, PlayAsO: view.You == board3d.O}, nil
}

// Keep stores a game that was joined. One that is there already takes the link,
// as the host's address may have changed.
func Keep(saved *store.Store, joined store.Shared) store.Shared {
	for _, kept := range saved.SharedGames() {
		if path.Base(kept.Link) == path.Base(joined.Link) {
			kept.Link = joined.Link
			saved.ChangeShared(kept.ID, func(kept *store.Shared) { kept.Link = joined.Link })
			return kept
		}
	}
	return saved.AddShared(joined)
}

// New returns the seat at a game that was joined.
func New(network remote.Network, saved *store.Store, kept store.Shared) *Guest {
	return &Guest{client: newClient(network, kept.Link), store: saved, id: kept.ID, view: remote.Stored(kept, saved.Scores())}
}

// Send posts a command to the host.
func (g *Guest) Send(ctx context.Context, command remote.Command) error {
	return g.client.post(ctx, command)
}

// Watch follows the host's events, and takes them up again whenever they break off.
func (g *Guest) Watch(ctx context.Context, see func(remote.View)) {
	defer g.client.http.CloseIdleConnections()
	see(g.lose(nil))
	for {
		err := g.client.follow(ctx, func(view remote.View) {
			g.keep(view)
			see(view)
		})
		if ctx.Err() != nil {
			return
		}
		see(g.lose(err))
		select {
		case <-time.After(retryTime):
		case <-ctx.Done():
			return
		}
	}
}

// lose returns the last view, with the reason that there is no later one.
func (g *Guest) lose(why error) remote.View {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.view.Lost = why
	return g.view
}

// keep stores a view. It scores only the ending of a game that it has seen unfinished.
func (g *Guest) keep(view remote.View) {
	g.mu.Lock()
	defer g.mu.Unlock()
	before := g.view
	g.view = view
	_, wasOver := before.Game.Result()
	for _, r := range []*game.Record{&view.Game, view.Previous} {
		if r == nil || wasOver || r.Ticket != before.Game.Ticket || !r.Continues(before.Game) {
			continue
		}
		if _, over := r.Result(); over {
			g.store.AddResult(game.Finished{When: time.Now(), Game: *r, Names: view.Names})
		}
	}
	if view.Game.String() != before.Game.String() || view.Names != before.Names {
		g.store.ChangeShared(g.id, func(kept *store.Shared) { kept.Game, kept.Previous, kept.Names = view.Game, view.Previous, view.Names })
	}
}
