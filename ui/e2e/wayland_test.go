//go:build e2e && platforms

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tictactoe3d/board3d"
)

var waylandScreen = image.Pt(1130, 740)

// wayland is a headless compositor with no X server. The game's window fills its screen.
type wayland struct {
	*desktop
	seat *seat
}

func newWayland(t *testing.T) *wayland {
	d := newHome(t)
	// Sway refuses to run as root, so its folder must be one that another user can reach.
	folder, err := os.MkdirTemp("", "sway")
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	config := fmt.Sprintf("xwayland disable\nswaybg_command -\ndefault_border none\noutput * resolution %dx%d\n",
		waylandScreen.X, waylandScreen.Y)
	check(t, os.WriteFile(filepath.Join(folder, "config"), []byte(config), 0o644))

	sway := d.command("sway", "--config", "config")
	sway.Dir = folder
	sway.Env = []string{"XDG_RUNTIME_DIR=" + folder, "WLR_BACKENDS=headless", "WLR_RENDERER=pixman"}
	if os.Getuid() == 0 {
		const nobody = 65534
		check(t, os.Chown(folder, nobody, nobody))
		sway.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	d.background(sway)

	socket := filepath.Join(folder, "wayland-1")
	d.env = append(d.env, "WAYLAND_DISPLAY="+socket)
	w := &wayland{desktop: d}
	await(t, "the compositor", func() bool { return w.photograph().Bounds().Size() == waylandScreen })
	w.seat = newSeat(t, socket)
	return w
}

func (w *wayland) start(program string) {
	w.launch(program)
	await(w.t, "a window", w.showsWindow)
}

func (w *wayland) kill() {
	_ = w.program.Process.Kill()
	_ = w.program.Wait()
	await(w.t, "the window to go", func() bool { return !w.showsWindow() })
}

// showsWindow looks for the light theme's page, as the empty screen is dark.
func (w *wayland) showsWindow() bool {
	const dark = 0x4100
	red, _, _, _ := w.photograph().At(2, 100).RGBA()
	return red > dark
}

func (w *wayland) enter() { w.seat.press(codeEnter) }

func (w *wayland) click(at image.Point) {
	w.seat.point(at, waylandScreen)
	w.seat.click()
	w.seat.point(image.Pt(2, 200), waylandScreen)
}

func (w *wayland) photograph() image.Image {
	data, err := w.command("grim", "-l", "0", "-").Output()
	picture, decodeErr := png.Decode(bytes.NewReader(data))
	if err != nil || decodeErr != nil {
		return image.NewRGBA(image.Rectangle{}) // the compositor is not ready yet
	}
	return picture
}

func TestPlatformWaylandByPointer(t *testing.T) {
	program, w := desktopProgram(t), newWayland(t)
	w.start(program)
	playWholeGame(t, w, func() {
		w.kill()
		w.start(program)
	})
	w.kill()
	if strings.Contains(w.log.String(), "Fyne error") {
		t.Errorf("the game logged:\n%s", &w.log)
	}

	w.env = append(w.env, "WAYLAND_DISPLAY=gone")
	out, err := w.command(program).CombinedOutput()
	if err != nil || !strings.Contains(string(out), "Enter your move") {
		t.Errorf("with a dead compositor: %v\n%s", err, out)
	}
}

func TestPlatformWaylandByKeyboard(t *testing.T) {
	program, w := desktopProgram(t), newWayland(t)
	w.storeLibrary(libraryOn(t, "light", "board: 3x3x3\nx: human\no: human\nmoves: 1 2"))
	w.start(program)
	squares := findSquares(t, w)
	for _, move := range []struct {
		square int
		keys   []uint32
	}{
		{14, []uint32{codeDown, codePageDown}}, // the first key shows the marker, on square 5
		{4, []uint32{codePageUp, codeLeft}},
		{27, []uint32{codePageDown, codePageDown, codeRight, codeRight, codeUp, codeDown, codeDown}},
	} {
		for _, code := range move.keys {
			w.seat.press(code)
		}
		var board board3d.Board
		insist(t, fmt.Sprint("a mark on ", move.square), w.enter, func() bool {
			record, _ := w.library().CurrentGame()
			board = record.Board()
			return board.At(board3d.Cell(move.square-1)) != board3d.Blank
		})
		awaitMarks(t, w, squares, board)
	}
	await(t, "the win to be scored", func() bool { return hasOneWin(w.library()) })
}
