//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// cost returns the running program's CPU time so far, and its resident memory.
func (d *desktop) cost() (cpu time.Duration, megabytes float64) {
	process := fmt.Sprint("/proc/", d.program.Process.Pid)
	threads, _ := filepath.Glob(process + "/task/*/schedstat")
	for _, thread := range threads {
		var spent time.Duration
		text, _ := os.ReadFile(thread)
		if _, err := fmt.Sscan(string(text), &spent); err == nil {
			cpu += spent
		}
	}
	status, _ := os.ReadFile(process + "/status")
	_, resident, _ := strings.Cut(string(status), "VmRSS:")
	if _, err := fmt.Sscan(resident, &megabytes); err != nil || cpu == 0 {
		d.t.Fatal("cannot read the program's cost: ", err)
	}
	return cpu, megabytes / 1024
}

// BenchmarkIdle watches each window for ten seconds, in the middle of a game.
func BenchmarkIdle(b *testing.B) {
	const settling, watching = 13 * time.Second, 10 * time.Second // the garden comes to rest after ten
	game, bare := desktopProgram(b), bareProgram(b)
	for _, c := range []struct{ name, program string }{{"bare", bare}, {"light", game}, {"garden", game}} {
		b.Run(c.name, func(b *testing.B) {
			d := newDesktop(b)
			d.storeLibrary(libraryOn(b, c.name, "board: 3x3x3\nmoves: 14 1 2 26"))
			d.start(c.program)
			time.Sleep(settling)
			for b.Loop() {
				before, _ := d.cost()
				time.Sleep(watching)
				after, megabytes := d.cost()
				b.ReportMetric(100*float64(after-before)/float64(watching), "%core")
				b.ReportMetric(megabytes, "MB")
			}
		})
	}
}

// BenchmarkThemeSwitches goes round the themes through the View menu, 120 times in all.
func BenchmarkThemeSwitches(b *testing.B) {
	d := newDesktop(b)
	d.storeLibrary(libraryOn(b, "", "board: 3x3x3\nmoves: 14 1 2 26"))
	d.start(desktopProgram(b))
	rounds := func(count int) (megabytes float64) {
		for range count {
			for theme, y := range map[string]int{"dark": 122, "contrast": 161, "garden": 200} {
				d.click(image.Pt(150, 15))
				d.click(image.Pt(200, y))
				await(b, "the theme "+theme, func() bool { return d.library().Settings().Theme == theme })
			}
		}
		_, megabytes = d.cost()
		return megabytes
	}
	time.Sleep(2 * time.Second)
	for b.Loop() {
		b.ReportMetric(rounds(10), "MB-after-30")
		b.ReportMetric(rounds(30), "MB-after-120")
	}
}
