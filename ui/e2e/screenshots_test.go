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
	desktop, phone := build(t, "../..", "gles"), build(t, "../..", "gles,mobile")
	for _, c := range []struct{ name, program, theme, board, moves, width, height string }{
		{"classic", desktop, "light", "15x15", "113 114 129 97 128 98 127 130 99 82 143 158 115 101", "1130", "740"},
		{"garden", desktop, "garden", "3x3x3", "14 1 2 26", "1130", "740"},
		{"phone", phone, "dark", "3x3x3", "14 1 2 26", "504", "896"},
	} {
		d := newDesktop(t)
		d.store("current.ttt", fmt.Sprintf("board: %s\no: cpu hard\nticket: T\nmoves: %s", c.board, c.moves))
		d.store("settings.json", fmt.Sprintf(`{"format":1,"data":{"theme":%q}}`, c.theme))
		d.start(c.program)
		d.xdotool("sleep", "1", "windowsize", d.window, c.width, c.height, "mousemove", "--window", d.window, "2", "200", "sleep", "2")
		if out, err := d.command("import", "-strip", "-window", d.window, filepath.Join(*screenshots, c.name+".png")).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
}

// TestScreenshotsOfAWin films the last move of a game.
func TestScreenshotsOfAWin(t *testing.T) {
	if *screenshots == "" {
		t.Skip(`run by "make screenshots"`)
	}
	d := newDesktop(t)
	d.store("current.ttt", "board: 3x3x3\no: cpu hard\nticket: T\nmoves: 14 2 1 27 7 4")
	d.start(build(t, "../..", "gles"))
	d.xdotool("windowsize", "--sync", d.window, "900", "620", "sleep", "1")
	square := findSquares(t, d)[20]
	d.xdotool("mousemove", "--window", d.window, fmt.Sprint(square.Max.X-8), fmt.Sprint(square.Max.Y-8), "sleep", "0.5")

	// Frames are taken raw, which is quick enough, and each lasts as long as it took.
	film, last := []string{"-delay", "120"}, time.Now()
	for began, frame := last, 0; time.Since(began) < 2*time.Second; frame++ {
		name := fmt.Sprintf("frame-%d.pam", frame)
		if err := d.command("import", "-silent", "-screen", "-window", d.window, name).Run(); err != nil {
			t.Fatal(err)
		}
		if frame == 0 {
			d.xdotool("click", "1")
		} else {
			film = append(film, "-delay", fmt.Sprint(time.Since(last).Milliseconds()/10))
		}
		film, last = append(film, name), time.Now()
	}
	film = append(film, "-delay", "200", film[len(film)-1], "+repage", "+dither", "-layers", "Optimize", filepath.Join(*screenshots, "win.gif"))
	if out, err := d.command("convert", film...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
