//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tictactoe3d/game"
)

// site is the web build, from "make package-web".
const site = "../../.build/web/wasm"

// insecureHost is loopback under a name to which a browser gives no clipboard, as to any on plain HTTP.
const insecureHost = "game.test"

// browser is a tab of headless Chromium.
type browser struct {
	t   testing.TB
	ctx context.Context
}

func serveSite(t testing.TB, folder string) *httptest.Server {
	if _, err := os.Stat(folder); err != nil {
		t.Fatal(`run "make package-web" first: `, err)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(folder)))
	t.Cleanup(server.Close)
	return server
}

func blankBrowser(t testing.TB) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.WindowSize(1130, 880),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("host-resolver-rules", "MAP "+insecureHost+" 127.0.0.1"), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	b := browser{t, ctx}
	b.run()
	return b
}

// newBrowser opens the game.
func newBrowser(t testing.TB) browser {
	address, b := serveSite(t, site).URL, blankBrowser(t)
	b.run(chromedp.Navigate(address))
	return b
}

func evaluate[T any](b browser, script string) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatal(script, ": ", err)
	}
	return result
}

func call[P, R any](b browser, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	if err != nil {
		b.t.Fatal(command.Method, ": ", err)
	}
	return result
}

// until waits for a script to give something true.
func (b browser) until(script string) {
	b.t.Helper()
	await(b.t, script, func() bool { return evaluate[bool](b, "Promise.resolve("+script+").then(Boolean)") })
}

// part is a script for the first element, of those laid over the window for screen readers, whose label begins so.
func part(label string) string {
	return fmt.Sprintf(`[...document.querySelectorAll("#parts > *")].find(e => (e.placeholder ?? e.textContent).startsWith(%q))`, label)
}

// find waits for a part, and returns its place.
func (b browser) find(label string) image.Rectangle {
	b.t.Helper()
	b.until(part(label))
	box := evaluate[[4]int](b, `(e => [e.offsetLeft, e.offsetTop, e.offsetWidth, e.offsetHeight])(`+part(label)+`)`)
	return image.Rect(0, 0, box[2], box[3]).Add(image.Pt(box[0], box[1]))
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// insist acts, and again now and then, until done. The game ignores what may be the rest of
// a double tap, and on a busy machine takes a tap for a long press.
func (b browser) insist(what string, act func(), done func() bool) {
	b.t.Helper()
	var acted time.Time
	await(b.t, what, func() bool {
		if done() {
			return true
		}
		if time.Since(acted) > 3*time.Second {
			act()
			acted = time.Now()
		}
		return false
	})
}

// pressEach presses buttons that then go out of sight.
func (b browser) pressEach(press func(image.Point), labels ...string) {
	b.t.Helper()
	for _, label := range labels {
		at := middle(b.find(label))
		evaluate[bool](b, `!!(window.pressed = `+part(label)+`)`)
		b.insist(label+" to act", func() { press(at) }, func() bool { return evaluate[bool](b, "!pressed.isConnected") })
	}
}

func (b browser) hasMoves(want string) bool {
	return strings.Contains(b.stored("current.ttt"), "moves: "+want+"\n")
}

func (b browser) awaitMoves(want string) {
	b.t.Helper()
	await(b.t, "the moves "+want, func() bool { return b.hasMoves(want) })
}

func (b browser) run(actions ...chromedp.Action[chromedp.Void]) {
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func (b browser) enter() { b.run(chromedp.KeyEvent(kb.Enter)) }

func (b browser) click(at image.Point) {
	x, y := float64(at.X), float64(at.Y)
	b.run(chromedp.MouseEvent("mouseMoved", x, y), chromedp.MouseClickXY(x, y))
}

func (b browser) photograph() image.Image {
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	picture, decodeErr := png.Decode(bytes.NewReader(data))
	if err != nil || decodeErr != nil {
		b.t.Fatal(err, decodeErr)
	}
	return picture
}

func (b browser) stored(name string) string {
	return evaluate[string](b, `localStorage.getItem("org.tictactoe3d.app/`+name+`") ?? ""`)
}

func TestAWholeGameInABrowser(t *testing.T) {
	b := newBrowser(t)
	playWholeGame(t, b, func() { b.run(chromedp.Reload()) })
}

// downloadSize returns the megabytes of the whole site, whose game is compressed already. It fails at 9.
func downloadSize(t testing.TB) float64 {
	paths, _ := filepath.Glob(site + "/*")
	var megabytes float64
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			t.Fatal(err)
		}
		megabytes += float64(info.Size()) / 1e6
	}
	if len(paths) == 0 || megabytes >= 9 {
		t.Fatalf("the site's %d files come to %.2f MB", len(paths), megabytes)
	}
	return megabytes
}

func TestTheDownloadStaysUnder9MB(t *testing.T) { t.Logf("%.2f MB", downloadSize(t)) }

func BenchmarkBrowserDownload(b *testing.B) { b.ReportMetric(downloadSize(b), "MB") }

// BenchmarkBrowserStall has two CPUs play on 15×15, and reports the longest that
// the page's own timer is kept waiting. Easy does not search, so its wait is all drawing.
func BenchmarkBrowserStall(b *testing.B) {
	for _, level := range []string{"easy", "impossible"} {
		b.Run(level, func(b *testing.B) { benchmarkStall(b, level) })
	}
}

func benchmarkStall(b *testing.B, level string) {
	const watch = `new Promise(done => {
		let last = performance.now(), longest = 0;
		setInterval(() => { longest = Math.max(longest, performance.now() - last); last = performance.now() }, 5);
		setTimeout(() => done(longest), 6000);
	})`
	page := newBrowser(b)
	page.run(chromedp.Evaluate[chromedp.Void](`localStorage.setItem("org.tictactoe3d.app/current.ttt",
		"board: 15x15\nx: cpu `+level+`\no: cpu `+level+`\nmoves: 113")`), chromedp.Reload())
	await(b, "the CPUs to play", func() bool {
		record, err := game.Parse([]byte(page.stored("current.ttt")))
		return err == nil && len(record.Moves) > 2
	})
	for b.Loop() {
		longest, err := chromedp.Run(page.ctx, chromedp.Evaluate[float64](watch, chromedp.EvalAwaitPromise))
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(longest, "ms-longest-stall")
	}
}
