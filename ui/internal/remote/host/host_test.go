package host

import (
	"bufio"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/remotetest"
)

// fixture is a hosted game of 3×3, its two links, and a client.
type fixture struct {
	*Host
	t       testing.TB
	network *remotetest.Network
	storage *storage.Memory
	client  *http.Client
	x, o    string

	addresses atomic.Pointer[[]string] // the device's
}

func newGame(shape *board3d.Shape) game.Record {
	return game.NewRecord(game.Setup{Shape: shape, First: board3d.X}, game.People{})
}

// withHost runs test on a fake clock, with a host on a network in memory.
func withHost(t *testing.T, test func(*fixture)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t, network: &remotetest.Network{}, storage: &storage.Memory{}}
		saved := store.Open(f.storage, func() {})
		saved.AddSeries(NewSeries(true), newGame(board3d.Flat()))
		saved.Flush()
		f.client = &http.Client{
			Transport:     &http.Transport{DialContext: f.network.Device().Dial},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		}
		f.addresses.Store(&[]string{"10.0.0.1", "10.8.0.2"})
		f.start(nil)
		defer func() {
			f.Close()
			<-time.After(time.Minute) // a connection that was refused a request lingers
		}()
		test(f)
	})
}

// start serves what has reached the storage, as after a kill.
func (f *fixture) start(base *url.URL) {
	saved := store.Open(f.storage, func() {})
	options := Options{Store: saved, Network: f.network.Device(), Base: base}
	options.Network.Addresses = func() []string { return *f.addresses.Load() }
	h, err := Start(options, saved.AllSeries()[0])
	if err != nil {
		f.t.Fatal(err)
	}
	f.Host = h
	f.x = h.Link(board3d.X)
	f.o = h.Link(board3d.O)
}

// ask posts a form to link, or gets link if there is no form. It returns the response's status line and body.
func (f *fixture) ask(link string, form ...string) string {
	f.t.Helper()
	request, _ := http.NewRequest(http.MethodGet, link, nil)
	if form != nil {
		body := io.MultiReader(strings.NewReader(form[0])) // MultiReader hides the body's length.
		request, _ = http.NewRequest(http.MethodPost, link, body)
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response, err := f.client.Do(request)
	if err != nil {
		f.t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response.Status + " " + string(body)
}

func (f *fixture) expect(want, link string, form ...string) {
	f.t.Helper()
	if got := f.ask(link, form...); !strings.Contains(got, want) {
		f.t.Fatalf("%s %.40q: got %.300s, want %s", path.Base(link), form, got, want)
	}
}

// stream is the events of a link, as far as they have come.
type stream struct {
	*http.Response
	events chan string
}

func (f *fixture) watch(link string) stream {
	response, err := f.client.Get(link + "/events")
	if err != nil {
		f.t.Fatal(err)
	}
	s := stream{response, make(chan string, 100)}
	go func() {
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
				s.events <- data
			}
		}
	}()
	return s
}

// expectEvents fails unless one event has come for each text, and holds it.
func (f *fixture) expectEvents(s stream, texts ...string) {
	f.t.Helper()
	synctest.Wait()
	if len(s.events) != len(texts) {
		f.t.Fatalf("%d events, want %q", len(s.events), texts)
	}
	for _, text := range texts {
		if event := <-s.events; !strings.Contains(event, text) {
			f.t.Fatalf("got %s, want %s", event, text)
		}
	}
}

func TestRequests(t *testing.T) {
	withHost(t, func(f *fixture) {
		f.expect("<h2>Your move", f.x)
		f.expect("200 OK", f.x+"/move", "square=5&ply=0")
		f.expect(`{"you":"x","turn":"o","moves":[5],"result":"unfinished"`, f.x+"/state")
		notAllowed := []string{
			"square=1&ply=0", "square=5&ply=1", "square=10&ply=1", "square=0&ply=1", "square=1&ply=1&game=OLD",
		}
		for _, form := range notAllowed {
			f.expect("409 ", f.o+"/move", form)
		}
		for _, form := range []string{"square=1", "ply=1", "square=one&ply=1", "square=%zz&ply=1"} {
			f.expect("400 ", f.o+"/move", form)
		}
		f.expect("413 ", f.o+"/move", "square=1&ply=1&"+strings.Repeat("a", maxBodyBytes))
		f.expect("409 Conflict it is not your turn", f.x+"/move", "square=1&ply=1")
		f.expect("405", f.o+"/move?square=1&ply=1")
		f.expect("400 ", f.o+"/name", "name="+strings.Repeat("é", remote.MaxNameLength+1))
		f.expect("400 ", f.o+"/name", "name=%ff")
		f.expect(`"names":{"x":"","o":"Zoë K"}`, f.o+"/name", "name=Zo%C3%AB%0AK")
		f.expect("409 ", f.o+"/again", "")
		f.expect(`"moves":[5],"result":"o"`, f.x+"/resign", "")
		f.expect(`"turn":"o","moves":[]`, f.x+"/again", "")
	})
}

