package host

import (
	"bufio"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/remotetest"
)

// table is a hosted game of 3×3, its two links, and a client.
type table struct {
	*Host
	t       testing.TB
	network *remotetest.Network
	storage *store.Memory
	client  *http.Client
	x, o    string
}

func hosting(t *testing.T, test func(*table)) {
	synctest.Test(t, func(t *testing.T) {
		g := &table{t: t, network: &remotetest.Network{}, storage: &store.Memory{}}
		saved := store.Open(g.storage, func() {})
		saved.AddShared(NewGame(game.Setup{Shape: board3d.Flat(), First: board3d.X}, true))
		saved.Flush()
		g.client = &http.Client{
			Transport:     &http.Transport{DialContext: g.network.Device().Dial},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		}
		g.start(nil)
		defer func() {
			g.Close()
			<-time.After(time.Minute) // a connection that was refused a request lingers
		}()
		test(g)
	})
}

// start serves what has reached the storage, as after a kill.
func (g *table) start(base *url.URL) {
	saved := store.Open(g.storage, func() {})
	var err error
	if g.Host, err = Start(Options{Store: saved, Network: g.network.Device("10.0.0.1"), Base: base}, saved.SharedGames()[0]); err != nil {
		g.t.Fatal(err)
	}
	g.x, g.o = g.Link(board3d.X), g.Link(board3d.O)
}

