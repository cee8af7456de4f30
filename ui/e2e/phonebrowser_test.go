//go:build e2e

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const phoneDensity = 2

func newPhoneBrowser(t *testing.T, address string) browser {
	b := newBrowser(t)
	sharp := chromedp.EmulateScale(phoneDensity)
	b.run(chromedp.EmulateViewport(360, 640, sharp, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.run(chromedp.Navigate(address))
	return b
}

func (b browser) awaitServiceWorker() {
	b.until("navigator.serviceWorker.getRegistration().then(r => r?.active?.state == 'activated')")
}

// stroke is a finger's way.
type stroke struct{ from, by image.Point }

// touch puts fingers down, moves them together, and lifts them.
func (b browser) touch(strokes ...stroke) {
	const steps = 5
	kind := input.DispatchTouchEventTypeTouchStart
	for step := range steps + 1 {
		var points []*input.TouchPoint
		for id, s := range strokes {
			at := s.from.Add(s.by.Mul(step).Div(steps))
			points = append(points, &input.TouchPoint{X: float64(at.X), Y: float64(at.Y), ID: new(float64(id))})
		}
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
		kind = input.DispatchTouchEventTypeTouchMove
		if strokes[0].by == (image.Point{}) {
			break
		}
	}
	kind = input.DispatchTouchEventTypeTouchEnd
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}})
}

func (b browser) tap(at image.Point) { b.touch(stroke{from: at}) }

// changed counts the pixels that differ within an area of the page.
func changed(before, after image.Image, area image.Rectangle) (count int) {
	for y := area.Min.Y * phoneDensity; y < area.Max.Y*phoneDensity; y++ {
		for x := area.Min.X * phoneDensity; x < area.Max.X*phoneDensity; x++ {
			if before.At(x, y) != after.At(x, y) {
				count++
			}
		}
	}
	return count
}

func TestAPhonesBrowser(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	check(t, os.CopyFS(folder, os.DirFS(site)))
	server := serveSite(t, folder)
	b := newPhoneBrowser(t, server.URL+"/#board=15x15&moves=1")

	b.step("a pinch zooms and places nothing", pinch)
	b.step("a drag turns the cube or scrolls, and is no tap", drag)
	b.step("a wobbly tap plays", func(t *testing.T, b browser) {
		b.playByTouch("top level, row 1, column 2", "14 2")
		b.playByTouch("top level, row 1, column 1", "14 2 1")
	})
	b.step("it can be installed", func(t *testing.T, b browser) {
		b.awaitServiceWorker()
		if faults := call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors; len(faults) > 0 {
			t.Errorf("it cannot be installed: %+v", faults[0])
		}
	})
	b.step("a new version is fetched while the old one runs", func(t *testing.T, b browser) {
		replaceInFile(t, filepath.Join(folder, "index.html"), "<body>", `<body id="newer">`)
		replaceInFile(t, filepath.Join(folder, "worker.js"), "`${cachePrefix}", "`${cachePrefix}newer")
		b.run(chromedp.Reload())
		b.until(`document.body.id == ""`)
		b.until(`caches.keys().then(names => names.length == 1 && names[0].includes("newer"))`)
	})
	b.step("the next start is of the new one, and the game goes on offline", func(t *testing.T, b browser) {
		server.Close()
		b.run(chromedp.Navigate(server.URL + "/index.html")) // which the server had redirected
		b.until(`document.body.id == "newer"`)
		b.playByTouch("top level, row 1, column 3", "14 2 1 3")
		b.playByTouch("bottom level, row 3, column 3", "14 2 1 3 27")
		b.find("bottom level, row 3, column 3: X, last move, in the winning line")
	})
}

func pinch(t *testing.T, b browser) {
	const square = "h8"
	at := middle(b.find(square))
	b.touch(stroke{at.Sub(image.Pt(20, 0)), image.Pt(-50, 0)}, stroke{at.Add(image.Pt(20, 0)), image.Pt(50, 0)})
	await(t, "the board to zoom", func() bool { return b.find(square).Dx() == 44 })
	if b.holds(`visualViewport.scale != 1 || ` + part("Tap again")) {
		t.Error("the pinch zoomed the page, or selected a square")
	}
	tap := func() { b.tap(middle(b.find(square))) }
	tap()
	b.find("Tap again")
	insist(t, "the second tap to play", tap, func() bool { return b.hasMoves("1 113") })
}

func drag(t *testing.T, b browser) {
	b.execute(`location.hash = "#board=3x3x3&moves=14"`)
	square := b.find("middle level, row 2, column 2: X")
	if square.Dx() < 44 || evaluate[int](b, `document.querySelector("canvas").width`) != 360*phoneDensity {
		t.Fatalf("a square is %v, or the canvas is not sharp", square)
	}

	cube, before := image.Rect(170, 100, 300, 400), b.photograph()
	b.touch(stroke{middle(cube), image.Pt(60, 20)})
	await(t, "the cube to turn", func() bool { return changed(before, b.photograph(), cube) > 10_000 })

	b.pressEach(b.tap, "More", "Help")
	top := b.find("Take turns").Min.Y
	b.touch(stroke{image.Pt(180, 500), image.Pt(0, -200)})
	await(t, "the help to scroll", func() bool { return b.find("Take turns").Min.Y <= top-200 })
	b.execute("history.back()")
	b.find("top level")
	if b.holds(says("selected")) {
		t.Error("a drag was taken for a tap")
	}
}

// playByTouch taps a square with a finger that slides a little, and waits for the game to have the moves.
func (b browser) playByTouch(square, moves string) {
	b.t.Helper()
	wobbly := stroke{middle(b.find(square)).Sub(image.Pt(6, 0)), image.Pt(13, 0)}
	insist(b.t, "the moves "+moves, func() { b.touch(wobbly) }, func() bool { return b.hasMoves(moves) })
}

func replaceInFile(t *testing.T, path, old, replacement string) {
	text, err := os.ReadFile(path)
	check(t, err)
	before, after, found := strings.Cut(string(text), old)
	if !found {
		t.Fatalf("%s has no %s", path, old)
	}
	check(t, os.WriteFile(path, []byte(before+replacement+after), 0o600))
	later := time.Now().Add(time.Minute) // a server tells the time in whole seconds
	check(t, os.Chtimes(path, later, later))
}
