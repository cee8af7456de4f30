//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"tictactoe3d/game/store"
)

// downloadSize returns the megabytes of the whole site, whose game is compressed already. It fails at 10.
func downloadSize(t testing.TB) float64 {
	paths, _ := filepath.Glob(site + "/*")
	var megabytes float64
	for _, path := range paths {
		info, err := os.Stat(path)
		check(t, err)
		megabytes += float64(info.Size()) / 1e6
	}
	if len(paths) == 0 || megabytes >= 10 {
		t.Fatalf("the site's %d files come to %.3f MB", len(paths), megabytes)
	}
	return megabytes
}

func TestTheDownloadStaysUnder10MB(t *testing.T) { t.Logf("%.3f MB", downloadSize(t)) }

func BenchmarkBrowserDownload(b *testing.B) { b.ReportMetric(downloadSize(b), "MB") }

// BenchmarkBrowserReady reports how long a return visit takes to show the game, and the CPU time that
// the page's thread needs for that. Each is the best of five. 10,000 games should add less than 100 ms.
func BenchmarkBrowserReady(b *testing.B) {
	for _, games := range []int{0, 10_000} {
		b.Run(fmt.Sprint(games, " games"), func(b *testing.B) { benchmarkReady(b, games) })
	}
}

// noteReady is a script that notes when the game is uncovered.
const noteReady = `new MutationObserver(() => {
	if (document.querySelector("#loading")?.hidden) window.ready ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["hidden"]})`

// threadTime returns the milliseconds of CPU time that the page's thread has used.
func (b browser) threadTime() float64 {
	metrics := call(b, performance.GetMetrics, cdp.Empty{}).Metrics
	i := slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "ThreadTime" })
	return 1000 * metrics[i].Value
}

func benchmarkReady(b *testing.B, games int) {
	address, tab := serveSite(b, site).URL, newBrowser(b)
	tab.storeLibrary(address, libraryFile(b, func(library *store.Store) {
		for range games {
			library.Begin(scoredGame(b, library, "board: 3x3x3\no: cpu hard\nmoves: 14 1 2 26 5 8 23"), "")
		}
		library.Begin(scoredGame(b, library, "board: 3x3x3\no: cpu hard\nmoves: 14 1"), "")
	}))
	call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: noteReady})
	call(tab, performance.Enable, performance.EnableParams{})
	visit := func() (ready, busy float64) {
		tab.visitWithoutGame(address)
		before := tab.threadTime()
		tab.run(chromedp.Navigate(address))
		tab.until("window.ready")
		return evaluate[float64](tab, "ready"), tab.threadTime() - before
	}
	visit()
	tab.awaitServiceWorker()
	for b.Loop() {
		var ready, busy [5]float64
		for i := range ready {
			ready[i], busy[i] = visit()
		}
		b.ReportMetric(slices.Min(ready[:]), "ms-to-ready")
		b.ReportMetric(slices.Min(busy[:]), "ms-cpu")
	}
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
	address, tab := serveSite(b, site).URL, newBrowser(b)
	tab.storeLibrary(address, libraryOn(b, "", "board: 15x15\nx: cpu "+level+"\no: cpu "+level+"\nmoves: 113"))
	tab.run(chromedp.Navigate(address))
	await(b, "the CPUs to play", func() bool {
		record, _ := tab.library().CurrentGame()
		return len(record.Moves) > 2
	})
	for b.Loop() {
		b.ReportMetric(evaluate[float64](tab, watch), "ms-longest-stall")
	}
}