// ask posts a form, or with none gets. It returns the answer's status line and body.
func (g *table) ask(link string, form ...string) string {
	g.t.Helper()
	request, _ := http.NewRequest(http.MethodGet, link, nil)
	if form != nil {
		request, _ = http.NewRequest(http.MethodPost, link, io.MultiReader(strings.NewReader(form[0]))) // of no stated length
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response, err := g.client.Do(request)
	if err != nil {
		g.t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response.Status + " " + string(body)
}

func (g *table) expect(want, link string, form ...string) {
	g.t.Helper()
	if got := g.ask(link, form...); !strings.Contains(got, want) {
		g.t.Fatalf("%s %.40q: got %.300s, want %s", path.Base(link), form, got, want)
	}
}

// stream is the events of a link, as far as they have come.
type stream struct {
	*http.Response
	events chan string
}

func (g *table) watch(link string) stream {
	response, err := g.client.Get(link + "/events")
	if err != nil {
		g.t.Fatal(err)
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
func (g *table) expectEvents(s stream, texts ...string) {
	g.t.Helper()
	if synctest.Wait(); len(s.events) != len(texts) {
		g.t.Fatalf("%d events, want %q", len(s.events), texts)
	}
	for _, text := range texts {
		if event := <-s.events; !strings.Contains(event, text) {
			g.t.Fatalf("got %s, want %s", event, text)
		}
	}
}

func TestRequests(t *testing.T) {
	hosting(t, func(g *table) {
		g.expect("<h2>Your move", g.x)
		g.expect("200 OK", g.x+"/move", "square=5&ply=0")
		g.expect(`{"you":"x","turn":"o","moves":[5],"result":"unfinished"`, g.x+"/state")
		for form, status := range map[string]string{
			"square=1&ply=0": "409", "square=5&ply=1": "409", "square=10&ply=1": "409", "square=0&ply=1": "409", "square=1&ply=1&game=OLD": "409",
			"square=1": "400", "ply=1": "400", "square=one&ply=1": "400", "square=%zz&ply=1": "400", "square=1&ply=1&" + strings.Repeat("a", largestBody): "413",
		} {
			g.expect(status+" ", g.o+"/move", form)
		}
		g.expect("409 Conflict it is not your turn", g.x+"/move", "square=1&ply=1")
		g.expect("405", g.o+"/move?square=1&ply=1")
		g.expect("400 ", g.o+"/name", "name="+strings.Repeat("é", remote.LongestName+1))
		g.expect("400 ", g.o+"/name", "name=%ff")
		g.expect(`"names":{"x":"","o":"Zoë K"}`, g.o+"/name", "name=Zo%C3%AB%0AK")
		g.expect("409 ", g.o+"/again", "")
		g.expect(`"moves":[5],"result":"o"`, g.x+"/resign", "")
		g.expect(`"turn":"o","moves":[]`, g.x+"/again", "")
	})
}

func TestEveryWrongPathGetsTheSameAnswer(t *testing.T) {
	hosting(t, func(g *table) {
		root := strings.TrimSuffix(g.x, path.Base(g.x))
		want := g.ask(root + strings.Repeat("A", 26))
		for _, link := range []string{root, root + "/state", root + "state", g.x + "A", g.x[:len(g.x)-1], strings.ToLower(g.x), g.x + "/", g.x + "/secret", g.x + "//state", g.x + "/../state"} {
			if got := g.ask(link); got != want || !strings.HasPrefix(got, "404") {
				t.Errorf("%s: %s", link, got)
			}
		}
		if text := g.ask(g.o) + g.ask(g.o+"/state"); strings.Contains(text, path.Base(g.x)) {
			t.Error("O is shown X's secret")
		}
	})
}

func TestASeatWithNoLinkCannotBeReached(t *testing.T) {
	hosting(t, func(g *table) {
		g.Close()
		g.options.Store.AddShared(NewGame(game.Setup{Shape: board3d.Flat(), First: board3d.X}, false))
		g.options.Store.Flush()
		g.start(nil)
		g.expect("404", strings.TrimSuffix(g.o, path.Base(g.o))+"/move", "square=1&ply=0")
	})
}

func TestBehindAProxyAFormLeadsBackToThePage(t *testing.T) {
	hosting(t, func(g *table) {
		direct := g.x
		g.Close()
		g.options.Store.Flush()
		g.start(&url.URL{Scheme: "https", Host: "example.org", Path: "/game/"})
		secret := path.Base(direct)
		g.expect("200 OK", strings.Replace(direct, secret, "game/"+secret, 1))

		request, _ := http.NewRequest(http.MethodPost, direct+"/resign", nil)
		request.Header.Set("Accept", "text/html")
		response, err := g.client.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		posted, _ := url.Parse(g.x + "/resign")
		if to, _ := posted.Parse(response.Header.Get("Location")); to.String() != "https://example.org/game/"+secret || response.StatusCode != http.StatusSeeOther {
			t.Errorf("%s to %v", response.Status, to)
		}
		if h := response.Header; h.Get("Referrer-Policy") != "no-referrer" || !strings.HasPrefix(h.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Error(h)
		}
	})
}

func TestEachTabFollowsTheGameAndSeesTheOtherPlayerComeAndGo(t *testing.T) {
	hosting(t, func(g *table) {
		x := g.watch(g.x)
		g.expectEvents(x, `"away":true`)
		o, tab := g.watch(g.o), g.watch(g.o)
		g.expectEvents(x, `"away":false`)
		g.ask(g.x+"/move", "square=5&ply=0")
		g.expectEvents(x, "[5]")
		g.expectEvents(tab, "[]", "[5]")

		_, _ = o.Body.Close(), tab.Body.Close()
		<-time.After(reloadTime / 2)
		o = g.watch(g.o)
		for range 10 {
			<-time.After(remote.Heartbeat)
			g.ask(g.o + "/state")
		}
		g.expectEvents(x) // a reload goes unseen
		<-time.After(remote.Patience)
		g.expectEvents(x, `"away":true`) // silent, as a locked phone is
		g.ask(g.o + "/state")
		g.expectEvents(x, `"away":false`)
		_ = o.Body.Close()
		<-time.After(reloadTime)
		g.expectEvents(x, `"away":true`)
	})
}

func TestARestartKeepsTheLinksIfItCan(t *testing.T) {
	hosting(t, func(g *table) {
		link := g.x
		g.ask(link+"/move", "square=5&ply=0")
		if g.Close(); g.network.Listening() != 0 {
			t.Fatal("it listens after it is closed")
		}
		if g.start(nil); g.Moved() {
			t.Error("the links have moved")
		}
		g.expect("[5]", link+"/state")

		g.Close()
		squatter, _ := g.network.Device().Listen("tcp", g.bound.String())
		defer squatter.Close()
		if g.start(nil); !g.Moved() || g.x == link {
			t.Errorf("with its port taken: %s", g.x)
		}
		g.expect("[5]", g.x+"/state")
	})
}

func TestAPortThatIsTakenAwayIsOpenedAgain(t *testing.T) {
	hosting(t, func(g *table) {
		g.network.Reclaim()
		<-time.After(2 * time.Second)
		g.expect("200 OK", g.x+"/state")
	})
}

func TestEachBrowserGetsItsOwnLanguage(t *testing.T) {
	hosting(t, func(g *table) {
		for _, c := range []struct{ link, accepted, want string }{
			{g.x, "fr-CH, fr;q=0.9, en;q=0.8", "À toi de jouer"}, {g.o, "ru", "Ходит Игрок X"},
			{g.x, "ja", "Your move"}, {g.x + "A", "de", "Hier gibt es kein Spiel"},
		} {
			request, _ := http.NewRequest(http.MethodGet, c.link, nil)
			request.Header.Set("Accept-Language", c.accepted)
			response, err := g.client.Do(request)
			if err != nil {
				t.Fatal(err)
			}
			body, _ := io.ReadAll(response.Body)
			if response.Body.Close(); !strings.Contains(string(body), c.want) {
				t.Errorf("for %s the page lacks %q", c.accepted, c.want)
			}
		}
	})
}
