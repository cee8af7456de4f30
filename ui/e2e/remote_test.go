//go:build e2e

package e2e

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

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

// guestPage is a link in a Chromium of its own.
type guestPage struct {
	t   *testing.T
	ctx context.Context
}

func openGuestPage(t *testing.T, link string, viewport chromedp.Action[chromedp.Void]) guestPage {
	ctx, giveUp := context.WithTimeout(context.Background(), 3*time.Minute) // or a missing element is awaited for ever
	t.Cleanup(giveUp)
	ctx, stop := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))...)
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	p := guestPage{t, ctx}
	p.do(viewport, chromedp.Navigate(link))
	return p
}

func (p guestPage) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
}

func (p guestPage) holds(condition string) bool {
	holds, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool](condition))
	return err == nil && holds
}

// shows waits for each text to be visible or, if it begins with "no ", for the rest of it not to be.
func (p guestPage) shows(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		wanted, absent := strings.CutPrefix(text, "no ")
		await(p.t, text, func() bool { return p.holds(fmt.Sprintf("document.body.innerText.includes(%q) != %v", wanted, absent)) })
	}
}

func guestSquare(number int) chromedp.CSS {
	return chromedp.CSS(fmt.Sprintf(`#board [name=square][value="%d"]`, number))
}

func TestTwoBrowsersPlayThroughAKillOfTheHost(t *testing.T) {
	program, file := build(t, "../..", "gles"), filepath.Join(t.TempDir(), "game.ttt")
	h := startHost(t, program, "--save", file)
	x := openGuestPage(t, h.x, chromedp.EmulateViewport(1130, 740))
	x.shows("Your move", "Player O is away")
	o := openGuestPage(t, h.o, chromedp.EmulateViewport(320, 568, chromedp.EmulateMobile, chromedp.EmulateTouch))
	x.shows("no is away")

	o.do(chromedp.SendKeys(chromedp.CSS(".name input"), "<b>Zo"))
	x.do(chromedp.KeyEvent(kb.Tab + kb.PageDown + kb.ArrowDown + kb.ArrowRight + kb.Enter))
	o.shows("X played middle level, row 2, column 2")
	o.do(chromedp.KeyEvent("ë"+kb.Enter), chromedp.Tap(guestSquare(2))) // the move has not cost what was being typed
	x.shows("<b>Zoë", "Your move")
	x.do(chromedp.KeyEvent(kb.PageUp + kb.ArrowUp + kb.ArrowLeft + " ")) // nor the place of the keyboard
	o.shows("X played top level, row 1, column 1")

	h.kill()
	o.shows("cannot be reached")
	if again := startHost(t, program, "--save", file); again.x != h.x {
		t.Fatalf("the link was %s, and is %s", h.x, again.x)
	}
	o.shows("no cannot be reached")
	o.do(chromedp.Reload(), chromedp.Tap(guestSquare(5)))
	x.shows("O played top level, row 2, column 2")
	x.do(chromedp.Click(guestSquare(27)))
	x.shows("You win!")
	o.shows("Player X wins", "Corner to corner")
	if !o.holds(`document.querySelectorAll(".won").length == 3 && document.documentElement.scrollWidth == 320`) {
		t.Error("the line is not marked, or the page is too wide")
	}

	o.do(chromedp.Tap(chromedp.CSS(".primary")))
	x.shows("You won the last game", "<b>Zoë to move")
	x.do(chromedp.Click(chromedp.CSS("summary")), chromedp.Click(chromedp.CSS(".danger")))
	o.shows("You win!", "Player X resigned")
}

func TestACrowdedPageAsksForASecondTap(t *testing.T) {
	h := startHost(t, build(t, "../..", "gles"), "--board", "15x15")
	x := openGuestPage(t, h.x, chromedp.EmulateViewport(390, 720, chromedp.EmulateMobile, chromedp.EmulateTouch))
	x.shows("Your move")
	x.do(chromedp.Tap(guestSquare(1)))
	x.shows("Tap again")
	x.do(chromedp.Tap(guestSquare(113)), chromedp.Tap(guestSquare(113)))
	x.shows("X played h8", "no Tap again")
}
