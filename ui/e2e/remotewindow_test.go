//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"testing"

	"github.com/chromedp/chromedp"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote/host"
)

// startOnSeries starts a window, on a screen of its own, with a game between two devices in hand.
func startOnSeries(t *testing.T, program string, series store.Series, first game.Record) *desktop {
	d := newDesktop(t)
	d.env = append(d.env, "TICTACTOE3D_LISTEN=127.0.0.1:0")
	d.storeLibrary(libraryFile(t, func(library *store.Store) {
		library.SetCurrentSeries(library.AddSeries(series, first).ID)
	}))
	d.xdotool("mousemove", "0", "0") // over the board, the pointer would tint its squares
	d.start(program)
	return d
}

func TestTwoWindowsPlayThroughAKillOfEach(t *testing.T) {
	t.Parallel()
	program := desktopProgram(t)
	first := game.NewRecord(game.Setup{Shape: board3d.Cube(), First: board3d.X}, game.People{})
	x := startOnSeries(t, program, host.NewSeries(false), first)
	o := startOnSeries(t, program, store.Series{Link: awaitLink(t, x), PlayAsO: true}, first)

	windows, squares := []*desktop{x, o}, [][]image.Rectangle{findSquares(t, x), findSquares(t, o)}
	board := first.Board()
	for ply, c := range []board3d.Cell{13, 1, 0, 4, 26} {
		mover, other := ply%2, 1-ply%2
		if ply == 2 || ply == 3 {
			windows[mover].kill()
			windows[mover].start(program)
		}
		awaitMarks(t, windows[mover], squares[mover], board)
		windows[mover].click(middle(squares[mover][c]))
		board = board.After(c)
		if !board.Over() {
			awaitMarks(t, windows[other], squares[other], board)
		}
	}
	for _, d := range windows {
		await(t, "the win to be scored", func() bool { return hasOneWin(d.library()) })
	}
}

func TestAWindowHostsABrowserThroughADropAndARestartOfEach(t *testing.T) {
	t.Parallel()
	program := desktopProgram(t)
	first := game.NewRecord(game.Setup{Shape: board3d.Cube(), First: board3d.O}, game.People{})
	x := startOnSeries(t, program, host.NewSeries(false), first)
	way := newTunnel(t, awaitLink(t, x))
	o := newBrowser(t).openGuestPage(way.link, phoneScreen(360, 640))
	squares := findSquares(t, x)

	played := func(moves int) func() bool {
		return func() bool {
			library := x.library()
			_, latest, _ := library.Series(library.CurrentSeries())
			return len(latest.Moves) == moves
		}
	}
	playO := func(c board3d.Cell, move int) {
		o.shows("Your move")
		o.run(chromedp.Tap(guestSquare(c.Number())))
		await(t, "O's move to be saved", played(move))
	}
	playX := func(c board3d.Cell, move int) {
		insist(t, "X's move to be saved", func() { x.click(middle(squares[c])) }, played(move))
	}
	playO(13, 1)
	way.drop()
	o.shows("cannot be reached")
	playX(1, 2)
	way.mend()
	o.shows("X played top level, row 1, column 2")
	playO(0, 3)

	x.kill()
	o.shows("cannot be reached")
	x.start(program)
	o.shows("no cannot be reached")
	playX(4, 4)
	o.run(chromedp.Reload())
	playO(26, 5)
	o.shows("You win!")
}

// awaitLink returns the friend's link, once the window is listening.
func awaitLink(t *testing.T, d *desktop) string {
	var hosting store.Hosting
	await(t, "the host's port", func() bool {
		hosting = d.library().AllSeries()[0].Hosting
		return hosting.Port != 0
	})
	return fmt.Sprintf("http://127.0.0.1:%d/%s", hosting.Port, hosting.SecretO)
}
