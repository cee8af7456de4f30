package cli

import (
	"bufio"
	"context"
	"image"
	"image/color"
	"io"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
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
		status <- Run(ctx, append([]string{"host", "--listen", "127.0.0.1:0"}, args...), Env{Out: out, Err: errText})
		_ = out.Close()
	}()
	lines := bufio.NewReader(printed)
	s := served{t: t, stop: sync.OnceValue(func() outcome {
		interrupt()
		rest, _ := io.ReadAll(lines)
		return outcome{string(rest), errText.String(), <-status}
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

// post returns the state that a command leads to.
func (s served) post(link, form string) string {
	s.t.Helper()
	fields, _ := url.ParseQuery(form)
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.PostForm(link, fields)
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

func TestHostResumesItsGameLinksAndScore(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.ttt")
	s := serve(t, "--board", "3x3", "--save", file)
	restart := func() {
		if got := s.stop(); got.status != success || strings.Contains(got.err, path.Base(s.x)) {
			t.Fatalf("got %+v", got)
		}
		before := s
		if s = serve(t, "--save", file); path.Base(s.x) != path.Base(before.x) || path.Base(s.o) != path.Base(before.o) {
			t.Fatalf("%s has become %s", before.x, s.x)
		}
	}
	s.post(s.x+"/name", "name=Zoë")
	restart()
	s.post(s.x+"/move", "square=5&ply=0")
	restart()
	inOrder(t, s.post(s.o+"/resign", ""), `"moves":[5],"result":"x"`, `"board":"3x3"`, "Zoë")
	restart()
	s.post(s.o+"/again", "")
	s.post(s.o+"/resign", "") // before any move, so the file does not change
	s.post(s.o+"/again", "")
	restart()
	inOrder(t, s.post(s.x+"/move", "square=1&ply=0"), `"moves":[1]`, `"score":{"x":2,"o":0`)
	s.stop()
	if text, _ := os.ReadFile(file); !strings.Contains(string(text), "moves: 1\n") || strings.Contains(string(text), path.Base(s.o)) {
		t.Errorf("the file holds %s", text)
	}

	_ = os.Remove(file)
	if fresh := serve(t, "--save", file); path.Base(fresh.x) == path.Base(s.x) {
		t.Error("an old link leads to a new game")
	}
}

func TestHostTakesUpAGameFileOfTwoPeople(t *testing.T) {
	s := serve(t, "--save", fileWith(t, "board: 3x3\nmoves: 5 1"))
	inOrder(t, s.post(s.x+"/move", "square=9&ply=2"), `"moves":[5,1,9]`)
}

func TestHostPrintsLinksUnderItsURL(t *testing.T) {
	if s := serve(t, "--url", "https://example.org/game/"); path.Dir(s.x) != "https:/example.org/game" || len(path.Base(s.x)) != 26 || s.x == s.o {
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
		if got := call(t, "", "host", "--listen", "127.0.0.1:0", c.flag, c.value); got.status != c.status || !strings.Contains(got.err, c.want) || got.out != "" {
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
