//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"tictactoe3d/game/store"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// TestThePage is one visit, on plain HTTP and in the dark.
func TestThePage(t *testing.T) {
	t.Parallel()
	address, b := strings.Replace(serveSite(t, site).URL, "127.0.0.1", insecureHost, 1)+"/", newBrowser(t)
	dark := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: dark})
	b.run(chromedp.Navigate(address + "#board=3x3x3&moves=14+1"))
	b.awaitMoves("14 1")

	b.step("the browser keeps its keys", func(t *testing.T, b browser) {
		b.find("More")
		for key, want := range map[string]bool{
			`key: "r", keyCode: 82, ctrlKey: true`:        true,
			`key: "к", keyCode: 82, ctrlKey: true`:        true,
			`key: "F5", keyCode: 116`:                     true,
			`key: "+", keyCode: 187, ctrlKey: true`:       true,
			`key: "ArrowLeft", keyCode: 37, altKey: true`: true,
			`key: "ArrowLeft", keyCode: 37`:               false,
		} {
			event := `new KeyboardEvent("keydown", {bubbles: true, cancelable: true, ` + key + `})`
			if kept := b.holds(`document.body.dispatchEvent(` + event + `)`); kept != want {
				t.Errorf("%s is left to the browser: %v", key, kept)
			}
		}
		b.run(chromedp.KeyEvent(kb.PageUp + kb.PageUp + kb.PageDown + kb.PageDown))
		b.until(`/bottom level[^:]*: \w+, selected/.test(document.querySelector("#parts").textContent)`)
	})

	b.step("the selected square has the focus, for screen readers", func(t *testing.T, b browser) {
		b.until(`/^bottom level[^:]*: \w+, selected/.test(document.activeElement.textContent)`)
	})

	b.step("undo and redo work on a Cyrillic keyboard", func(t *testing.T, b browser) {
		withControl := func(key string, latin rune) {
			b.execute(fmt.Sprintf(`for (const type of ["keydown", "keyup"]) {
				const event = {bubbles: true, key: %q, keyCode: %d, ctrlKey: true};
				document.activeElement.dispatchEvent(new KeyboardEvent(type, event));
			}`, key, latin))
		}
		withControl("я", 'Z')
		b.awaitMoves("14")
		withControl("н", 'Y')
		b.awaitMoves("14 1")
	})

	b.step("a dialog dims, and takes a name in any alphabet", func(t *testing.T, b browser) {
		brightness := func() uint8 { return color.GrayModel.Convert(b.photograph().At(2, 400)).(color.Gray).Y }
		before := brightness()
		b.pressEach(b.click, "X: ", "X: ", "Add a player")
		b.until(`document.activeElement.placeholder == "Name"`)
		await(t, "the page to dim", func() bool { return brightness() < before })
		call(b, input.InsertText, input.InsertTextParams{Text: "Zoë مريم"})
		b.enter()
		b.find("X: Zoë مريم")
		b.pressEach(b.click, "Save")
		await(t, "the name to be saved", func() bool {
			record, _ := b.library().CurrentGame()
			return record.People.X.Name == "Zoë مريم"
		})
	})

	var link string
	b.step("with no clipboard, text is offered to copy", func(t *testing.T, b browser) {
		offered := func(item string) string {
			b.run(chromedp.KeyEvent(kb.F10))
			at := middle(b.find(item))
			isOpen := func() bool { return b.holds(`document.querySelector("dialog").open`) }
			insist(t, "the text to be offered", func() { b.click(at) }, isOpen)
			b.until("!" + part(item))
			b.click(image.Pt(5, 5)) // a stray click must leave the text selected
			defer b.run(chromedp.KeyEvent(kb.Escape))
			return evaluate[string](b, "getSelection().toString()")
		}
		if text := offered("Copy game"); !strings.Contains(text, "\nmoves: 14 1") {
			t.Errorf("offered %q", text)
		}
		link = offered("Copy link")
	})

	b.step("a link loses nothing", func(t *testing.T, b browser) {
		b.execute(`location.hash = "#board=3x3&moves=5+5"`)
		b.find("The link holds no game")
		b.execute(`location.hash = "#board=3x3&moves=5"`)
		b.awaitMoves("5")
		library := b.library()
		if kept := movesOf(t, library, library.Unfinished(store.Filter{})); !slices.Contains(kept, "14 1") {
			t.Errorf("the unfinished games are %q", kept)
		}
		b.execute(`location.href = "` + link + `"`)
		b.awaitMoves("14 1")
		b.until(`location.href == "` + address + `"`)
	})

	b.step("a game is saved and opened", func(t *testing.T, b browser) {
		b.chooseFromMenu("Save As")
		saved := string(b.download("vs. Bob", "vs. Bob.ttt"))
		if !strings.Contains(saved, "moves: 14 1\n") {
			t.Fatalf("saved %q", saved)
		}
		b.upload("longer.ttt", []byte(strings.Replace(saved, "14 1", "14 1 2", 1)), func() { b.chooseFromMenu("Open") })
		b.awaitMoves("14 1 2")
	})

	b.step("the page has the game's language, and its title in that", func(t *testing.T, b browser) {
		b.pressEach(b.click, "Home", "Settings", "Language", "Français")
		b.until(`document.documentElement.lang == "fr" && document.title == "Morpion 3D"`)
	})
}
