package host

import (
	"bufio"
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
	withHost(t, func(f *fixture) {
		for range 200 {
			<-time.After(time.Second / 20)
			f.expect("200 OK", f.x+"/state")
		}
		for _, link := range []string{f.x + "/state", f.x + "wrong"} {
			for range 100 {
				f.ask(link)
			}
			f.expect("429", link)
		}
		f.expect("200 OK", f.x+"/move", "square=5&ply=0")
		f.expect("200 OK", f.o+"/state")
		<-time.After(time.Second)
		f.expect("200 OK", f.x+"/state")
	})
}

// stall opens connections that send text and then nothing. It returns how many are still open.
func (f *fixture) stall(count int, text string) *atomic.Int32 {
	open := new(atomic.Int32)
	for range count {
		conn, _ := f.network.Device().Dial(f.t.Context(), "tcp", f.current.String())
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
		withHost(t, func(f *fixture) {
			o := f.watch(f.o)
			open := f.stall(2*maxConnections, fmt.Sprintf(text, path.Base(f.o)))
			if open.Load() != maxConnections-1 {
				t.Errorf("%q: %d are open beside the stream", text, open.Load())
			}
			f.expect("200 OK", f.x+"/move", "square=5&ply=0")
			f.expectEvents(o, "[]", "[5]")
			<-time.After(requestTimeout + time.Second)
			if open.Load() != 0 {
				t.Errorf("%q: %d are never dropped", text, open.Load())
			}
			f.ask(f.o+"/move", "square=1&ply=1")
			f.expectEvents(o, "[5,1]")
		})
	}
}

func TestStrangersCannotPushOutAMoveWhoseBodyIsLate(t *testing.T) {
	withHost(t, func(f *fixture) {
		const body = "square=5&ply=0"
		conn, _ := f.network.Device().Dial(t.Context(), "tcp", f.current.String())
		defer conn.Close()
		fmt.Fprintf(conn, "POST /%s/move HTTP/1.1\r\nHost: h\r\nContent-Length: %d\r\n", path.Base(f.x), len(body))
		fmt.Fprint(conn, "Content-Type: application/x-www-form-urlencoded\r\n\r\n")
		synctest.Wait()
		f.stall(200, "GET /")
		<-time.After(100 * time.Millisecond)
		fmt.Fprint(conn, body)
		if status, err := bufio.NewReader(conn).ReadString('\n'); !strings.Contains(status, "200 OK") {
			t.Errorf("got %q, %v", status, err)
		}
	})
}

func TestOneSeatsStreamsLeaveRoomForTheOther(t *testing.T) {
	withHost(t, func(f *fixture) {
		var last stream
		for range maxConnections + 1 {
			last = f.watch(f.x)
		}
		if last.StatusCode != http.StatusServiceUnavailable {
			t.Error(last.Status)
		}
		o := f.watch(f.o)
		f.expect("200 OK", f.x+"/move", "square=5&ply=0")
		f.expectEvents(o, "[]", "[5]")
	})
}

func TestAStreamThatIsNotReadHoldsNobodyUp(t *testing.T) {
	withHost(t, func(f *fixture) {
		conn, _ := f.network.Device().Dial(t.Context(), "tcp", f.current.String())
		fmt.Fprintf(conn, "GET /%s/events HTTP/1.1\r\nHost: h\r\n\r\n", path.Base(f.o))
		began := time.Now()
		f.expect("200 OK", f.x+"/move", "square=5&ply=0")
		if time.Since(began) > 0 {
			t.Errorf("the move waited %v", time.Since(began))
		}
		<-time.After(requestTimeout + time.Second)
		if text, _ := io.ReadAll(conn); strings.Contains(string(text), "data") {
			t.Errorf("the stream was kept: %s", text)
		}
	})
}
