//go:build e2e

package e2e

import (
	"errors"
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
	b := blankBrowser(t)
	b.run(chromedp.EmulateViewport(360, 640, chromedp.EmulateScale(phoneDensity), chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(address))
	return b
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
		if kind = input.DispatchTouchEventTypeTouchMove; strokes[0].by == (image.Point{}) {
			break
		}
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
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

func TestAGameByTouchInAPhonesBrowserThatGoesOffline(t *testing.T) {
	server := serveSite(t, site)
	b := newPhoneBrowser(t, server.URL+"/#board=3x3x3&moves=14")
	if square := b.find("middle level, row 2, column 2: X"); square.Dx() < 44 || evaluate[int](b, `document.querySelector("canvas").width`) != 360*phoneDensity {
		t.Fatalf("a square is %v, or the canvas is not sharp", square)
	}

	cube, before := image.Rect(170, 100, 300, 400), b.photograph()
	b.touch(stroke{middle(cube), image.Pt(60, 20)})
	await(t, "the cube to turn", func() bool { return changed(before, b.photograph(), cube) > 10_000 })

	b.pressEach(b.tap, "More", "Help")
	top := b.find("Take turns").Min.Y
	b.touch(stroke{image.Pt(180, 500), image.Pt(0, -200)})
	await(t, "the help to scroll", func() bool { return b.find("Take turns").Min.Y <= top-200 })
	evaluate[bool](b, "!history.back()")
	if b.find("top level"); evaluate[bool](b, `document.querySelector("#parts").textContent.includes("selected")`) {
		t.Error("a drag was taken for a tap")
	}

	moves := "14"
	play := func(square, number string) {
		wobbly := stroke{middle(b.find(square)).Sub(image.Pt(6, 0)), image.Pt(13, 0)}
		moves += " " + number
		b.insist("the moves "+moves, func() { b.touch(wobbly) }, func() bool { return b.hasMoves(moves) })
	}
	play("top level, row 1, column 2", "2")
	play("top level, row 1, column 1", "1")

	b.until("navigator.serviceWorker.getRegistration().then(r => r?.active?.state == 'activated')")
	server.Close()
	b.run(chromedp.Reload())
	play("top level, row 1, column 3", "3")
	play("bottom level, row 3, column 3", "27")
	b.find("bottom level, row 3, column 3: X, last move, in the winning line")
}

func TestAPinchInAPhonesBrowserZoomsAndPlacesNothing(t *testing.T) {
	b := newPhoneBrowser(t, serveSite(t, site).URL+"/#board=15x15&moves=1")
	const square = "h8"
	at := middle(b.find(square))
	b.touch(stroke{at.Sub(image.Pt(20, 0)), image.Pt(-50, 0)}, stroke{at.Add(image.Pt(20, 0)), image.Pt(50, 0)})
	await(t, "the board to zoom", func() bool { return b.find(square).Dx() == 44 })
	if evaluate[bool](b, `visualViewport.scale != 1 || !!`+part("Tap again")) {
		t.Error("the pinch zoomed the page, or selected a square")
	}
	b.tap(middle(b.find(square)))
	b.find("Tap again")
	b.tap(middle(b.find(square)))
	b.awaitMoves("1 113")
}

func TestANewVersionIsServedFromTheNextStart(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(site)); err != nil {
		t.Fatal(err)
	}
	b := newPhoneBrowser(t, serveSite(t, folder).URL)
	b.until("navigator.serviceWorker.getRegistration().then(r => r?.active?.state == 'activated')")
	if faults := call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors; len(faults) > 0 {
		t.Errorf("it cannot be installed: %+v", faults[0])
	}
	for name, change := range map[string][2]string{"index.html": {"<body>", `<body id="newer">`}, "worker.js": {"`${prefix}", "`${prefix}newer"}} {
		path := filepath.Join(folder, name)
		text, err := os.ReadFile(path)
		later := time.Now().Add(time.Minute) // a server tells the time in whole seconds
		if err = errors.Join(err, os.WriteFile(path, []byte(strings.Replace(string(text), change[0], change[1], 1)), 0o600), os.Chtimes(path, later, later)); err != nil {
			t.Fatal(err)
		}
	}
	b.run(chromedp.Reload())
	b.until(`document.body.id == ""`)
	b.until(`caches.keys().then(names => names.length == 1 && names[0].includes("newer"))`)
	b.run(chromedp.Reload())
	b.until(`document.body.id == "newer"`)
	b.until(`document.querySelector("#loading").hidden`)
}
