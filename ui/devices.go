//go:build !js

package ui

import (
	"context"
	"os"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/guest"
	"tictactoe3d/ui/internal/remote/host"
	"tictactoe3d/ui/internal/screens/twodevices"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/nav"
)

// listenVariable names the setting that is to the window what --listen is to the host command.
const listenVariable = "TICTACTOE3D_LISTEN"

// devices opens and closes games between two devices. Such a game is open, and its host
// listens, only while its screen is shown or lies beneath its review.
type devices struct {
	w       *window
	network remote.Network
	joining *jobs.Worker
	closer  *jobs.Worker // closes the host when the window closes

	screen      *twodevices.Screen // nil unless a game is open
	host        *host.Host         // nil unless that game is hosted here
	review      nav.Screen         // that game's review, if it has been shown
	reviewIsDue bool               // the next screen is that review
}

func newDevices(w *window, network *remote.Network) twoDevices {
	if network == nil {
		network = new(remote.System(os.Getenv(listenVariable)))
	}
	d := &devices{w: w, network: *network, joining: w.queue.Worker(), closer: w.queue.Worker()}
	onChange := w.nav.OnChange
	w.nav.OnChange = func() {
		d.screenChanged()
		onChange()
	}
	return d
}

// Host begins a game, and invites a friend to it.
func (d *devices) Host(setup game.Setup) {
	d.close()
	first := game.NewRecord(setup, game.People{X: d.w.store.Player().Person()})
	d.show(d.w.store.AddSeries(host.NewSeries(false), first).ID)
}

// Join asks for a link, and shows its game.
func (d *devices) Join() {
	me := d.w.store.Player().Person()
	join := func(ctx context.Context, link string) (guest.Joined, error) {
		return guest.Join(ctx, d.network, link, me)
	}
	show := func(joined guest.Joined) { d.show(joined.Save(d.w.store)) }
	twodevices.AskLink(d.w.nav, d.w.native.Canvas().Overlays(), d.joining, join, show)
}

// OnScreen reports whether a game between two devices is on the screen.
func (d *devices) OnScreen() bool { return d.screen != nil && d.w.nav.Top() == d.screen }

func (d *devices) show(seriesID string) {
	w := d.w
	d.close()
	needs, err := d.connect(seriesID)
	if err != nil {
		w.nav.Go(nav.Home)
		w.nav.Tell(lang.Text("friend.cannot-host"), words.Error(err))
		return
	}
	needs.SaveError = w.store.Trouble
	needs.AskPlayer = w.players().Choose
	needs.ShowReview = d.showReview
	needs.End = func() {
		d.close() // first, so that no move arrives for a series that has gone
		w.store.CloseSeries(seriesID)
		w.nav.Go(nav.Home)
	}
	w.store.SetCurrentSeries(seriesID)
	d.screen = twodevices.New(w.host(), needs)
	w.nav.Show(d.screen)
}

// connect takes this device's seat in a series, as its guest or by starting its host.
func (d *devices) connect(seriesID string) (twodevices.Needs, error) {
	series, latest, open := d.w.store.Series(seriesID)
	if !open {
		return twodevices.Needs{}, store.ErrNoGame
	}
	view := remote.StoredView(d.w.store, series, latest)
	if series.Link != "" {
		return twodevices.Needs{InitialView: view, Seat: guest.New(d.network, d.w.store, series, view)}, nil
	}
	if err := d.listen(series); err != nil {
		return twodevices.Needs{}, err
	}
	view.Away = true
	seat := d.host.Seat(board3d.X)
	return twodevices.Needs{InitialView: view, Seat: seat, Links: d.host, Waiting: !series.Hosting.Arrived}, nil
}

func (d *devices) listen(series store.Series) error {
	var started *host.Host
	tellScreen := func(news func(*twodevices.Screen)) {
		d.w.queue.Post(func() {
			if d.host == started { // or that game has been closed meanwhile
				news(d.screen)
			}
		})
	}
	options := host.Options{
		Store:     d.w.store,
		Network:   d.network,
		OnArrival: func() { tellScreen((*twodevices.Screen).Arrived) },
		OnMoved:   func() { tellScreen((*twodevices.Screen).LinkMoved) },
	}
	started, err := host.Start(options, series)
	if err != nil {
		return err
	}
	d.host = started
	d.closer.Start(func(job jobs.Job) { context.AfterFunc(job, started.Close) })
	return nil
}

// resume listens again after the system has suspended the app.
func (d *devices) resume() {
	if d.host != nil {
		d.host.Relisten()
	}
}

func (d *devices) close() {
	if d.host != nil {
		d.host.Close()
	}
	d.screen = nil
	d.host = nil
	d.review = nil
}

func (d *devices) screenChanged() {
	top := d.w.nav.Top()
	_, isGame := top.(*twodevices.Screen)
	switch {
	case d.reviewIsDue:
		d.reviewIsDue = false
		d.review = top
	case d.OnScreen() || top == d.review:
	case isGame: // Back has led to the game from a screen that had closed it
		d.w.nav.Go(nav.Game)
	default:
		d.close()
	}
}

func (d *devices) showReview(record game.Record) {
	d.reviewIsDue = true
	d.w.showReview(record)
}

func (d *devices) choosePlayer() { d.screen.ChoosePlayer() }

func (d *devices) afterSaving() {
	if d.screen != nil {
		d.screen.Update()
	}
}
