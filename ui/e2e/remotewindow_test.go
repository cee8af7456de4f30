//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote/host"
)

// startOnShared starts a window, on a screen of its own, with a game between two devices in hand.
func startOnShared(t *testing.T, program string, kept store.Shared) *desktop {
	d := newDesktop(t)
	d.env = append(d.env, "TICTACTOE3D_LISTEN=127.0.0.1:0")
	saved := store.Open(storage.Folder(d.path("fyne", "")), func() {})
	saved.SetCurrentShared(saved.AddShared(kept).ID)
	saved.Flush()
	d.xdotool("mousemove", "0", "0") // over the board, the pointer would tint its squares
	d.start(program)
	return d
}

func TestTwoWindowsPlayThroughAKillOfEach(t *testing.T) {
	program, kept := build(t, "../..", "gles"), host.NewGame(game.Setup{Shape: board3d.Cube(), First: board3d.X}, false)
	x := startOnShared(t, program, kept)
	await(t, "the host's port", func() bool {
		kept, _ = store.Open(storage.Folder(x.path("fyne", "")), func() {}).CurrentShared()
		return kept.Hosting.Port != 0
	})
	link := fmt.Sprintf("http://127.0.0.1:%d/%s", kept.Hosting.Port, kept.Hosting.SecretO)
	o := startOnShared(t, program, store.Shared{Game: kept.Game, Link: link, PlayAsO: true})

	windows, squares := []*desktop{x, o}, [][]image.Rectangle{findSquares(t, x), findSquares(t, o)}
	board := kept.Game.Board()
	for ply, c := range []board3d.Cell{13, 1, 0, 4, 26} {
		mover, other := ply%2, 1-ply%2
		if ply == 2 || ply == 3 {
			windows[mover].kill()
			windows[mover].start(program)
		}
		awaitMarks(t, windows[mover], squares[mover], board)
		windows[mover].click(squares[mover][c].Min.Add(squares[mover][c].Size().Div(2)))
		if board = board.After(c); !board.Over() {
			awaitMarks(t, windows[other], squares[other], board)
		}
	}
	for _, d := range windows {
		await(t, "the win to be scored", func() bool { return strings.Contains(d.stored("scores.json"), `"wins": 1,`) })
	}
}
