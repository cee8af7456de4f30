//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tictactoe3d/game"
)

// browser is the web build, from "make package-web", in headless Chromium.
type browser struct {
	t   testing.TB
	ctx context.Context
}

func newBrowser(t testing.TB) browser {
	const site = "../../.build/web/wasm"
	if _, err := os.Stat(site); err != nil {
		t.Fatal(`run "make package-web" first: `, err)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	t.Cleanup(server.Close)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.WindowSize(1130, 880),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	b := browser{t, ctx}
	b.run(chromedp.Navigate(server.URL))
	return b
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
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](`localStorage.getItem("org.tictactoe3d.app/`+name+`") ?? ""`))
	if err != nil {
		b.t.Fatal(err)
	}
	return text
}

func TestAWholeGameInABrowser(t *testing.T) {
	b := newBrowser(t)
	playWholeGame(t, b, func() { b.run(chromedp.Reload()) })
}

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
