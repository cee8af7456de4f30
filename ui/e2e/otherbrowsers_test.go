//go:build e2e && platforms

package e2e

import (
	"fmt"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/remote/host"
)

func TestPlatformFirefox(t *testing.T) {
	playInBrowser(t, "firefox", newFirefox(t, newDesktopWithBus(t)))
}

func TestPlatformWebKit(t *testing.T) { playInBrowser(t, "webkit", newWebKit(t, newDesktopWithBus(t))) }

func playInBrowser(t *testing.T, name string, b driven) {
	t.Run("the guest's page", func(t *testing.T) {
		playAsGuest(driven{t, b.session})
		b.keepPicture(name + "-guest")
	})
	t.Run("the web build", func(t *testing.T) {
		playOnAndOffline(driven{t, b.session})
		b.keepPicture(name + "-web")
	})
}

func playAsGuest(b driven) {
	h := hostHere(b.t, board3d.Spec{Width: 3, Cube: true})
	shows := func(text string) { b.until(fmt.Sprintf("document.body.innerText.includes(%q)", text)) }
	play := func(square int) { b.click(fmt.Sprintf("document.querySelector(%q)", guestSquare(square))) }

	b.open(h.Link(board3d.X))
	play(1)
	replyAsO(b.t, h, 1, 1)
	shows("O played top level, row 1, column 2")
	b.reload()
	b.until(`document.querySelectorAll("#board [name=square]").length == 25`)
	play(14)
	replyAsO(b.t, h, 3, 2)
	shows("O played top level, row 1, column 3")
	play(27)
	shows("You win!")
	b.until(`document.querySelector(".rod") && document.getAnimations().every(a => a.playState == "finished")`)
}

// replyAsO plays O's move as soon as the game has reached a ply.
func replyAsO(t *testing.T, h *host.Host, ply int, square board3d.Cell) {
	t.Helper()
	move := remote.Command{Verb: remote.Move, Ply: ply, Square: square}
	await(t, "X to move", func() bool { return h.Seat(board3d.O).Send(t.Context(), move) == nil })
}

func playOnAndOffline(b driven) {
	server := serveSite(b.t, site)
	b.open(server.URL + "/#board=3x3x3&x=human&o=human&moves=14")
	b.play("top level, row 1, column 2", "O")
	b.awaitSaved("14 2")
	b.reload()
	b.until(part("top level, row 1, column 2: O"))
	b.play("top level, row 1, column 1", "X")
	b.awaitSaved("14 2 1")

	b.until("navigator.serviceWorker.getRegistration().then(r => r?.active?.state == 'activated')")
	server.Close()
	b.open(server.URL + "/index.html") // which the server had redirected
	b.play("top level, row 1, column 3", "O")
	b.play("bottom level, row 3, column 3", "X")
	b.until(part("top level, row 1, column 1: X, in the winning line"))
}

// play clicks a square of the web build until it shows a mark.
func (b driven) play(square, mark string) {
	b.t.Helper()
	shown := func() bool { return b.holds(part(square + ": " + mark)) }
	insist(b.t, mark+" at "+square, func() { b.click(part(square)) }, shown)
}

// awaitSaved waits for the browser to have stored the current game with these moves.
func (b driven) awaitSaved(moves string) {
	b.t.Helper()
	await(b.t, "the moves "+moves, func() bool {
		var file string
		b.post("/execute/sync", returning(readLibrary()), &file)
		return currentMoves(openLibrary(b.t, []byte(file))) == moves
	})
}
