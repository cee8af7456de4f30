package cli

import (
	"bufio"
	"context"
	"image"
	"image/color"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

// served is a run of the host command on loopback.
type served struct {
	t    *testing.T
	x, o string
	stop func() outcome
}

func serve(t *testing.T, args ...string) served {
	t.Helper()
	ctx, interrupt := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	status, errText := make(chan int, 1), new(strings.Builder)
	go func() {
		args := append([]string{"host", "--listen", "127.0.0.1:0"}, args...)
		status <- Run(ctx, args, Env{Out: out, Err: errText})
		_ = out.Close()
	}()
	lines := bufio.NewReader(printed)
	s := served{t: t, stop: sync.OnceValue(func() outcome {
		interrupt()
		rest, _ := io.ReadAll(lines)
		exit := <-status
		return outcome{out: string(rest), err: errText.String(), status: exit}
	})}
	t.Cleanup(func() { s.stop() })
	x, _ := lines.ReadString('\n')
	o, _ := lines.ReadString('\n')
	if !strings.HasPrefix(x, "X: http") || !strings.HasPrefix(o, "O: http") {
		t.Fatalf("got %q, %q and %+v", x, o, s.stop())
	}
	s.x, s.o = strings.TrimSpace(x[3:]), strings.TrimSpace(o[3:])
	return s
}

// callBriefly runs a command that is expected to fail. If it prints anything instead, it is interrupted.
func callBriefly(t *testing.T, args ...string) outcome {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	out, errText := &interruptingWriter{interrupt: interrupt}, new(strings.Builder)
	status := Run(ctx, args, Env{In: strings.NewReader(""), Out: out, Err: errText})
	return outcome{out: out.text, err: errText.String(), status: status}
}

type interruptingWriter struct {
	interrupt func()
	text      string
}

func (w *interruptingWriter) Write(data []byte) (int, error) {
	w.interrupt()
	w.text += string(data)
	return len(data), nil
}

var client = http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

// state returns what X is told of the game.
func (s served) state() string {
	s.t.Helper()
	return s.bodyOf(client.Get(s.x + "/state"))
}

// secrets returns the ends of both links. The port may be taken by another test between two runs.
func (s served) secrets() string { return path.Base(s.x) + " " + path.Base(s.o) }

// post returns the state that a command leads to.
func (s served) post(link, form string) string {
	s.t.Helper()
	fields, _ := url.ParseQuery(form)
	return s.bodyOf(client.PostForm(link, fields))
}

func (s served) bodyOf(response *http.Response, err error) string {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		s.t.Fatalf("%s: %s", response.Status, body)
	}
	return string(body)
}

func TestHostPrintsLinksUnderItsURL(t *testing.T) {
	s := serve(t, "--url", "https://example.org/game/")
	if path.Dir(s.x) != "https:/example.org/game" || len(path.Base(s.x)) != 26 || s.x == s.o {
		t.Errorf("got %s and %s", s.x, s.o)
	}
}

func TestHostSaysWhyItCannotStart(t *testing.T) {
	busy, _ := url.Parse(serve(t).x)
	for _, c := range []struct {
		flag, value string
		status      int
		want        string
	}{
		{"--listen", "8080", wrongCall, "an address and a port"},
		{"--url", "example.org", wrongCall, "https://"},
		{"--listen", busy.Host, failure, "cannot listen on " + busy.Host},
		{"--save", fileWith(t, "my diary"), failure, "cannot open"},
		{"--save", fileWith(t, "board: 3x3\no: cpu\nmoves: 5"), failure, "the CPU plays in it"},
	} {
		got := callBriefly(t, "host", "--listen", "127.0.0.1:0", c.flag, c.value)
		if got.status != c.status || !strings.Contains(got.err, c.want) || got.out != "" {
			t.Errorf("%s %s: got %+v", c.flag, c.value, got)
		}
	}
}

func TestATerminalsCodeReadsBack(t *testing.T) {
	const link, dot = "http://192.168.1.7:40123/ABCDEFGHIJKLMNOPQRSTUVWX27", 4
	lines := strings.Split(strings.TrimSuffix(drawCode(link, 80), "\n"), "\n")
	picture := image.NewGray(image.Rect(0, 0, dot*len([]rune(lines[0])), dot*2*len(lines)))
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if strings.ContainsRune([]string{"█▀", "█▄"}[y/dot%2], []rune(lines[y/dot/2])[x/dot]) {
				picture.Set(x, y, color.White)
			}
		}
	}
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(picture)
	if read, err := qrcode.NewQRCodeReader().Decode(bitmap, nil); err != nil || read.GetText() != link {
		t.Errorf("read %v, %v", read, err)
	}
	if drawCode(link, 30) != "" {
		t.Error("a code is drawn that would wrap")
	}
}
