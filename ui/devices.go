//go:build !js

package ui

import (
	"cmp"
	"context"
	"os"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/guest"
	"tictactoe3d/ui/internal/remote/host"
	"tictactoe3d/ui/internal/screens/newgame"
	"tictactoe3d/ui/internal/screens/twodevices"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/nav"
)

// listenVariable names the setting that is to the window what --listen is to the host command.
const listenVariable = "TICTACTOE3D_LISTEN"

// devices opens and closes games between two devices. One is open, and a host
// listens, only while its screen is shown or lies beneath its review.
type devices struct {
	w              *window
	network        remote.Network
	joining, watch *jobs.Worker

	screen    *twodevices.Screen // nil unless a game is open
	host      *host.Host         // nil unless that game is hosted here
	reviewing bool               // its review is about to be shown
	review    nav.Screen
}

func newDevices(w *window, network *remote.Network) twoDevices {
	network = cmp.Or(network, new(remote.System(os.Getenv(listenVariable))))
	d := &devices{w: w, network: *network, joining: w.queue.Worker(), watch: w.queue.Worker()}
	others := w.nav.OnChange
	w.nav.OnChange = func() {
		d.screenChanged()
		others()
	}
	return d
}

// Host begins a game, and invites a friend to it.
func (d *devices) Host(setup game.Setup) {
	kept := host.NewGame(setup, false)
	kept.Names.X = remote.Name(d.w.store.Settings().SoloName)
	d.close()
	d.show(d.w.store.AddShared(kept))
}

// Join asks for a link, and shows its game.
func (d *devices) Join() {
	w, network, name := d.w, d.network, d.w.store.Settings().SoloName
	twodevices.AskLink(w.nav, w.native.Canvas().Overlays(), d.joining, func(ctx context.Context, link string) (store.Shared, error) {
		return guest.Join(ctx, network, link, name)
	}, func(joined store.Shared) { d.show(guest.Keep(w.store, joined)) })
}

// InSight reports whether such a game is on the screen.
func (d *devices) InSight() bool { return d.screen != nil && d.w.nav.Top() == d.screen }

func (d *devices) show(kept store.Shared) {
	w := d.w
	d.close()
	needs := twodevices.Needs{
		First: remote.Stored(kept, w.store.Scores()), Trouble: w.store.Trouble, AskName: d.askName, ShowReview: d.showReview,
		End: func() {
			w.store.ForgetShared(kept.ID)
			w.nav.Go(nav.Home)
		},
	}
	if kept.Link != "" {
		needs.Seat = guest.New(d.network, w.store, kept)
	} else if err := d.listen(kept); err != nil {
		w.nav.Go(nav.Home)
		w.nav.Tell(lang.Text("friend.cannot-host"), words.Error(err))
		return
	} else {
		needs.Seat, needs.Links, needs.Waiting, needs.First.Away = d.host.Seat(board3d.X), d.host, !kept.Hosting.Arrived, true
	}
	w.store.SetCurrentShared(kept.ID)
	d.screen = twodevices.New(w.host(), needs)
	w.nav.Show(d.screen)
}

func (d *devices) listen(kept store.Shared) error {
	var started *host.Host
	arrived := func() {
		if d.host == started {
			d.screen.Arrived()
		}
	}
	started, err := host.Start(host.Options{Store: d.w.store, Network: d.network, Arrived: func() { d.w.queue.Post(arrived) }}, kept)
	if err == nil {
		d.host = started
		d.watch.Start(func(job jobs.Job) { context.AfterFunc(job, started.Close) }) // for when the window closes
	}
	return err
}

func (d *devices) close() {
	if d.host != nil {
		d.host.Close()
	}
	d.screen, d.host, d.review = nil, nil, nil
}

func (d *devices) screenChanged() {
	top := d.w.nav.Top()
	_, isGame := top.(*twodevices.Screen)
	switch {
	case d.reviewing:
		d.reviewing, d.review = false, top
	case d.InSight() || top == d.review:
	case isGame: // Back has led to it from further off, after it was closed
		d.w.nav.Go(nav.Game)
	default:
		d.close()
	}
}

func (d *devices) showReview(record game.Record) {
	d.reviewing = true
	d.w.showReview(record)
}

// askName also makes the name the one that this device's player has against the CPU.
func (d *devices) askName(now string, rename func(string)) {
	newgame.AskName(d.w.nav, now, func(name string) {
		d.w.store.ChangeSettings(func(s *store.Settings) { s.SoloName = name })
		rename(name)
	})
}

func (d *devices) saved() {
	if d.screen != nil {
		d.screen.Update()
	}
}
