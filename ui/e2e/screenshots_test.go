//go:build e2e

package e2e

import (
	"flag"
	"fmt"
	"path/filepath"
	"testing"
	"time"
)

var screenshots = flag.String("screenshots", "", "the folder to write the README's pictures to")

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip(`run by "make screenshots"`)
	}
	const (
		gomoku = "board: 15x15\no: cpu hard\nmoves: 113 114 129 97 128 98 127 130 99 82 143 158 115 101"
		cube   = "board: 3x3x3\no: cpu hard\nmoves: 14 1 2 26"
		won    = "board: 4x4x4\no: cpu crafty\nmoves: 1 4 22 13 29 24 43 37 36 49 64"
		toy    = "board: 4x4x4\ngravity: yes\no: cpu sharp\nmoves: 49 52 61 64 33 54 17 1 45 48 36 63"
	)
	for _, c := range []struct {
		name, program, theme, game, width, height string
		newDesktop                                func(testing.TB) *desktop
	}{
		{"cube", desktopProgram(t), "dark", won, "1130", "740", newDesktop},
		{"toy", desktopProgram(t), "light", toy, "1130", "740", newDesktop},
		{"classic", desktopProgram(t), "light", gomoku, "1130", "740", newDesktop},
		{"garden", desktopProgram(t), "garden", cube, "1130", "740", newDesktop},
		{"phone", phoneProgram(t), "light", won, "504", "896", newPhoneDesktop},
	} {
		d := c.newDesktop(t)
		d.storeLibrary(libraryOn(t, c.theme, c.game))
		d.start(c.program)
		d.xdotool("sleep", "1", "windowsize", d.window, c.width, c.height)
		d.xdotool("mousemove", "--window", d.window, "2", "200", "sleep", "2")
		d.run("import", "-strip", "-window", d.window, filepath.Join(*screenshots, c.name+".png"))
	}
}

// TestScreenshotsOfAWin films the last move of a game.
func TestScreenshotsOfAWin(t *testing.T) {
	if *screenshots == "" {
		t.Skip(`run by "make screenshots"`)
	}
	d := newDesktop(t)
	d.storeLibrary(libraryOn(t, "", "board: 3x3x3\no: cpu hard\nmoves: 14 2 1 27 7 4"))
	d.start(desktopProgram(t))
	d.xdotool("windowsize", "--sync", d.window, "900", "620", "sleep", "1")
	square := findSquares(t, d)[20]
	d.xdotool("mousemove", "--window", d.window, fmt.Sprint(square.Max.X-8), fmt.Sprint(square.Max.Y-8), "sleep", "0.5")

	// Frames are taken raw, which is quick enough, and each lasts as long as it took.
	film, last := []string{"-delay", "120"}, time.Now()
	for began, frame := last, 0; time.Since(began) < 2*time.Second; frame++ {
		name := fmt.Sprintf("frame-%d.pam", frame)
		d.run("import", "-silent", "-screen", "-window", d.window, name)
		if frame == 0 {
			d.xdotool("click", "1")
		} else {
			film = append(film, "-delay", fmt.Sprint(time.Since(last).Milliseconds()/10))
		}
		film, last = append(film, name), time.Now()
	}
	film = append(film, "-delay", "200", film[len(film)-1], "+repage", "+dither", "-layers", "Optimize")
	d.run("convert", append(film, filepath.Join(*screenshots, "win.gif"))...)
}
