//go:build e2e

package e2e

import (
	"bufio"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// hostCommand is "tictactoe3d host" on loopback.
type hostCommand struct {
	*exec.Cmd
	x, o string
}

func startHost(t *testing.T, program string, args ...string) hostCommand {
	h := hostCommand{Cmd: exec.Command(program, append([]string{"host", "--listen", "127.0.0.1:0"}, args...)...)}
	out, err := h.StdoutPipe()
	if err != nil || h.Start() != nil {
		t.Fatal("cannot start the host", err)
	}
	t.Cleanup(h.kill)
	if _, err := fmt.Fscanf(bufio.NewReader(out), "X: %s\nO: %s\n", &h.x, &h.o); err != nil {
		t.Fatal(err)
	}
	return h
}

func (h hostCommand) kill() {
	_ = h.Process.Kill()
	_ = h.Wait()
}

// openGuestPage opens a link in a tab.
func (b browser) openGuestPage(link string, viewport chromedp.Action[chromedp.Void]) browser {
	b.run(viewport, chromedp.Navigate(link))
	return b
}

func phoneScreen(width, height int64) chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

// shows waits for each text to be visible or, if it begins with "no ", for the rest of it not to be.
func (b browser) shows(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		wanted, absent := strings.CutPrefix(text, "no ")
		script := fmt.Sprintf("document.body.innerText.includes(%q) != %v", wanted, absent)
		await(b.t, text, func() bool {
			shown, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](script)) // which fails while a page loads
			return err == nil && shown
		})
	}
}

func guestSquare(number int) chromedp.CSS {
	return chromedp.CSS(fmt.Sprintf(`#board [name=square][value="%d"]`, number))
}

func TestTwoBrowsersPlayThroughAKillOfTheHost(t *testing.T) {
	t.Parallel()
	program, file := desktopProgram(t), filepath.Join(t.TempDir(), "game.ttt")
	h := startHost(t, program, "--save", file)
	x := newBrowser(t).openGuestPage(h.x, chromedp.EmulateViewport(1130, 740))
	x.shows("Your move", "Player O is away")
	o := newBrowser(t).openGuestPage(h.o, phoneScreen(320, 568))
	x.shows("no is away")

	o.run(chromedp.SendKeys(chromedp.CSS(".ask input"), "<b>Zo"))
	x.run(chromedp.KeyEvent(strings.Repeat(kb.Tab, 4) + kb.PageDown + kb.ArrowDown + kb.ArrowRight + kb.Enter))
	o.shows("X played middle level, row 2, column 2")
	o.run(chromedp.KeyEvent("ë"+kb.Enter), chromedp.Tap(guestSquare(2))) // the move has not cost what was being typed
	x.shows("<b>Zoë", "Your move")
	x.run(chromedp.KeyEvent(kb.PageUp + kb.ArrowUp + kb.ArrowLeft + " ")) // nor the place of the keyboard
	o.shows("X played top level, row 1, column 1")

	h.kill()
	o.shows("cannot be reached")
	if again := startHost(t, program, "--save", file); again.x != h.x {
		t.Fatalf("the link was %s, and is %s", h.x, again.x)
	}
	o.shows("no cannot be reached")
	o.run(chromedp.Reload(), chromedp.Tap(guestSquare(5)))
	x.shows("O played top level, row 2, column 2")
	x.run(chromedp.Click(guestSquare(27)))
	x.shows("You win!")
	o.shows("Player X wins", "Corner to corner")
	if !o.holds(`document.querySelectorAll(".won").length == 3 && document.documentElement.scrollWidth == 320`) {
		t.Error("the line is not marked, or the page is too wide")
	}

	o.run(chromedp.Tap(chromedp.CSS(".primary")))
	x.shows("You won the last game", "<b>Zoë to move")
	x.run(chromedp.Click(chromedp.CSS("#resign summary")), chromedp.Click(chromedp.CSS(".danger")))
	o.shows("You win!", "Player X resigned")
}

func TestACrowdedPageAsksForASecondTap(t *testing.T) {
	t.Parallel()
	h := startHost(t, desktopProgram(t), "--board", "15x15")
	x := newBrowser(t).openGuestPage(h.x, phoneScreen(390, 720))
	x.shows("Your move")
	x.run(chromedp.Tap(guestSquare(1)))
	x.shows("Tap again")
	x.run(chromedp.Tap(guestSquare(113)), chromedp.Tap(guestSquare(113)))
	x.shows("X played h8", "no Tap again")
}

func TestAFrameIsPlayedByColumnsWithScriptsAndWithout(t *testing.T) {
	t.Parallel()
	h := startHost(t, desktopProgram(t), "--board", "7x6", "--gravity")
	x := newBrowser(t).openGuestPage(h.x, chromedp.EmulateViewport(1130, 740))
	o := newBrowser(t)
	call(o, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	middle := chromedp.CSS("#board button:nth-of-type(4)")
	for range 3 {
		x.shows("Your move")
		x.run(chromedp.KeyEvent("4"))
		x.shows("X played column 4")
		o.openGuestPage(h.o, phoneScreen(320, 568)).run(chromedp.Tap(middle))
		o.shows("O played column 4")
	}
	x.shows("Your move")
	x.run(chromedp.Click(middle))
	x.shows("That column is full")
	x.run(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowRight + kb.Enter))
	x.shows("X played column 5", "no That column is full")
	if !o.holds(`document.documentElement.scrollWidth == 320`) {
		t.Error("the page is too wide")
	}
}
