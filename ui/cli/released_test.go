package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The transcripts in testdata/released are what the first release printed, and
// are never rewritten. Each call is a line "$ ARGUMENTS", its input after "< ",
// its output after "> ", its diagnostics after "! ", and "= STATUS".
func TestCommandsPrintWhatTheFirstReleaseDid(t *testing.T) {
	t.Chdir("testdata/released")
	paths, err := filepath.Glob("*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatal("no transcripts", err)
	}
	for _, path := range paths {
		transcript, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range strings.Split("\n"+string(transcript), "\n$ ")[1:] {
			args, _, _ := strings.Cut(want, "\n")
			input := ""
			for line := range strings.Lines(want) {
				if typed, ok := strings.CutPrefix(line, "< "); ok {
					input += typed
				}
			}
			result := call(t, input, strings.Fields(args)...)
			got := fmt.Sprint(args, "\n", prefixed("< ", input), prefixed("> ", result.out), prefixed("! ", result.err), "= ", result.status)
			if got != strings.TrimSuffix(want, "\n") {
				t.Errorf("%s: got\n$ %s\nwant\n$ %s", path, got, want)
			}
		}
	}
}

func prefixed(prefix, text string) string {
	var all strings.Builder
	for line := range strings.Lines(text) {
		all.WriteString(prefix + line)
	}
	return all.String()
}