func TestGivingOrCorrectingANameKeepsTheScore(t *testing.T) {
	withHost(t, func(f *fixture) {
		for range 2 {
			f.expect("200 OK", f.o+"/resign", "")
			f.expect("200 OK", f.o+"/again", "")
		}
		// The names come to be in either order, the same, and none, as the score is kept by name.
		for _, c := range []struct{ link, name, want string }{
			{f.o, "Bem", `{"x":"","o":"Bem"}`},
			{f.o, "Ben", `{"x":"","o":"Ben"}`},
			{f.x, "Zoe", `{"x":"Zoe","o":"Ben"}`},
			{f.x, "Anna", `{"x":"Anna","o":"Ben"}`},
			{f.x, "ben", `{"x":"ben","o":"Ben"}`},
			{f.o, "", `{"x":"ben","o":""}`},
		} {
			want := `"names":` + c.want + `,"score":{"x":2,"o":0,"draws":0}`
			f.expect(want, c.link+"/name", "name="+c.name)
			f.Close()
			f.start(nil)
			f.expect(want, f.x+"/state")
			f.expect(want, f.o+"/state")
		}
		f.expect(`"score":{"x":3,"o":0`, f.o+"/resign", "")
		f.expect(`"score":{"x":3,"o":0`, f.o+"/name", "name=Cleo")
		f.expect(`"names":{"x":"ben","o":"Cleo"},"score":{"x":3,"o":0`, f.o+"/again", "")
	})
}

func TestEveryWrongPathGetsTheSameAnswer(t *testing.T) {
	withHost(t, func(f *fixture) {
		root := strings.TrimSuffix(f.x, path.Base(f.x))
		want := f.ask(root + strings.Repeat("A", 26))
		wrongLinks := []string{
			root, root + "/state", root + "state",
			f.x + "A", f.x[:len(f.x)-1], strings.ToLower(f.x),
			f.x + "//", f.x + "/secret", f.x + "//state", f.x + "/../state",
		}
		for _, link := range wrongLinks {
			if got := f.ask(link); got != want || !strings.HasPrefix(got, "404") {
				t.Errorf("%s: %s", link, got)
			}
		}
		if text := f.ask(f.o) + f.ask(f.o+"/state"); strings.Contains(text, path.Base(f.x)) {
			t.Error("O is shown X's secret")
		}
	})
}

func TestASeatWithNoLinkCannotBeReached(t *testing.T) {
	withHost(t, func(f *fixture) {
		f.Close()
		f.options.Store.AddSeries(NewSeries(false), newGame(board3d.Flat()))
		f.options.Store.Flush()
		f.start(nil)
		f.expect("404", strings.TrimSuffix(f.o, path.Base(f.o))+"/move", "square=1&ply=0")
	})
}

func TestBehindAProxyAFormLeadsBackToThePage(t *testing.T) {
	withHost(t, func(f *fixture) {
		direct := strings.Replace(f.x, "10.0.0.1", loopback, 1)
		f.Close()
		f.options.Store.Flush()
		f.start(&url.URL{Scheme: "https", Host: "example.org", Path: "/game/"})
		secret := path.Base(direct)
		f.expect("200 OK", strings.Replace(direct, secret, "game/"+secret, 1))

		request, _ := http.NewRequest(http.MethodPost, direct+"/resign", nil)
		request.Header.Set("Accept", "text/html")
		response, err := f.client.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		posted, _ := url.Parse(f.x + "/resign")
		to, _ := posted.Parse(response.Header.Get("Location"))
		if to.String() != "https://example.org/game/"+secret || response.StatusCode != http.StatusSeeOther {
			t.Errorf("%s to %v", response.Status, to)
		}
		policy := response.Header.Get("Content-Security-Policy")
		if response.Header.Get("Referrer-Policy") != "no-referrer" || !strings.HasPrefix(policy, "default-src 'none'") {
			t.Error(response.Header)
		}
	})
}

