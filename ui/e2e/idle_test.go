//go:build e2e

package e2e

import (
	"fmt"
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
	const settling, watching = 4 * time.Second, 10 * time.Second
	game, bare := build(b, "../..", "gles"), build(b, "./testdata/bare", "gles")
	for _, c := range []struct{ name, program string }{{"bare", bare}, {"light", game}, {"garden", game}} {
		b.Run(c.name, func(b *testing.B) {
			d := newDesktop(b)
			d.store("current.ttt", "board: 3x3x3\nmoves: 14 1 2 26")
			d.store("settings.json", `{"format":1,"data":{"theme":"`+c.name+`"}}`)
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
