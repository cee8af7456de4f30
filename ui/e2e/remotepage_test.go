//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/host"
)

// tunnel is a proxy on loopback between a browser and a host, which a test can break or hold up.
type tunnel struct {
	link    string
	server  *httptest.Server
	dropped atomic.Bool
	posts   sync.Mutex // while a test holds it, no command gets through
}

func newTunnel(t *testing.T, link string) *tunnel {
	target, err := url.Parse(link)
	check(t, err)
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: target.Host})
	proxy.ErrorHandler = func(w http.ResponseWriter, r *http.Request, _ error) { http.NotFound(w, r) }
	proxy.ErrorLog = log.New(io.Discard, "", 0) // A stream that is cut is what these tests want.
	way := &tunnel{}
	way.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			way.posts.Lock()
			defer way.posts.Unlock()
		}
		if way.dropped.Load() {
			http.NotFound(w, r) // as some tunnels do once their host has gone
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(way.server.Close)
	way.link = way.server.URL + target.Path
	return way
}

func (way *tunnel) drop() {
	way.dropped.Store(true)
	way.server.CloseClientConnections()
}

func (way *tunnel) mend() { way.dropped.Store(false) }

// hostHere serves a new game on loopback from this process, so that no program has to be built.
func hostHere(t *testing.T, spec board3d.Spec) *host.Host {
	shape, err := board3d.NewShape(spec)
	check(t, err)
	library := store.Open(&storage.Memory{}, func() {})
	first := game.NewRecord(game.Setup{Shape: shape, First: board3d.X}, game.People{})
	options := host.Options{Store: library, Network: remote.System("127.0.0.1:0")}
	h, err := host.Start(options, library.AddSeries(host.NewSeries(true), first))
	check(t, err)
	t.Cleanup(h.Close)
	return h
}

// outOfSight is a script that lists what is off the screen, cut off, or a square that a tap at its middle misses.
const outOfSight = `[...document.querySelectorAll("h2, summary, .primary, #board button")].filter(e => {
	const r = e.getBoundingClientRect();
	const hit = document.elementFromPoint(r.x + r.width/2, r.y + r.height/2);
	const cut = e.matches("h2") && e.scrollWidth > e.clientWidth;
	return r.width && (r.x < 0 || r.y < 0 || r.right > innerWidth || r.bottom > innerHeight || cut || !e.contains(hit));
}).map(e => e.ariaLabel ?? e.textContent).join("; ")`

func TestTheGuestsPage(t *testing.T) {
	t.Parallel()
	gravity := board3d.Rules{Gravity: true}
	h := hostHere(t, board3d.Spec{Width: 4, Cube: true, Rules: gravity})
	way := newTunnel(t, h.Link(board3d.X))
	b := newBrowser(t).openGuestPage(way.link, phoneScreen(360, 640))
	friend := func(t *testing.T, command remote.Command) {
		check(t, h.Seat(board3d.O).Send(t.Context(), command))
	}

	b.step("a name may be skipped", func(t *testing.T, b browser) {
		b.shows("Skip", "your bead falls")
		b.run(chromedp.Tap(chromedp.CSS(".ask button[name]")))
		b.shows("no Skip")
	})

	b.step("a tap on a peg shows at once on a slow network", func(t *testing.T, b browser) {
		way.posts.Lock()
		release := sync.OnceFunc(way.posts.Unlock)
		defer release()
		b.run(chromedp.Tap(guestSquare(49)))
		b.until(`document.querySelector(".X.sent")`)
		release()
		b.until(`document.querySelector(".X.last") && !document.querySelector(".sent")`)
		if !b.holds(`getComputedStyle(document.querySelector(".last"), "::before").animationName == "fall"`) {
			t.Error("the bead does not fall")
		}
		still := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}
		call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: still})
		b.until(`getComputedStyle(document.querySelector(".last"), "::before").animationName == "none"`)
	})

	b.step("the aim outlasts news that is not a move", func(t *testing.T, b browser) {
		friend(t, remote.Command{Verb: remote.Move, Ply: 1, Square: 63})
		b.shows("Your move")
		b.run(chromedp.Focus(guestSquare(33)), chromedp.KeyEvent(kb.ArrowDown+kb.ArrowRight))
		friend(t, remote.Command{Verb: remote.Rename, Name: "Grandma Josephine of the Hills"})
		b.shows("Grandma")
		if !b.holds(`squares()[5].querySelector(".X.aim")`) {
			t.Error("the aim is wiped")
		}
	})

	b.step("a game that starts during a drop closes Resign", func(t *testing.T, b browser) {
		b.run(chromedp.Tap(chromedp.CSS("#resign summary")))
		b.shows("Give up this game")
		way.drop()
		b.shows("cannot be reached")
		friend(t, remote.Command{Verb: remote.Resign})
		friend(t, remote.Command{Verb: remote.Again})
		way.mend()
		b.execute(`poll()`)
		b.shows("You won the last game", "no Give up this game")
	})

	b.step("a hidden tab keeps no stream", func(t *testing.T, b browser) {
		const hide = `Object.defineProperty(document, "hidden", {value: %v, configurable: true});
			void document.dispatchEvent(new Event("visibilitychange"))`
		b.execute(fmt.Sprintf(hide, true))
		b.until(`poll().then(() => events.readyState == EventSource.CLOSED)`)
		b.execute(fmt.Sprintf(hide, false))
		b.until(`events.readyState == EventSource.OPEN`)
	})

	b.step("everything is in sight", func(t *testing.T, b browser) {
		for _, spec := range []board3d.Spec{
			{Width: 5, Cube: true},
			{Width: 5, Cube: true, Rules: gravity},
			board3d.FourInARow().Spec(),
			{Width: 3, Height: 20},
		} {
			h := hostHere(t, spec)
			b.run(chromedp.Navigate(h.Link(board3d.O)))
			for _, command := range []remote.Command{{Verb: remote.Rename, Name: "Josephine"}, {Verb: remote.Resign}} {
				check(t, h.Seat(board3d.X).Send(t.Context(), command))
				b.shows(map[remote.Verb]string{remote.Rename: "Josephine", remote.Resign: "Play again"}[command.Verb])
				for _, size := range [][2]int64{{320, 568}, {568, 320}} {
					b.run(phoneScreen(size[0], size[1]))
					if lost := evaluate[string](b, outOfSight); lost != "" {
						t.Errorf("%+v at %v: %s", spec, size, lost)
					}
				}
			}
		}
	})
}
