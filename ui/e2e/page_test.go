//go:build e2e

package e2e

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b browser) chooseFromMenu(item string) {
	b.find("More")
	b.run(chromedp.KeyEvent(kb.F10))
	b.pressEach(b.click, item)
}

// TestThePage is one visit, on plain HTTP and in the dark, as each start takes seconds.
func TestThePage(t *testing.T) {
	address, b := strings.Replace(serveSite(t, site).URL, "127.0.0.1", insecureHost, 1)+"/", blankBrowser(t)
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	b.run(chromedp.Navigate(address + "#board=3x3x3&moves=14+1"))
	b.awaitMoves("14 1")
	step := func(name string, test func(t *testing.T, b browser)) {
		if !t.Run(name, func(t *testing.T) { test(t, browser{t, b.ctx}) }) {
			t.FailNow()
		}
	}

	step("the browser keeps its keys", func(t *testing.T, b browser) {
		b.find("More")
		for key, want := range map[string]bool{
			`key: "r", keyCode: 82, ctrlKey: true`: true, `key: "F5", keyCode: 116`: true, `key: "+", keyCode: 187, ctrlKey: true`: true,
			`key: "ArrowLeft", keyCode: 37, altKey: true`: true, `key: "ArrowLeft", keyCode: 37`: false,
		} {
			if kept := evaluate[bool](b, `document.body.dispatchEvent(new KeyboardEvent("keydown", {bubbles: true, cancelable: true, `+key+`}))`); kept != want {
				t.Errorf("%s is left to the browser: %v", key, kept)
			}
		}
		b.run(chromedp.KeyEvent(kb.PageUp), chromedp.KeyEvent(kb.PageUp), chromedp.KeyEvent(kb.PageDown), chromedp.KeyEvent(kb.PageDown))
		b.until(`/bottom level[^:]*: \w+, selected/.test(document.querySelector("#parts").textContent)`)
	})

	step("a dialog dims, and takes a name in any alphabet", func(t *testing.T, b browser) {
		brightness := func() uint8 { return color.GrayModel.Convert(b.photograph().At(2, 400)).(color.Gray).Y }
		before := brightness()
		b.pressEach(b.click, "X: ")
		b.until(`document.activeElement.placeholder == "Player X"`)
		await(t, "the page to dim", func() bool { return brightness() < before })
		call(b, input.InsertText, input.InsertTextParams{Text: "Zoë مريم"})
		b.enter()
		b.find("X: Zoë مريم")
	})

	var link string
	step("with no clipboard, text is offered to copy", func(t *testing.T, b browser) {
		offered := func(item string) string {
			b.chooseFromMenu(item)
			b.until(`document.querySelector("dialog").open`)
			defer b.run(chromedp.KeyEvent(kb.Escape))
			return evaluate[string](b, "getSelection().toString()")
		}
		if text := offered("Copy game"); !strings.Contains(text, "\nmoves: 14 1") {
			t.Errorf("offered %q", text)
		}
		link = offered("Copy link")
	})

	step("a link loses nothing", func(t *testing.T, b browser) {
		evaluate[string](b, `location.hash = "#board=3x3&moves=5+5"`)
		b.find("The link holds no game")
		evaluate[string](b, `location.hash = "#board=3x3&moves=5"`)
		b.awaitMoves("5")
		b.until(`Object.entries(localStorage).some(([name, text]) => !name.endsWith("current.ttt") && text.includes("moves: 14 1"))`)
		evaluate[string](b, `location.href = "`+link+`"`)
		b.awaitMoves("14 1")
		b.until(`location.href == "` + address + `"`)
	})

	step("a game is saved and opened", func(t *testing.T, b browser) {
		path := filepath.Join(t.TempDir(), "vs. Bob.ttt")
		call(b, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: filepath.Dir(path)})
		b.chooseFromMenu("Save As")
		b.until(`document.activeElement.placeholder == "File name"`)
		b.run(chromedp.KeyEvent("vs. Bob" + kb.Enter))
		var saved []byte
		await(t, "the download", func() bool {
			saved, _ = os.ReadFile(path)
			return strings.Contains(string(saved), "moves: 14 1\n")
		})
		if err := os.WriteFile(path, []byte(strings.Replace(string(saved), "14 1", "14 1 2", 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
		opened := chromedp.Events(b.ctx, page.FileChooserOpened)
		b.chooseFromMenu("Open")
		for chooser, err := range opened {
			if err != nil {
				t.Fatal(err)
			}
			call(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: chooser.BackendNodeID})
			break
		}
		b.awaitMoves("14 1 2")
	})
}
