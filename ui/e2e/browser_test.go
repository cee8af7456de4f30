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
	"slices"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// site is the web build, from "make package-web".
const site = "../../.build/web/wasm"

// insecureHost is loopback under a name to which a browser gives no clipboard and no locks, as to any on plain HTTP.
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

// newBrowser starts a Chromium that has stored nothing, on a blank page.
func newBrowser(t testing.TB) browser {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.WindowSize(1130, 880),
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("host-resolver-rules", "MAP "+insecureHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	})
	ctx, giveUp := context.WithTimeout(context.Background(), 5*patience) // or chromedp may wait for ever
	t.Cleanup(giveUp)
	ctx, stop := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	return browser{t, ctx}.newTab()
}

// newTab opens a blank tab in a window of its own, so that every tab stays in sight.
func (b browser) newTab() browser {
	ctx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithNewWindow(true))
	b.t.Cleanup(closeTab)
	tab := browser{b.t, ctx}
	tab.run()
	b.t.Cleanup(tab.logIfFailed)
	return tab
}

func (b browser) logIfFailed() {
	if b.t.Failed() {
		text, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](`document.body.innerText.replace(/\n+/g, " | ")`))
		b.t.Log("the page says: ", text)
	}
}

// step runs one part of a visit as a subtest, and ends the visit if that fails. Tests share
// visits, as each start of the game takes seconds.
func (b browser) step(name string, test func(t *testing.T, b browser)) {
	passed := b.t.(*testing.T).Run(name, func(t *testing.T) { test(t, browser{t, b.ctx}) })
	if !passed {
		b.t.FailNow()
	}
}

func (b browser) run(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, actions...))
}

func evaluate[T any](b browser, script string) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatal(script, ": ", err)
	}
	return result
}

// execute runs a script for its effect.
func (b browser) execute(script string) {
	b.t.Helper()
	evaluate[chromedp.Void](b, script)
}

func call[P, R any](b browser, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	if err != nil {
		b.t.Fatal(command.Method, ": ", err)
	}
	return result
}

// holds reports whether a script gives something true.
func (b browser) holds(script string) bool {
	b.t.Helper()
	return evaluate[bool](b, "Promise.resolve("+script+").then(Boolean)")
}

func (b browser) until(script string) {
	b.t.Helper()
	await(b.t, script, func() bool { return b.holds(script) })
}

// part is a script for the first element, of those laid over the window for screen readers, whose label begins so.
func part(label string) string {
	const parts = `[...document.querySelectorAll("#parts > *")]`
	return fmt.Sprintf(`%s.find(e => (e.placeholder ?? e.textContent).startsWith(%q))`, parts, label)
}

// says is a script for whether any of those elements holds a text.
func says(text string) string {
	return fmt.Sprintf(`document.querySelector("#parts").textContent.includes(%q)`, text)
}

// find waits for a part, and returns its place.
func (b browser) find(label string) image.Rectangle {
	b.t.Helper()
	var box []int
	await(b.t, label, func() bool {
		const boxOf = `(e => e ? [e.offsetLeft, e.offsetTop, e.offsetWidth, e.offsetHeight] : [])`
		box = evaluate[[]int](b, boxOf+"("+part(label)+")")
		return len(box) > 0
	})
	return image.Rect(0, 0, box[2], box[3]).Add(image.Pt(box[0], box[1]))
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// pressEach presses buttons that then go out of sight.
func (b browser) pressEach(press func(image.Point), labels ...string) {
	b.t.Helper()
	for _, label := range labels {
		at := middle(b.find(label))
		b.execute(`void (window.pressed = ` + part(label) + `)`)
		insist(b.t, label+" to act", func() { press(at) }, func() bool { return b.holds("!pressed.isConnected") })
	}
}

// play clicks a square until it shows a mark.
func (b browser) play(square, mark string) {
	b.t.Helper()
	at := middle(b.find(square))
	shown := func() bool { return b.holds(part(square + ": " + mark)) }
	insist(b.t, mark+" at "+square, func() { b.click(at) }, shown)
}

func (b browser) chooseFromMenu(item string) {
	b.t.Helper()
	b.find("More")
	b.run(chromedp.KeyEvent(kb.F10))
	b.pressEach(b.click, item)
}

func (b browser) enter() { b.run(chromedp.KeyEvent(kb.Enter)) }

func (b browser) click(at image.Point) {
	x, y := float64(at.X), float64(at.Y)
	b.run(chromedp.MouseEvent("mouseMoved", x, y), chromedp.MouseClickXY(x, y))
}

func (b browser) photograph() image.Image {
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	check(b.t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	check(b.t, err)
	return picture
}

// download answers the dialog that asks for a file's name, and returns the file's contents.
func (b browser) download(typed, fileName string) []byte {
	b.t.Helper()
	folder := b.t.TempDir()
	allow := cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}
	call(b, cdpbrowser.SetDownloadBehavior, allow)
	b.until(`document.activeElement.placeholder == "File name"`)
	b.run(chromedp.KeyEvent(typed + kb.Enter))
	var data []byte
	await(b.t, "the download of "+fileName, func() bool {
		data, _ = os.ReadFile(filepath.Join(folder, fileName))
		return len(data) > 0
	})
	return data
}

// upload gives a file to the chooser that ask opens.
func (b browser) upload(fileName string, data []byte, ask func()) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), fileName)
	check(b.t, os.WriteFile(path, data, 0o600))
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	opened := chromedp.Events(b.ctx, page.FileChooserOpened)
	ask()
	for chooser, err := range opened {
		check(b.t, err)
		chosen := dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: chooser.BackendNodeID}
		call(b, dom.SetFileInputFiles, chosen)
		break
	}
}
