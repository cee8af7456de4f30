package guest

import (
	"context"
	"path"

	"tictactoe3d/board3d"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
)

// Join fetches the game that a link leads to. If the link's player has no name yet, Join gives them name.
func Join(ctx context.Context, network remote.Network, link, name string) (store.Shared, error) {
	client := newClient(network, link)
	defer client.closeIdleConnections()
	view, err := client.fetchView(ctx)
	if err != nil {
		return store.Shared{}, err
	}
	name = remote.Name(name)
	if name != "" && view.Names.Of(view.You) == "" {
		// The game can be played without a name, so a failure here does not stop the join.
		_ = client.send(ctx, remote.Command{Verb: remote.Rename, Name: name})
	}
	return store.Shared{Game: view.Game, Names: view.Names, Link: link, PlayAsO: view.You == board3d.O}, nil
}

// Keep saves a game that Join returned. If the store already has a game with the same secret, only its link is
// updated, since the host's address may have changed.
func Keep(saved *store.Store, joined store.Shared) store.Shared {
	secret := path.Base(joined.Link)
	for _, existing := range saved.SharedGames() {
		if path.Base(existing.Link) != secret {
			continue
		}
		saved.ChangeShared(existing.ID, func(shared *store.Shared) {
			shared.Link = joined.Link
		})
		existing.Link = joined.Link
		return existing
	}
	return saved.AddShared(joined)
}
