package guest

import (
	"context"
	"path"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
)

// Joined is a link that has answered with a game.
type Joined struct {
	link string
	view remote.View
	me   game.Person
}

// Join fetches the game that a link leads to, for me to play. If the link's seat has no name yet, it is given mine.
func Join(ctx context.Context, network remote.Network, link string, me game.Person) (Joined, error) {
	client := newClient(network, link)
	defer client.closeIdleConnections()
	view, err := client.fetchView(ctx)
	if err != nil {
		return Joined{}, err
	}
	name := remote.CleanName(me.Name)
	if name != "" && view.Record.People.Of(view.You).Name == "" {
		// The game can be played without a name, so a failure here does not stop the join.
		_ = client.send(ctx, remote.Command{Verb: remote.Rename, Name: name})
	}
	return Joined{link: link, view: view, me: me}, nil
}

// Save adds the link to a store as a series, and returns its ID. If a series has the same secret, only its link is
// updated, since the host's address may have changed.
func (j Joined) Save(saved *store.Store) string {
	for _, existing := range saved.AllSeries() {
		if path.Base(existing.Link) == path.Base(j.link) {
			saved.ChangeSeries(existing.ID, func(series *store.Series) { series.Link = j.link })
			return existing.ID
		}
	}
	series := store.Series{Link: j.link, PlayAsO: j.view.You == board3d.O}
	return saved.AddSeries(series, newRecord(j.view, j.me)).ID
}

// newRecord returns the record to keep of a game that is seen for the first time. One that is already over is not
// scored, so that a host cannot add the results of games that were never played.
func newRecord(view remote.View, me game.Person) game.Record {
	record := view.Record
	record.People = record.People.With(view.You, me)
	record.When = time.Now()
	if !view.Over {
		record.Scoring = game.Scored
	}
	return record
}
