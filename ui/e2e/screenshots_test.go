//go:build e2e

package e2e

import (
	"flag"
	"fmt"
	"path/filepath"
	"testing"
)

var screenshots = flag.String("screenshots", "", "the folder to write the README's pictures to")

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip(`run by "make screenshots"`)
	}
	desktop, phone := build(t, "../..", "gles"), build(t, "../..", "gles,mobile")
	for _, c := range []struct{ name, program, theme, board, moves, width, height string }{
		{"classic", desktop, "light", "3x3x3", "14 2 1 27 7 4 21", "1040", "520"},
		{"garden", desktop, "garden", "3x3x3", "14 1 2 26", "1040", "640"},
		{"phone", phone, "dark", "3x3x3", "14 1 2 26", "504", "896"},
	} {
		d := newDesktop(t)
		d.store("current.ttt", fmt.Sprintf("board: %s\no: cpu hard\nticket: T\nmoves: %s", c.board, c.moves))
		d.store("settings.json", fmt.Sprintf(`{"format":1,"data":{"theme":%q}}`, c.theme))
		d.start(c.program)
		d.xdotool("mousemove", "0", "0", "sleep", "1", "windowsize", d.window, c.width, c.height, "sleep", "2")
		if out, err := d.command("import", "-strip", "-window", d.window, filepath.Join(*screenshots, c.name+".png")).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
}
