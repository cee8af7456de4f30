package host

import (
	"fmt"
	"io"
	"net/http"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFloodIsSlowedAndTheGameGoesOn(t *testing.T) {
	hosting(t, func(g *table) {
		for range 200 {
			<-time.After(time.Second / 20)
			g.expect("200 OK", g.x+"/state")
		}
		for _, link := range []string{g.x + "/state", g.x + "wrong"} {
			for range 100 {
				g.ask(link)
			}
			g.expect("429", link)
		}
		g.expect("200 OK", g.x+"/move", "square=5&ply=0")
		g.expect("200 OK", g.o+"/state")
		<-time.After(time.Second)
		g.expect("200 OK", g.x+"/state")
	})
}

// stall opens connections that send text and then nothing. It returns how many are still open.
func (g *table) stall(count int, text string) *atomic.Int32 {
	open := new(atomic.Int32)
	for range count {
		conn, _ := g.network.Device().Dial(g.t.Context(), "tcp", g.bound.String())
		open.Add(1)
		go func() {
			_, _ = io.WriteString(conn, text)
			_, _ = io.Copy(io.Discard, conn)
			open.Add(-1)
		}()
	}
	synctest.Wait()
	return open
}

func TestStalledConnectionsAreDroppedAndTheGameGoesOn(t *testing.T) {
	for _, text := range []string{"GET /%.1s", "POST /%s/move HTTP/1.1\r\nHost: h\r\nContent-Length: 99\r\n\r\nsq"} {
		hosting(t, func(g *table) {
			o := g.watch(g.o)
			open := g.stall(2*mostConnections, fmt.Sprintf(text, path.Base(g.o)))
			if open.Load() != mostConnections-1 {
				t.Errorf("%q: %d are open beside the stream", text, open.Load())
			}
			g.expect("200 OK", g.x+"/move", "square=5&ply=0")
			g.expectEvents(o, "[]", "[5]")
			if <-time.After(requestTime + time.Second); open.Load() != 0 {
				t.Errorf("%q: %d are never dropped", text, open.Load())
			}
			g.ask(g.o+"/move", "square=1&ply=1")
			g.expectEvents(o, "[5,1]")
		})
	}
}

func TestOneSeatsStreamsLeaveRoomForTheOther(t *testing.T) {
	hosting(t, func(g *table) {
		var last stream
		for range mostConnections + 1 {
			last = g.watch(g.x)
		}
		if last.StatusCode != http.StatusServiceUnavailable {
			t.Error(last.Status)
		}
		o := g.watch(g.o)
		g.expect("200 OK", g.x+"/move", "square=5&ply=0")
		g.expectEvents(o, "[]", "[5]")
	})
}

func TestAStreamThatIsNotReadHoldsNobodyUp(t *testing.T) {
	hosting(t, func(g *table) {
		conn, _ := g.network.Device().Dial(t.Context(), "tcp", g.bound.String())
		fmt.Fprintf(conn, "GET /%s/events HTTP/1.1\r\nHost: h\r\n\r\n", path.Base(g.o))
		began := time.Now()
		if g.expect("200 OK", g.x+"/move", "square=5&ply=0"); time.Since(began) > 0 {
			t.Errorf("the move waited %v", time.Since(began))
		}
		<-time.After(requestTime + time.Second)
		if text, _ := io.ReadAll(conn); strings.Contains(string(text), "data") {
			t.Errorf("the stream was kept: %s", text)
		}
	})
}