func TestEachTabFollowsTheGameAndSeesTheOtherPlayerComeAndGo(t *testing.T) {
	withHost(t, func(f *fixture) {
		x := f.watch(f.x)
		f.expectEvents(x, `"away":true`)
		o, tab := f.watch(f.o), f.watch(f.o)
		f.expectEvents(x, `"away":false`)
		f.ask(f.x+"/move", "square=5&ply=0")
		f.expectEvents(x, "[5]")
		f.expectEvents(tab, "[]", "[5]")

		_ = o.Body.Close()
		_ = tab.Body.Close()
		<-time.After(reloadGrace / 2)
		o = f.watch(f.o)
		for range 10 {
			<-time.After(remote.Heartbeat)
			f.ask(f.o + "/state")
		}
		f.expectEvents(x) // a reload goes unseen
		<-time.After(remote.SilenceTimeout)
		f.expectEvents(x, `"away":true`) // silent, as a locked phone is
		f.ask(f.o + "/state")
		f.expectEvents(x, `"away":false`)
		_ = o.Body.Close()
		<-time.After(reloadGrace)
		f.expectEvents(x, `"away":true`)
	})
}

func TestARestartKeepsTheLinksIfItCan(t *testing.T) {
	withHost(t, func(f *fixture) {
		link := f.x
		f.ask(link+"/move", "square=5&ply=0")
		f.Close()
		if f.network.Listening() != nil {
			t.Fatal("it listens after it is closed")
		}
		f.start(nil)
		if f.LinksChanged() {
			t.Error("the links have moved")
		}
		f.expect("[5]", link+"/state")

		f.Close()
		squatter, _ := f.network.Device().Listen("tcp", f.current.String())
		defer squatter.Close()
		f.start(nil)
		if !f.LinksChanged() || f.x == link {
			t.Errorf("with its port taken: %s", f.x)
		}
		f.expect("[5]", f.x+"/state")
	})
}

func TestATrailingSlashOrAStaleTapLeadsToTheGame(t *testing.T) {
	withHost(t, func(f *fixture) {
		f.client.CheckRedirect = nil
		f.expect("<h2>Your move", f.x+"/")

		request, _ := http.NewRequest(http.MethodPost, f.x+"/move?square=5&ply=3", nil)
		request.Header.Set("Accept", "text/html")
		response, err := f.client.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK || response.Request.URL.String() != f.x {
			t.Errorf("%s at %v", response.Status, response.Request.URL)
		}
	})
}

func TestAPreviewOfTheLinkIsNotAnArrival(t *testing.T) {
	withHost(t, func(f *fixture) {
		arrived := func() bool { return f.options.Store.AllSeries()[0].Hosting.Arrived }
		f.expect("200 OK", f.o)
		f.expect("303", f.o+"/")
		if arrived() {
			t.Error("a preview has arrived")
		}
		f.watch(f.o)
		if !arrived() {
			t.Error("the friend has not arrived")
		}
	})
}

func TestANewGuestIsAskedForANameOnce(t *testing.T) {
	withHost(t, func(f *fixture) {
		const asked, notAsked = `class="ask">`, `class="ask" hidden>`
		f.expect(asked, f.x)
		f.ask(f.x+"/move", "square=5&ply=0")
		f.expect(notAsked, f.x)
		f.expect(asked, f.o)
		f.expect(`"names":{"x":"","o":""}`, f.o+"/name", "name=%E2%80%8B") // a zero-width space
		f.expect(notAsked, f.o)
	})
}

func TestEachBrowserGetsItsOwnLanguage(t *testing.T) {
	withHost(t, func(f *fixture) {
		for _, c := range []struct{ link, accepted, want string }{
			{link: f.x, accepted: "fr-CH, fr;q=0.9, en;q=0.8", want: "À toi de jouer"},
			{link: f.o, accepted: "ru", want: "Ходит Игрок X"},
			{link: f.x, accepted: "ja", want: "Your move"},
			{link: f.x + "A", accepted: "de", want: "Hier gibt es kein Spiel"},
		} {
			request, _ := http.NewRequest(http.MethodGet, c.link, nil)
			request.Header.Set("Accept-Language", c.accepted)
			response, err := f.client.Do(request)
			if err != nil {
				t.Fatal(err)
			}
			body, _ := io.ReadAll(response.Body)
			_ = response.Body.Close()
			if !strings.Contains(string(body), c.want) {
				t.Errorf("for %s the page lacks %q", c.accepted, c.want)
			}
		}
	})
}
