package guest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/remotetest"
)

const secret = "ABCDEFGHIJKLMNOPQRSTUVWX27"

func TestALinkIsFoundInWhatIsPasted(t *testing.T) {
	// Each text has a place for the secret. The want is what comes before the secret, or "" if there is no link.
	cases := []struct{ text, want string }{
		{"http://10.0.0.1:80/%s", "http://10.0.0.1:80/"},
		{" O: http://10.0.0.1:80/%s\n", "http://10.0.0.1:80/"},
		{"10.0.0.1:80/%s/", "http://10.0.0.1:80/"},
		{"Play me! (https://example.org/game/%s).", "https://example.org/game/"},
		{"<HTTP://[fd00::5]:80/%s>", "http://[fd00::5]:80/"},
		{"%s", ""},
		{"http://10.0.0.1:80/%.25s", ""},
		{"http://10.0.0.1:80/%sA", ""},
		{"http://10.0.0.1:x/%s", ""},
		{"%.0s", ""},
	}
	for _, c := range cases {
		for _, typed := range []string{secret, strings.ToLower(secret)} {
			link, err := ParseLink(fmt.Sprintf(c.text, typed))
			if c.want == "" && !errors.Is(err, ErrNotALink) {
				t.Errorf("%q: got %q, %v, want no link", c.text, link, err)
			}
			if c.want != "" && link != c.want+secret {
				t.Errorf("%q: got %q, %v", c.text, link, err)
			}
		}
	}
}

func state(gameID, moves, more string) string {
	return fmt.Sprintf(`{"you":"o","first":"x","board":"3x3","game":%q,"moves":[%s]%s}`, gameID, moves, more)
}

// watching has a guest, who last saw game T after "1", watch a host that answers as it is told to.
func watching(t *testing.T, answer http.HandlerFunc, check func(seen []remote.View, saved *store.Store)) {
	synctest.Test(t, func(t *testing.T) {
		network := new(remotetest.Network).Device()
		listener, _ := network.Listen("tcp", "10.0.0.1:80")
		server := &http.Server{Handler: answer}
		go server.Serve(listener)
		defer server.Close()

		first, _ := remote.ParseState([]byte(state("T", "1", "")))
		saved := store.Open(&storage.Memory{}, func() {})
		joined := Joined{link: "http://10.0.0.1/" + secret, view: first, me: saved.Player().Person()}
		series, latest, _ := saved.Series(joined.Save(saved))
		g := New(network, saved, series, remote.StoredView(saved, series, latest))
		ctx, cancel := context.WithTimeout(t.Context(), remote.SilenceTimeout+reconnectDelay/2)
		defer cancel()
		var seen []remote.View
		g.Watch(ctx, func(view remote.View) { seen = append(seen, view) })
		check(seen, saved)
	})
}

func events(states ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for _, state := range states {
			fmt.Fprintf(w, "data: %s\n\n", state)
		}
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}
}

func endless(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for {
			if _, err := io.WriteString(w, text); err != nil {
				return
			}
		}
	}
}

func TestABadHostLeavesTheGameAsItWas(t *testing.T) {
	for name, c := range map[string]struct {
		answer http.HandlerFunc
		want   error
	}{
		"illegal move":   {events(state("T", "1,1", "")), remote.ErrBadState},
		"endless line":   {endless("data: "), remote.ErrBadState},
		"silence":        {events(), remote.ErrUnreachable},
		"a tunnel's 404": {http.NotFound, remote.ErrUnreachable},
		"closed game": {func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set(remote.NoGameHeader, "1")
			http.NotFound(w, r)
		}, remote.ErrNoGame},
		"redirect": {func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/elsewhere" {
				t.Error("a redirect was followed")
			} else {
				http.Redirect(w, r, "/elsewhere", http.StatusFound)
			}
		}, remote.ErrUnreachable},
	} {
		watching(t, c.answer, func(seen []remote.View, _ *store.Store) {
			last := seen[len(seen)-1]
			if !errors.Is(last.ConnectionErr, c.want) || len(last.Record.Moves) != 1 {
				t.Fatalf("%s: %+v", name, last)
			}
			if strings.Contains(last.ConnectionErr.Error(), secret) {
				t.Errorf("%s: the error holds the secret: %v", name, last.ConnectionErr)
			}
		})
	}
}

func TestAFloodOfEventsIsTakenSlowly(t *testing.T) {
	watching(t, endless("data: "+state("T", "1", "")+"\n"), func(seen []remote.View, _ *store.Store) {
		most := maxLinesPerSecond * int((remote.SilenceTimeout + 2*time.Second).Seconds())
		if len(seen) > most {
			t.Errorf("%d views", len(seen))
		}
	})
}

func TestTheOtherPlayersNewNameKeepsTheScore(t *testing.T) {
	const won = "1,4,2,5,3"
	answer := events(
		state("T", won, ""),
		state("U", "", ""),
		state("U", won, `,"names":{"x":"Ana"}`),
		state("V", "", `,"names":{"x":"Ana"}`),
		state("V", "", `,"names":{"x":"Anna"}`),
	)
	watching(t, answer, func(_ []remote.View, saved *store.Store) {
		_, latest, _ := saved.Series(saved.AllSeries()[0].ID)
		if got := saved.Score(latest); got.Wins != 2 || got.Losses != 0 || latest.People.X.Name != "Anna" {
			t.Errorf("%+v have the score %+v", latest.People, got)
		}
	})
}

func TestOnlyTheEndOfAGameThatWasSeenIsScored(t *testing.T) {
	const won = "1,4,2,5,3"
	for name, c := range map[string]struct {
		states []string
		want   int
	}{
		"seen twice":     {[]string{state("T", won, ""), state("T", won, `,"away":true`)}, 1},
		"ended unseen":   {[]string{state("U", "", `,"previous":`+state("T", won, ""))}, 1},
		"never played":   {[]string{state("U", won, "")}, 0},
		"history forged": {[]string{state("T", "7,4,8,5,9", "")}, 0},
	} {
		watching(t, events(c.states...), func(_ []remote.View, saved *store.Store) {
			got := 0
			for _, tally := range saved.Tallies(store.Filter{}) {
				got += tally.Games()
			}
			if got != c.want {
				t.Errorf("%s: %d results", name, got)
			}
		})
	}
}
